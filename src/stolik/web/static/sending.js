// Send what a button or a form stands for.

import { noteKnock } from "./login.js";
import { clearDraft, draftOf, isEdit } from "./drafts.js";
import { editsUnder, saveFirst } from "./edits.js";
import { commandOf, forGroup, isText, refreshForms } from "./forms.js";
import { forget } from "./kept.js";
import { answerTo, post, postOnce } from "./outbox.js";
import { all, holdAll, page, timeInWords, toast } from "./page.js";
import { isOn, panelsAround } from "./panels.js";
import { confirmed } from "./questions.js";
import { request, telling } from "./requests.js";
import { watchTunnel } from "./sharing.js";

const ROLLS_NOTHING = new Set(["say", "undo", "redo", "amend"]);

// Links from the API name the address that phones use; this browser stays on the one that it has.
export function enter(link) {
  const { pathname, hash } = new URL(link);
  location.assign(pathname + hash);
}

export function goOn(source, response) {
  const [then, answer] = [source.dataset.then, response.json()];
  if (then === "reload") location.reload();
  else if (then === "watch") watchTunnel();
  else if (then === "replace") {
    document.querySelector("main").innerHTML = answer.html;
    document.querySelector("main h1").focus();
  } else if (then === "backed-up") {
    toast(`${source.dataset.tell}\n${answer.file}`);
    document.getElementById("backed-up").textContent = `${source.dataset.latest} ${timeInWords(Date.now() / 1000)}`;
  } else if (then === "enter") {
    if (response.status === 202) noteKnock(answer.token);
    enter(answer.gm_url ?? answer.url);
  }
}

// The host's and the join page's routes take no idempotency key, so they are asked once.
async function callApi(api, source, element, command) {
  if (source.hasAttribute("aria-busy")) return;
  source.setAttribute("aria-busy", "true");
  holdAll();
  const [method, url] = api.split(" ");
  const draft = draftOf(source);
  const closePanels = panelsAround(element);
  await telling(async () => {
    const response = await request(method, url, Object.keys(command).length ? command : undefined);
    if (draft) forget(draft.key);
    closePanels();
    goOn(source, response);
  }, source.closest("form"));
  source.removeAttribute("aria-busy");
}

// What the list of unsent commands calls it.
function labelOf(element, form) {
  const nameOf = (part) => part.getAttribute("aria-label") ?? (part.querySelector(".button-label > span") ?? part).textContent.trim();
  if (!form) return nameOf(element);
  if ("keepChoices" in form.dataset) {
    const { to, text } = form.elements;
    return to.selectedIndex ? `${to.selectedOptions[0].text}: ${text.value}` : text.value;
  }
  if (element === form) {
    const field = form.querySelector(":checked") ?? form.querySelector("[name]");
    const label = field.closest("label")?.querySelector("span") ?? field;
    return `${nameOf(label)} ${field.matches("option") ? field.text : isText(field) ? field.value : ""}`.trim();
  }
  const typed = all("[name]", form).find((field) => isText(field) && !field.dataset.as && field.value !== field.defaultValue);
  return typed ? `${nameOf(element)}: ${typed.value}` : nameOf(element);
}

function letterFor(source, element, command) {
  const form = source.matches("form") ? source : null;
  const draft = form ? draftOf(form) : undefined;
  const body = { ...command };
  const mayRoll = !ROLLS_NOTHING.has(command.type) && !("plain" in source.dataset);
  if (isOn("secret") && element.closest("[data-secrecy]") && mayRoll) body.secret = true;
  if (isOn("dice") && mayRoll) body.dice = [];
  return {
    url: source.dataset.to ?? `${page.api}/commands`,
    body,
    gist: JSON.stringify(command),
    origin: draft?.key ?? source.dataset.command,
    // A panel's button may be a mere name, such as a target's.
    label: [...new Set([element.closest(".panel")?.getAttribute("aria-label"), labelOf(element, form)])].filter(Boolean).join(" · "),
    draft: draft && { key: draft.key, fields: draft.fields },
    // A counter's or an instant form's result is in the form itself.
    tells: source.matches("[data-repeat], [data-instant], [data-plain]") ? "" : element.matches("[data-saves]") ? "saved" : "result",
  };
}

// `element` is a button that holds its own command, a form's button, or a form. A button's resolves to whether it was accepted.
export async function send(element) {
  const source = element.closest("[data-command]");
  const has = (flag) => flag in source.dataset;
  const api = element.dataset.api ?? source.dataset.api;
  const command = api ? commandOf(element) : forGroup(element, commandOf(element));
  // Read before any question: an update may give the element another meaning meanwhile.
  const fields = api ? null : letterFor(source, element, command);
  const closePanels = panelsAround(element);
  const around = element.closest("form");
  const own = around ? draftOf(around) : undefined;
  if (has("confirm")) {
    const more = await confirmed(source.dataset.confirm, JSON.parse(source.dataset.offer ?? "null"));
    if (!more) return;
    Object.assign(command.type === "core-together" ? command.command : (fields?.body ?? command), more);
  }
  if (api) return callApi(api, source, element, command);

  // A line leaves the box at once, so that the next can be typed. The outbox puts it back if it is refused.
  if (has("keepChoices")) {
    const { draft, ...line } = fields;
    const letter = post({ ...line, line: draft, tells: "" });
    clearDraft(draft);
    return busyWith(letter, source, element);
  }

  const edits = editsUnder(command, own, element);
  const saving = edits.length ? await saveFirst(edits) : [];
  if (!saving) return;
  fields.needs = saving.map(({ key }) => key);
  // "Remove" in an edit's form ends that edit, whose draft would otherwise pass to the next line of the list.
  if (own && around !== source && isEdit(around)) fields.draft = { key: own.key, fields: own.fields };
  if (has("keep")) fields.draft = undefined;
  if (has("repeat")) return void post(fields);
  if (!has("instant")) holdAll();
  const accepted = await busyWith(postOnce(fields), source, element);
  if (accepted && !has("stay")) closePanels();
  if (!source.matches("form") || fields.draft || source.hasAttribute("aria-busy")) return accepted;
  if (has("instant") ? !(accepted && has("keep")) : accepted && !has("keep")) {
    source.reset();
    refreshForms(source);
  }
}

const lastSent = new WeakMap();

async function busyWith(letter, source, element) {
  lastSent.set(source, letter);
  source.setAttribute("aria-busy", "true");
  document.dispatchEvent(new CustomEvent("stolik:sending", { detail: element }));
  const accepted = await answerTo(letter);
  if (lastSent.get(source) === letter) source.removeAttribute("aria-busy");
  return accepted;
}
