// What is typed or chosen in a form, and not sent yet. It is kept whole: a whisper is its text and its hearer.

import { commandOf, forGroup, isText, refreshForms } from "./forms.js";
import { forget, HOUR_MS, keep, kept, keptUnder } from "./kept.js";
import { all } from "./page.js";

// Choices alone are for this evening's roll, and would be a surprise at the next.
const CHOICES_MS = 6 * HOUR_MS;
const DRAFTED = "form[data-key]:not([data-instant])";

const isTicked = (field) => field.matches("[type=radio], [type=checkbox]");
const stateOf = (field) => (isTicked(field) ? field.checked : field.value);
export const isEdit = (form) => form.querySelector("[data-saves]") !== null;

function isChanged(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (!field.matches("select")) return field.value !== field.defaultValue;
  return field.value !== ((field.querySelector("[selected]") ?? field.options[0])?.value ?? "");
}

function fieldsOf(form) {
  const fields = new Map();
  for (const field of all("[name]", form)) {
    let id = isTicked(field) ? `${field.name}=${field.value}` : field.name;
    while (fields.has(id)) id += "+";
    fields.set(id, field);
  }
  return fields;
}

// A form may be in two places, and edits of different lists may differ only in their fields.
function keyOf(form) {
  const first = isEdit(form) ? form.querySelector("[name]")?.name : "";
  return `draft ${form.parentElement.closest("[id]")?.id ?? ""} ${form.dataset.key} ${first}`;
}

export const formOf = (draft) => all(DRAFTED).find((form) => keyOf(form) === draft.key);
export const keptEdits = () => keptUnder("draft ").filter((draft) => draft.edit);
export const holds = (form, draft) => [...fieldsOf(form)].every(([id, field]) => !(id in draft.fields) || stateOf(field) === draft.fields[id]);

// An edit is kept with its command, so that it can be saved when its form is no longer on the page.
export function draftOf(form) {
  if (!form.matches(DRAFTED)) return undefined;
  const changed = [...fieldsOf(form)].filter(([, field]) => isChanged(field));
  const draft = { key: keyOf(form), fields: Object.fromEntries(changed.map(([id, field]) => [id, stateOf(field)])) };
  draft.typed = changed.some(([, field]) => isText(field) && !field.dataset.as);
  if (!changed.length || !isEdit(form)) return draft;
  const labels = changed.map(([, field]) => (field.getAttribute("aria-label") ?? field.labels?.[0]?.querySelector("span")?.textContent ?? "").trim());
  const owner = (form.closest(".workbench, .panel")?.querySelector("h3") ?? document.querySelector("h1"))?.textContent;
  const { type, ...fixed } = JSON.parse(form.dataset.command);
  draft.edit = {
    type,
    title: `${owner}: ${[...new Set(labels)].filter(Boolean).join(", ")}`,
    about: [...Object.values(fixed).filter((value) => typeof value === "string"), ...(forGroup(form, fixed).pieces ?? [])],
    command: form.matches(":valid") ? forGroup(form, commandOf(form.querySelector("[data-saves]"))) : null,
    ofPlay: form.closest("#moves, #next-step") !== null,
    secrecy: form.closest("[data-secrecy]") !== null,
  };
  return draft;
}

function store(draft) {
  if (!Object.keys(draft.fields).length) forget(draft.key);
  else keep(draft.key, draft, draft.typed || draft.edit ? undefined : CHOICES_MS);
}

export function saveDraft(form) {
  const draft = draftOf(form);
  if (!draft) return;
  store(draft);
  form.toggleAttribute("data-unsaved", "edit" in draft);
}

// A choice that is no longer offered stays chosen and stops the form. The next one in the list may be "To all".
function choose(select, value) {
  if (![...select.options].some((option) => option.value === value)) {
    const gone = Object.assign(new Option("—", value), { disabled: true });
    gone.dataset.key = "gone";
    select.append(gone);
  }
  select.value = value;
}

function set(field, state) {
  if (isTicked(field)) field.checked = state;
  else if (field.matches("select")) choose(field, state);
  else field.value = state;
}

function setAll(form, states) {
  form.reset();
  for (const [id, field] of fieldsOf(form)) if (id in states) set(field, states[id]);
  refreshForms(form);
  saveDraft(form);
}

const met = new WeakSet();

// Only into fields that are new on the page: the others hold what they held, whatever another tab has typed.
export function restoreDrafts(root) {
  for (const form of all(DRAFTED, root)) {
    const states = kept(keyOf(form))?.fields ?? {};
    const fields = fieldsOf(form);
    for (const [id, field] of fields) {
      if (!met.has(field) && id in states) set(field, states[id]);
      met.add(field);
    }
    form.toggleAttribute("data-unsaved", isEdit(form) && [...fields.values()].some(isChanged));
  }
}

// Patching a list may remove its chosen option, or give that option another's value.
export function keepingChoices(root, patch) {
  const selects = root.matches("select") ? [root] : all("select", root);
  const chosen = selects.filter((select) => select.form?.matches(DRAFTED) && isChanged(select)).map((select) => [select, select.value]);
  patch();
  for (const [select, value] of chosen) choose(select, value);
}

// What was changed since `sent` was read belongs to the next message, and stays.
export function clearDraft(sent) {
  const form = formOf(sent);
  const now = form ? draftOf(form) : kept(sent.key);
  if (!now) return;
  // A whisper's hearer stays chosen, or the next line would go to all.
  const lasts = (id) => form && "keepChoices" in form.dataset && fieldsOf(form).get(id).matches("select");
  const fields = Object.fromEntries(Object.entries(now.fields).filter(([id, state]) => state !== sent.fields[id] || lasts(id)));
  if (form) setAll(form, fields);
  else store({ ...now, fields });
}

// False if something else is being typed there.
export function putBack(draft) {
  const form = formOf(draft);
  if (!form || draftOf(form).typed) return false;
  setAll(form, draft.fields);
  return true;
}
