// A seat's commands, from the tap until the answer. Each is a letter that is kept in the browser with its idempotency
// key, so it can be sent any number of times, across reloads too, and acts once. Letters go one by one, in order.

import { clearDraft, formOf, putBack } from "./drafts.js";
import { blameField } from "./faults.js";
import { forget, keep, kept, keptUnder } from "./kept.js";
import { byId, on, page, pause, steadily, toast, words } from "./page.js";
import { askFace, askOfRolls } from "./questions.js";
import { newKey, Problem, request } from "./requests.js";

const LATE_MS = 2000;
const RETRY_MS = 1000;
// Play has moved on by then, so an older letter waits for its sender's word.
const STALE_MS = 10 * 60_000;

const nameOf = (letter) => `unsent ${letter.key}`;
const save = (letter) => keep(nameOf(letter), letter);
const isStale = (letter) => Date.now() - letter.at > STALE_MS;

const letters = keptUnder("unsent ").sort((one, other) => one.at - other.at);
const late = new Set(letters);
const answers = new Map();
let working = false;

// Resolves to whether the letter was accepted.
export function answerTo(letter) {
  if (!answers.has(letter)) {
    const answer = {};
    answer.promise = new Promise((resolve) => (answer.resolve = resolve));
    answers.set(letter, answer);
  }
  return answers.get(letter).promise;
}

export const waitingFrom = (origin) => letters.findLast((letter) => letter.origin === origin && !letter.refused);

// `needs` are the keys of letters without which this one must not go.
export function post(fields) {
  const letter = { needs: [], ...fields, key: newKey(), at: Date.now(), cancels: [] };
  if (letters.some((other) => late.has(other) && !other.refused && !isStale(other))) late.add(letter);
  letters.push(letter);
  save(letter);
  sendLetters();
  return letter;
}

function renew(letter) {
  for (const each of letters.filter((other) => other === letter || letter.needs.includes(other.key))) {
    each.at = Date.now();
    save(each);
  }
  sendLetters();
}

// A tap that repeats a waiting letter adds nothing, and is told so.
export function postOnce(fields) {
  const waiting = waitingFrom(fields.origin);
  if (waiting?.gist !== fields.gist) return post(fields);
  if (late.has(waiting) && !isStale(waiting)) toast(words.stillUnsent);
  renew(waiting);
  return waiting;
}

function settle(letter, accepted) {
  answers.get(letter)?.resolve(accepted);
  answers.delete(letter);
  if (accepted) return;
  for (const other of letters.filter(({ needs, refused }) => !refused && needs.includes(letter.key))) refuse(other, letter.refused ?? words.notSaved);
}

function remove(letter, accepted = false) {
  if (!letters.includes(letter)) return;
  letters.splice(letters.indexOf(letter), 1);
  late.delete(letter);
  forget(nameOf(letter));
  settle(letter, accepted);
}

// Whoever has just tapped is told in passing. A later refusal, or a line that cannot go back in its box, stays until it is read.
function refuse(letter, reason) {
  letter.refused = reason;
  if (!late.has(letter) && (!letter.line || putBack(letter.line))) {
    toast(reason);
    return remove(letter);
  }
  late.add(letter);
  save(letter);
  settle(letter, false);
}

function showLate() {
  letters.forEach((letter) => late.add(letter));
  draw();
}

async function attempt(letter) {
  const timer = setTimeout(showLate, LATE_MS);
  try {
    // Without the header the GM would agree to any, and a proxy may drop an empty one.
    const headers = { "Idempotency-Key": letter.key, "Stolik-Cancels": letter.cancels.join() || "-" };
    return await request("POST", letter.url, letter.body, { headers, patience: 8000 });
  } catch (problem) {
    if (problem instanceof Problem) return problem;
    throw problem;
  } finally {
    clearTimeout(timer);
  }
}

// The server says which die it needs next, and which rolls would be cancelled, so no rule of any game is repeated here.
// A refusal stores nothing, so the letter goes again under the same key.
async function complete(letter, problem) {
  if (problem.rolls) {
    if (!(await askOfRolls(letter.label, problem.rolls))) return false;
    letter.cancels.push(...Object.keys(problem.rolls));
  } else {
    const face = await askFace(problem, letter.body.dice);
    if (!face) return false;
    letter.body.dice.push(face);
  }
  save(letter);
  return true;
}

async function deliver(letter) {
  // Another tab may have sent it, or discarded it.
  if (!kept(nameOf(letter))) return remove(letter);
  const answer = await attempt(letter);
  if (!letters.includes(letter)) return;
  if (!(answer instanceof Problem)) {
    if (letter.draft) clearDraft(letter.draft);
    remove(letter, true);
    document.dispatchEvent(new CustomEvent("stolik:accepted", { detail: { letter, done: answer.json() } }));
  } else if (answer.unanswered) {
    letter.trouble = answer.document.status ? answer.message : "";
    showLate();
    await pause(RETRY_MS);
  } else if (!answer.document.rolls && !(answer.document.sides && letter.body.dice)) {
    blameField(formOf({ key: letter.origin }), answer);
    refuse(letter, answer.message);
  } else if (!(await complete(letter, answer.document))) {
    if (letter.line) putBack(letter.line);
    remove(letter);
  }
}

const isDue = (letter) => !letter.refused && !isStale(letter) && !letters.some(({ key }) => letter.needs.includes(key));

export async function sendLetters() {
  draw();
  if (working) return;
  working = true;
  try {
    for (let letter; (letter = letters.find(isDue)); draw()) await deliver(letter);
  } finally {
    working = false;
  }
}

function draw() {
  const list = byId("unsent");
  if (!page.seat || !(late.size || list.firstChild)) return;
  const shown = letters.filter((letter) => late.has(letter));
  steadily(() => {
    for (const row of [...list.children]) if (!shown.some(({ key }) => key === row.dataset.key)) row.remove();
    for (const letter of shown) {
      const row = list.querySelector(`[data-key="${letter.key}"]`) ?? list.appendChild(byId("unsent-row").content.firstElementChild.cloneNode(true));
      Object.assign(row.dataset, { key: letter.key, state: letter.refused ? "refused" : isStale(letter) ? "stale" : "waiting" });
      for (const [part, text] of Object.entries({ label: letter.label, reason: letter.refused ?? letter.trouble ?? "" })) {
        const place = row.querySelector(`.unsent-${part}`);
        if (place.textContent !== text) place.textContent = text;
      }
    }
  });
}

const letterAt = (button) => letters.find(({ key }) => key === button.closest("li").dataset.key);

on("click", "[data-resend]", (button) => renew(letterAt(button)));
on("click", "[data-discard]", (button) => {
  const letter = letterAt(button);
  if (!letter.refused) toast(words.discarded);
  remove(letter);
  draw();
});
