// No button passes over an unsaved edit of what it acts on. One that is in sight is saved first; any other is asked about.

import { clearDraft, draftOf, formOf, holds, keptEdits } from "./drafts.js";
import { valuesIn } from "./forms.js";
import { forget } from "./kept.js";
import { answerTo, postOnce, waitingFrom } from "./outbox.js";
import { isShown, page } from "./page.js";
import { isOn } from "./panels.js";
import { askOfEdits } from "./questions.js";

const NOTES = new Set(["write-notes", "core-write-gm-notes"]);

function unsaved() {
  return keptEdits().flatMap((draft) => {
    const form = formOf(draft);
    if (form?.matches("[data-unsaved]")) return [{ draft: draftOf(form), inSight: isShown(form) }];
    if (!form || !holds(form, draft)) return [{ draft, inSight: false }];
    forget(draft.key);
    return [];
  });
}

function actsOn(command, edit, button) {
  // What is edited among the GM's moves, such as the kind of scene, governs the other moves, which do not name it.
  if (edit.ofPlay && (!button || button.closest("#moves, #next-step"))) return true;
  // A scene brings in its foes, which the command does not name.
  if (!command || command.type === "next-scene") return edit.about.length > 0;
  // Notes change no roll. They matter when their piece is copied, removed or handed over.
  const own = command.type === "core-together" ? command.command : command;
  if (NOTES.has(edit.type) && own.type !== "assign" && !own.piece) return false;
  const named = valuesIn(command);
  return edit.about.some((id) => named.includes(id));
}

// Those that a command acts on, but for its own form's. With no command, all.
export function editsUnder(command, own, button) {
  return page.seat ? unsaved().filter(({ draft }) => draft.edit && draft.key !== own?.key && actsOn(command, draft.edit, button)) : [];
}

function save({ edit, ...draft }) {
  const body = edit.secrecy && isOn("secret") ? { ...edit.command, secret: true } : edit.command;
  const gist = JSON.stringify(edit.command);
  return postOnce({ url: `${page.api}/commands`, body, gist, origin: draft.key, label: edit.title, draft, tells: "saved" });
}

// Resolves to the letters that save them, or to null if the reader would rather not go on.
export async function saveFirst(edits) {
  const isPosted = ({ key, edit }) => waitingFrom(key)?.gist === JSON.stringify(edit.command);
  const doubtful = edits.filter(({ draft, inSight }) => !(inSight && draft.edit.command) && !isPosted(draft)).map(({ draft }) => draft);
  const answer = doubtful.length ? await askOfEdits(doubtful.map(({ edit }) => edit.title), doubtful.every(({ edit }) => edit.command)) : "save";
  if (!answer) return null;
  const discarded = answer === "discard" ? doubtful : [];
  for (const draft of discarded) {
    clearDraft(draft);
    forget(draft.key);
  }
  return edits.map(({ draft }) => draft).filter((draft) => !discarded.includes(draft)).map(save);
}

// For what reads the whole table: an export, printed sheets, the simulator. Resolves to whether to go on.
export async function afterSaving() {
  const letters = await saveFirst(editsUnder());
  return letters !== null && (await Promise.all(letters.map(answerTo))).every(Boolean);
}
