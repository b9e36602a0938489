// Every page's one script: it gives the `data-` attributes of the templates their meaning.

import { reopenEditor } from "./abilities.js";
import { logIn } from "./login.js";
import { restoreDrafts, saveDraft } from "./drafts.js";
import "./dragging.js";
import { afterSaving } from "./edits.js";
import "./finding.js";
import "./fit.js";
import { clearRow, commandOf, refreshForms, step, submit } from "./forms.js";
import "./lessons.js";
import { loadLibrary, tellOfLibrary } from "./library.js";
import { fill, goLive, show } from "./live.js";
import "./notebook.js";
import { sendLetters } from "./outbox.js";
import { all, ask, busyUntil, byId, isShown, on, page, steadily, timeInWords, toast } from "./page.js";
import { closePanel, closePanelsAround, panelsAround, restoreSwitches, showTab, topPanel } from "./panels.js";
import "./pictures.js";
import { download, fileRequest, newKey, request, telling } from "./requests.js";
import "./results.js";
import "./scenery.js";
import { goOn, send } from "./sending.js";
import { tellOfMoves } from "./your-move.js";

// Commands

document.addEventListener(
  "click",
  (event) => {
    // A key press is aimed at an element, but a tap only at a place.
    if (event.detail && event.target.closest("[aria-disabled=true]")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

on("click", "button[data-command]", async (button) => {
  // Read at once, since the command's own update may take the button away.
  const { thenShow } = button.dataset;
  if (!(await send(button)) || !thenShow) return;
  const { view, ...what } = JSON.parse(thenShow);
  await show(what);
  document.querySelector(".bench")?.scrollTo(0, 0);
});
on("click", "[data-step]", step);
on("click", "[data-clear]", clearRow);

on("submit", "form:not([method])", (form, event) => {
  event.preventDefault();
  if (form.dataset.load) load(form, `${form.dataset.load}?${new URLSearchParams({ with: JSON.stringify(commandOf(event.submitter ?? form)) })}`);
  else if (form.dataset.command) send(event.submitter ?? form);
  else show(commandOf(event.submitter ?? form));
});

for (const type of ["input", "change"]) {
  on(type, "form", (form) => {
    refreshForms(form);
    saveDraft(form);
  });
}
on("change", "form[data-instant]", submit);
// A number that was typed over would otherwise stop following the table's.
on("focusout", ".adjust", (form) => form.hasAttribute("aria-busy") || form.reset());
on("focusin", "[data-as=number], [readonly]", (field) => field.select());

// Parts of pages that the server draws on request

function present(source, response) {
  const html = response.text();
  const target = byId(source.dataset.into ?? "popup-body");
  if (!source.dataset.into) target.replaceChildren();
  steadily(() => fill(target, html));
  restoreSwitches();
  if (!source.dataset.into && !byId("popup").open) ask(byId("popup"));
}

// The server draws the page from the same query, so the form outlives a reload or a change of language.
function keepInAddress(url) {
  const address = new URL(location);
  new URL(url, location).searchParams.forEach((value, name) => address.searchParams.set(name, value));
  history.replaceState(null, "", address);
}

const latest = new WeakMap();

function load(source, url) {
  if ("inAddress" in source.dataset) keepInAddress(url);
  latest.set(source, url);
  return telling(async () => {
    const response = await request("GET", url);
    if (latest.get(source) === url) present(source, response);
  });
}

on("click", ":not(form)[data-load]", (source, event) => {
  event.preventDefault();
  load(source, source.dataset.load);
});

on("click", "[data-show]", async (button) => {
  const { view, ...what } = JSON.parse(button.dataset.show);
  if (what.sim && !(await afterSaving())) return;
  closePanelsAround(button);
  if (view) showTab(view);
  await busyUntil(button, show(what));
  if ("me" in what) document.querySelector(".bench")?.scrollTo(0, 0);
});

on("click", "[data-language]", (button) => {
  document.cookie = `stolik-language=${button.dataset.language}; path=/; max-age=31536000; samesite=lax`;
  const address = new URL(location);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});

// Only the browser knows its reader's time zone.
function showTimes() {
  for (const time of all("time[data-at]:empty")) {
    time.textContent = timeInWords(time.dataset.at);
  }
}

// Files

let chosenFile, uploadKey, pasteForm;

on("click", "[data-download]", async (button) => {
  if (button.closest(".search") || (await afterSaving())) await telling(() => download(button.dataset.download));
});
on("click", "a[data-after-saving]", async (link, event) => {
  event.preventDefault();
  if (await afterSaving()) open(link.href);
});
on("click", "[data-print]", () => print());

function upload(source, query = "") {
  return telling(async () => {
    const url = source.dataset.upload.replace("{name}", encodeURIComponent(chosenFile.name)) + query;
    const closePanels = panelsAround(source);
    const response = await fileRequest("POST", url, chosenFile, { headers: { "Idempotency-Key": uploadKey } });
    if ("preview" in source.dataset) return present(source, response);
    closePanels();
    pasteForm?.reset();
    pasteForm?.closest("details")?.removeAttribute("open");
    goOn(source, response);
    if (source.dataset.done) toast(source.dataset.done);
    if (response.json()?.said) tellOfLibrary(response.json());
  });
}

on("change", "input[data-upload]", (input) => {
  [chosenFile] = input.files;
  pasteForm = undefined;
  uploadKey = newKey();
  input.value = "";
  if (chosenFile) upload(input);
});
on("submit", "form[data-paste]", (form, event) => {
  event.preventDefault();
  pasteForm = form;
  chosenFile = new File([form.elements.text.value], form.querySelector("button").value);
  uploadKey = newKey();
  upload(form);
});
on("change", "select[data-upload]", async (select) => {
  // Until the new preview comes, the button would add the file as it was read before.
  for (const control of all("[data-upload]", byId("popup"))) control.disabled = true;
  await upload(select, `&encoding=${select.value}`);
  for (const control of all("[data-upload]", byId("popup"))) control.disabled = false;
  byId("popup").querySelector("select")?.focus();
});
on("click", "button[data-upload]", async (button) => {
  button.disabled = true;
  await upload(button);
  button.disabled = false;
});

// The keyboard

// A `hidden` button is there only for its key.
const isAtHand = (control) => isShown(control.hidden ? control.parentElement : control);

document.addEventListener("keydown", (event) => {
  // The Enter that confirms IME input must not send. Safari marks it only by this key code.
  if (event.isComposing || event.keyCode === 229) {
    if (event.key === "Enter") event.preventDefault();
    return;
  }
  const dialog = document.querySelector("dialog[open]");
  if ((dialog && event.key === "Escape") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return topPanel() ? closePanel(topPanel()) : event.target.blur();
  if (event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
  // By its place too, so that a shortcut works under a Cyrillic layout.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const target = all("[aria-keyshortcuts]", dialog ?? document).find((each) => each.getAttribute("aria-keyshortcuts") === key && isAtHand(each));
  if (!target || event.repeat) return;
  event.preventDefault();
  target.focus();
  if (!target.matches("input")) target.click();
});

restoreDrafts(document);
refreshForms(document);
restoreSwitches();
if (page.seat) goLive();
if (page.seat) sendLetters();
if (document.body.matches(".phone, .desk")) tellOfMoves();
reopenEditor();
loadLibrary();
if (page.login) logIn();
if (page.seat || page.token) history.replaceState(null, "", location.pathname + location.search);
showTimes();
