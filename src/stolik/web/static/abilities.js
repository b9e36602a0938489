// The editor of abilities. The server draws it from a draft, which is kept here with the changes that it has not had yet.

import { valueOf } from "./forms.js";
import { forget, keep, kept } from "./kept.js";
import { morph } from "./morph.js";
import { all, busyUntil, byId, on, steadily, toast } from "./page.js";
import { Problem, request } from "./requests.js";
import { send } from "./sending.js";

const TYPING_MS = 200;
const OPEN = "ability open";

const dialog = byId("ability");
const body = byId("ability-body");

let work, working, typingTimer;

// A piece may have one ability and one effect half written.
const slotOf = ({ piece, view, home }) => `ability ${view === "effects" || (view === "form" && !home) ? "effect" : "line"} ${piece}`;

function store({ draft, changes }) {
  if (draft.touched || (draft.view === "form" && changes.length)) keep(slotOf(draft), { draft, changes });
  else forget(slotOf(draft));
}

// A patch leaves what was typed or chosen, but after a removal those fields are another rule's.
function followDraft() {
  for (const field of all("[name]", body)) {
    if (field.matches("select")) field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
    else if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.defaultChecked;
    else if (field !== document.activeElement && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

const focusFirst = () => (body.querySelector("[autofocus]") ?? byId("ability-title")).focus();

function show(html) {
  const before = body.firstElementChild;
  steadily(() => morph(body, html));
  work.draft = JSON.parse(body.firstElementChild.dataset.draft);
  if (dialog.open && body.firstElementChild !== before) focusFirst();
}

// One change at a time, since each names its field by where the one before has left it. Resolves to whether all were taken.
async function sendChanges() {
  const own = work;
  let taken = true;
  do {
    const [change] = own.changes;
    try {
      const answer = await request("POST", "~/ability", { draft: own.draft, change }, { patience: 8000 });
      if (own !== work) return false;
      show(answer.text());
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      toast(problem.message);
      if (problem.unanswered) return false;
      // A draft that cannot even be opened, as of a piece that has gone, would stand in the way of the next.
      if (!change && !body.firstElementChild && problem.document.status !== 429) own.draft.touched = false;
      taken = false;
    }
    if (change) own.changes.shift();
    store(own);
  } while (own.changes.length);
  followDraft();
  return taken;
}

function catchUp() {
  clearTimeout(typingTimer);
  return (working ??= busyUntil(body, sendChanges()).finally(() => (working = undefined)));
}

function note(change, replaces) {
  // The first may be on its way.
  if (replaces && work.changes.length > (working ? 1 : 0) && work.changes.at(-1).path === change.path) work.changes.pop();
  work.changes.push(change);
  store(work);
}

async function open(slot, draft) {
  await working;
  work = kept(slot) ?? { draft, changes: [] };
  if (draft) work.draft.together = draft.together;
  body.replaceChildren();
  await catchUp();
  if (!body.firstElementChild) return forget(OPEN);
  keep(OPEN, slot);
  steadily(() => dialog.showModal());
  focusFirst();
}

async function save() {
  // Even with nothing to send, the sheet may have changed since the command was written.
  if (!(await catchUp())) return;
  const blank = all("[required]", body).find((field) => !field.value.trim());
  if (blank) {
    blank.value = "";
    return blank.reportValidity();
  }
  const fault = body.querySelector("[data-fault]");
  if (fault) {
    fault.querySelector("[name]")?.focus();
    return fault.scrollIntoView({ block: "center" });
  }
  const slot = slotOf(work.draft);
  if (await send(body.querySelector("[data-command]"))) forget(slot);
}

on("click", "[data-ability]", (button) => {
  const draft = JSON.parse(button.dataset.ability);
  if (!button.hasAttribute("aria-busy")) busyUntil(button, open(slotOf(draft), draft));
});

export const outfit = (draft) => open(slotOf(draft), { ...draft, outfitting: true });

// What has just been picked is then marked as had.
document.addEventListener("stolik:accepted", () => dialog?.open && work?.draft.outfitting && catchUp());

const TYPED = "#ability :is(textarea, input:not([type=radio], [type=checkbox], [data-as]))";

on("input", TYPED, (field) => {
  note({ path: field.name, value: field.value }, true);
  clearTimeout(typingTimer);
  typingTimer = setTimeout(catchUp, TYPING_MS);
});

on("change", "#ability [data-as]", (field) => {
  const value = valueOf(field);
  if (value === undefined || value === null) return;
  note({ path: field.name, value }, field.dataset.as === "number");
  catchUp();
});

on("click", "[data-change]", (button, event) => {
  const change = JSON.parse(button.dataset.change);
  // The second half of a double tap would remove the next rule too.
  if (work.changes.some(({ path }) => path === change.path) || (event.detail > 1 && button.matches(".square"))) return;
  note(change);
  catchUp();
});

on("click", "[data-save]", (button) => button.hasAttribute("aria-busy") || busyUntil(button, save()));

export function reopenEditor() {
  dialog?.addEventListener("close", () => dialog.open || forget(OPEN));
  if (dialog && kept(kept(OPEN))) open(kept(OPEN));
}
