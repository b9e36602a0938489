// What a page asks its reader before a command goes.

import { all, ask, byId } from "./page.js";

function fillList(id, texts) {
  byId(id).replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
}

// Resolves to null for no, and for yes to the fields that go with it. `offer` is a box to tick: its field, and its words.
export async function confirmed(question, offer) {
  const box = byId("question-offer");
  byId("question-text").textContent = question;
  box.hidden = !offer;
  box.querySelector("input").checked = true;
  box.querySelector("b").textContent = offer?.label ?? "";
  box.querySelector("small").textContent = offer?.note ?? "";
  if ((await ask(byId("question"))) !== "yes") return null;
  return offer ? { [offer.field]: box.querySelector("input").checked } : {};
}

export async function askFace({ sides, purpose = "" }, faces) {
  const pad = byId("pad");
  byId("pad-sides").textContent = sides;
  byId("pad-purpose").textContent = purpose;
  byId("pad-faces").textContent = faces.join(" · ");
  all("[data-face]", pad).forEach((key) => (key.hidden = sides > 20 || Number(key.value) > sides));
  Object.assign(byId("pad-typed"), { max: sides, value: "" });
  byId("pad-many").hidden = byId("pad-many").disabled = sides <= 20;
  const answer = await ask(pad);
  return Number(answer === "typed" ? byId("pad-typed").value : answer);
}

// Whether the GM agrees to cancel these open rolls. The command is named, as it may be from before a reload.
export async function askOfRolls(label, rolls) {
  byId("rolls-open-command").textContent = label;
  fillList("rolls-open-list", Object.values(rolls));
  return (await ask(byId("rolls-open"))) === "cancel";
}

// Resolves to "save", "discard" or "".
export function askOfEdits(titles, canSave) {
  fillList("unsaved-list", titles);
  byId("unsaved").querySelector("[value=save]").hidden = !canSave;
  byId("unsaved-unfinished").hidden = canSave;
  return ask(byId("unsaved"));
}
