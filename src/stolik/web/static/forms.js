// Turn a form into the JSON that it describes. docs/pages.md has the rules.

import { all, words } from "./page.js";

const NEVER_TOGETHER = new Set(["answer", "core-together"]);

export const valuesIn = (value) => (value !== null && typeof value === "object" ? Object.values(value).flatMap(valuesIn) : [value]);

export const isText = (field) => field.matches("textarea, input:not([type], [hidden])");

function wholeNumber(text) {
  const plain = text.normalize("NFKC").replace(/[−–ー]/g, "-").trim();
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : undefined;
}

export function valueOf(field) {
  if (field.dataset.as === "boolean") return field.checked;
  if (field.matches("[type=radio], [type=checkbox]") && !field.checked) return undefined;
  if (field.dataset.as === "json") return field.value ? JSON.parse(field.value) : undefined;
  if (field.dataset.as === "number") return wholeNumber(field.value);
  if ("optional" in field.dataset && (field.value === field.defaultValue || (field.matches("input") && !field.value.trim()))) return undefined;
  return field.value;
}

function isRecord(value) {
  return value !== null && typeof value === "object" && !Array.isArray(value);
}

function put(target, path, value) {
  if (path === "*") return merge(target, value ?? {});
  const steps = path.replace(/\[\]$/, "").split(".");
  const last = steps.pop();
  steps.forEach((step, index) => {
    target = target[step] ??= /^\d+$/.test(steps[index + 1] ?? last) ? [] : {};
  });
  if (path.endsWith("[]")) (target[last] ??= []).push(value);
  else if (isRecord(value) && isRecord(target[last])) merge(target[last], value);
  else target[last] = value;
}

function merge(target, values) {
  for (const [path, value] of Object.entries(values)) put(target, path, value);
}

// Rows that were left out leave holes in their lists.
function compact(value) {
  if (Array.isArray(value)) return value.filter(() => true).map(compact);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, compact(inner)])) : value;
}

export const isSent = (field) => !field.matches(":disabled") && !field.closest("[data-blank]");

export function commandOf(element) {
  if (element.matches("button[data-command]")) return JSON.parse(element.dataset.command);
  const form = element.form ?? element;
  const command = JSON.parse(element.dataset.instead ?? form.dataset.command ?? "{}");
  const fields = all("[name]", form).filter((field) => isSent(field) && !field.name.startsWith("_"));
  const lists = all("[data-list]", form).filter(isSent).map((rows) => rows.dataset.list);
  for (const path of [...lists, ...fields.map((field) => field.name).filter((name) => name.endsWith("[]"))]) {
    put(command, path.replace(/\[\]$/, ""), []);
  }
  for (const field of fields) {
    const value = valueOf(field);
    if (value !== undefined) put(command, field.name, value);
  }
  merge(command, JSON.parse(element.dataset.values ?? "{}"));
  return compact(command);
}

// Within `data-together`, a command that names the first of those pieces is for them all.
export function forGroup(element, command) {
  const pieces = JSON.parse(element.closest("[data-together]")?.dataset.together || "[]");
  const isForAll = pieces.length > 1 && !NEVER_TOGETHER.has(command.type) && valuesIn(command).includes(pieces[0]);
  if (!isForAll) return command;
  const { dice, secret, ...own } = command;
  return { type: "core-together", pieces, command: own, dice, secret };
}

function valuesNamed(form, name) {
  return all("[name]", form).filter((field) => field.name === name && isSent(field)).map(valueOf);
}

export function refreshForms(root) {
  for (const row of all("[data-row]", root)) {
    const first = all("[name]", row).find(isText);
    row.toggleAttribute("data-blank", first !== undefined && !first.value.trim());
  }
  for (const part of all("[data-when]", root)) {
    const among = JSON.parse(part.dataset.among).map((value) => JSON.stringify(value));
    const met = valuesNamed(part.form, part.dataset.when).some((value) => among.includes(JSON.stringify(value)));
    part.hidden = part.disabled = !met;
  }
  for (const field of all("[data-as=number]", root)) {
    field.setCustomValidity(field.value.trim() && wholeNumber(field.value) === undefined ? words.notANumber : "");
  }
  for (const select of all("select", root)) select.setCustomValidity(select.selectedOptions[0]?.dataset.key === "gone" ? words.gone : "");
}

export function setFields(root, values) {
  for (const field of all("[name]", root).filter(({ name }) => Object.hasOwn(values, name))) {
    const value = values[field.name];
    if (field.dataset.as === "boolean") field.checked = value;
    else if (field.type === "radio") field.checked = field.value === JSON.stringify(value);
    else field.value = field.dataset.as === "json" ? JSON.stringify(value) : value;
  }
}

// iOS 15 has no `requestSubmit`.
export function submit(form) {
  if (form.reportValidity() && form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }))) form.submit();
}

export function step(button) {
  const field = button.parentElement.querySelector("input");
  const stepped = (wholeNumber(field.value) ?? 0) + Number(button.dataset.step);
  field.value = Math.min(Number(field.dataset.high), Math.max(Number(field.dataset.low), stepped));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

export function clearRow(button) {
  const field = all("[name]", button.closest("[data-row]")).find(isText);
  field.value = "";
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
