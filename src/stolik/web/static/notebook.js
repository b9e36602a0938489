// The Notebook tab and the editor of its pages.

import { draftOf, saveDraft } from "./drafts.js";
import { refreshForms } from "./forms.js";
import { show } from "./live.js";
import { all, ask, byId, on } from "./page.js";
import { showTab } from "./panels.js";
import { confirmed } from "./questions.js";
import { request, telling } from "./requests.js";

// A phone has its notebook drawn only while it is the open tab.
on("click", ".phone [data-tab]:not([data-tab=notebook])", () => byId("notebook").firstElementChild && show({ tab: "" }));
if (byId("notebook")?.firstElementChild) showTab("notebook");
// On a narrow desk the notebook is in the last pane.
on("click", ".desk [data-show*='\"view\":\"notebook\"']", () => showTab("log"));

const editor = () => document.querySelector(".page-editor");
const revisionOf = (form) => String(JSON.parse(form.dataset.command).base);
const leave = (note) => show({ note, write: "", title: "", handout: "" });

function changed(form) {
  refreshForms(form);
  saveDraft(form);
  showConflict();
}

// A change is sent with the revision at which typing began, however long ago that was.
function pinBase({ target: { form } }) {
  if (form?.matches(".page-editor") && form.elements.base && !form.elements.base.value) form.elements.base.value = revisionOf(form);
}
for (const type of ["input", "change"]) document.addEventListener(type, pinBase, true);

const isWritten = (field) => field.value !== field.defaultValue;

function showConflict() {
  const form = editor();
  // With nothing else changed, there is nothing to compare. Only fields that are reset follow the page again.
  if (form && Object.keys(draftOf(form).fields).join() === "base") {
    form.reset();
    saveDraft(form);
  }
  const base = form?.elements.base?.value;
  for (const theirs of all(".theirs")) theirs.hidden = !isWritten(form.elements[theirs.dataset.key]);
  // While it is being saved, the new revision is most likely the reader's own.
  const conflict = Boolean(base) && base !== revisionOf(form) && !form.hasAttribute("aria-busy");
  const isNew = conflict && !document.body.matches("[data-conflict]");
  document.body.toggleAttribute("data-conflict", conflict);
  if (isNew && !document.activeElement.matches("textarea, input")) byId("page-conflict").scrollIntoView({ block: "nearest" });
}

on("submit", ".page-editor", (form) => {
  if (document.body.matches("[data-conflict]")) byId("page-conflict").scrollIntoView({ block: "nearest" });
  new MutationObserver((_, observer) => form.hasAttribute("aria-busy") || (observer.disconnect(), showConflict())).observe(form, { attributes: true });
});

on("click", "[data-settle]", ({ form, dataset: { settle } }) => {
  if (settle === "theirs") form.reset();
  for (const text of settle === "both" ? all("textarea", form).filter(isWritten) : []) text.value = joinedTexts(text.defaultValue, text.value);
  if (settle !== "theirs") form.elements.base.value = revisionOf(form);
  changed(form);
});

// The lines that both begin and end with are kept once, and between them stand theirs and then the reader's.
function joinedTexts(theirs, mine) {
  const [one, other] = [theirs, mine].map((text) => text.split("\n"));
  const start = [];
  const end = [];
  while (one.length && one[0] === other[0]) start.push((other.shift(), one.shift()));
  while (one.length && one.at(-1) === other.at(-1)) end.unshift((other.pop(), one.pop()));
  return [...start, ...one, ...other, ...end].join("\n");
}

document.addEventListener("stolik:accepted", ({ detail: { letter, done } }) => {
  const { type, page = done.action } = letter.body;
  if (type === "core-write-page" && editor() && letter.origin.includes(editor().dataset.key)) leave(page);
  if (type === "core-delete-page" && editor()) leave("");
});

on("click", "[data-drop-draft]", async ({ form, dataset }) => {
  if (all("textarea, [name=title]", form).some(isWritten) && !(await confirmed(dataset.dropDraft))) return;
  form.reset();
  changed(form);
  leave(JSON.parse(form.dataset.command).page);
});

// The tools write Markdown, for those who do not know it.

let lastText;
on("focusin", ".page-editor textarea", (text) => (lastText = text));
const textOf = (form) => (lastText?.form === form ? lastText : form.elements.text);

function write(text, words, start, end, [from, to]) {
  text.focus();
  text.setRangeText(words, start, end);
  text.setSelectionRange(from, to);
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

// Marks work only if they touch the words, and a double click takes the space after a word too.
function wrap(text, open, close) {
  const chosen = text.value.slice(text.selectionStart, text.selectionEnd);
  const words = chosen.trim();
  const start = text.selectionStart + chosen.indexOf(words);
  const end = start + words.length;
  const stars = text.value.slice(0, start).match(/\**$/)[0].length;
  const isOn = text.value.startsWith(close, end) && (open === "*" ? stars % 2 : text.value.endsWith(open, start));
  if (isOn) write(text, words, start - open.length, end + close.length, [start - open.length, end - open.length]);
  else write(text, open + words + close, start, end, [start + open.length, end + open.length]);
}

function markLines(text, mark) {
  const start = text.value.slice(0, text.selectionStart).lastIndexOf("\n") + 1;
  const end = `${text.value}\n`.indexOf("\n", text.selectionEnd);
  const lines = text.value.slice(start, end).split("\n");
  const isOn = lines.every((line) => line.startsWith(mark));
  const marked = lines.map((line) => (isOn ? line.slice(mark.length) : mark + line)).join("\n");
  write(text, marked, start, end, [start + marked.length, start + marked.length]);
}

on("click", "[data-mark-up]", ({ form, dataset: { markUp } }) => (markUp.endsWith(" ") ? markLines : wrap)(textOf(form), markUp, markUp));

on("change", "[data-link]", (select) => {
  const [text, title] = [textOf(select.form), select.value];
  select.value = "";
  if (title === "[[") return wrap(text, "[[", "]]");
  const { selectionStart: start, selectionEnd: end } = text;
  const words = text.value.slice(start, end);
  const link = words.trim() ? words.replace(words.trim(), (label) => `[[${title}|${label}]]`) : `[[${title}]]`;
  if (title) write(text, link, start, end, [start + link.length, start + link.length]);
});

on("click", "[data-page-preview]", ({ form, dataset }) =>
  telling(async () => {
    const { title, text } = form.elements;
    const answer = await request("POST", "~/page-preview", { text: text.value });
    const heading = Object.assign(document.createElement("h2"), { id: "popup-title", textContent: title.value, tabIndex: -1, autofocus: true });
    const close = Object.assign(document.createElement("button"), { className: "button", textContent: dataset.pagePreview });
    close.dataset.close = "";
    byId("popup-body").innerHTML = answer.text();
    byId("popup-body").prepend(heading);
    byId("popup-body").append(close);
    ask(byId("popup"));
  }, form),
);

// Another page begins at its top.
let shownKey;
document.addEventListener("stolik:patched", () => {
  const key = document.querySelector(".notebook-page[data-key], .page-editor")?.dataset.key;
  if (key !== shownKey) document.querySelector(".notebook")?.scrollTo(0, 0);
  shownKey = key;
  showConflict();
});
// Drafts are put back after this module has run.
addEventListener("DOMContentLoaded", () => {
  shownKey = document.querySelector(".notebook-page[data-key], .page-editor")?.dataset.key;
  showConflict();
});
