// Keep a table's page current: its parts from the stream, and the odds on its buttons.

import { keepingChoices, restoreDrafts } from "./drafts.js";
import { commandOf, refreshForms } from "./forms.js";
import { morph, patchPart } from "./morph.js";
import { all, isShown, page, steadily } from "./page.js";
import { listen, tryStream } from "./listening.js";
import { request } from "./requests.js";

const SILENCE_MS = 35_000;
const RECONNECT_MS = 700;
const MOST_ODDS = 40;
const ODDS_RETRY_MS = 2000;
const OPEN = "[data-lazy]:is([open], [data-open])";

const wanted = new URLSearchParams(location.search);
const waiting = [];
const expectant = [];
let opened = new Set();
let stream, outgoing, watchdog, oddsTimer, pressTimer;
let version = "";
let pressed = false;

export function fill(target, html) {
  keepingChoices(target, () => morph(target, html));
  restoreDrafts(target);
  refreshForms(target.closest("form") ?? target);
}

// Choose what the server draws for this page: which character, which tab, which search.
export function show(what) {
  for (const [name, value] of Object.entries(what)) {
    if (value) wanted.set(name, value);
    else wanted.delete(name);
  }
  history.replaceState(null, "", `${location.pathname}?${wanted}`.replace(/\?$/, ""));
  return nextDrawing();
}

// Have the server draw the inside of a closed panel or disclosure. Resolves to whether it has come.
export function drawInside(closed) {
  if (opened.has(closed.dataset.key) && !expectant.length) return Promise.resolve(true);
  return nextDrawing(closed);
}

function nextDrawing(opening) {
  return new Promise((resolve) => {
    expectant.push({ opening, resolve });
    connect();
  });
}

const settle = (arrived) => expectant.splice(0).forEach(({ resolve }) => resolve(arrived));

function connect() {
  clearTimeout(watchdog);
  waiting.length = 0;
  // The last stream that was heard stays open until the next one is, or the GM would see this seat leave.
  if (outgoing) stream?.close();
  else outgoing = stream;
  if (outgoing) outgoing.onparts = outgoing.onerror = null;
  if (document.hidden) return disconnect();
  opened = new Set([...all(OPEN), ...expectant.map(({ opening }) => opening)].filter(Boolean).map(({ dataset }) => dataset.key));
  const query = new URLSearchParams(wanted);
  query.set("open", [...opened].join("|"));
  query.set("drawn", page.drawn);
  stream = listen(query);
  stream.onparts = (parts, latest) => {
    if (parts === "reload") return location.reload();
    outgoing = outgoing?.close();
    heard();
    waiting.push(parts);
    patchParts();
    // Odds may change with no change that a part shows.
    if (version !== latest) refreshOdds();
    version = latest;
  };
  stream.onerror = () => lost(RECONNECT_MS);
  watchdog = setTimeout(() => lost(0), SILENCE_MS / 7);
}

// The network may be another than it was, so the way to listen is chosen again.
function reconnect() {
  connect();
  if (!document.hidden) tryStream();
}

function disconnect() {
  outgoing = outgoing?.close();
  stream = stream?.close();
  clearTimeout(watchdog);
  // Their insides have not come, so the next tap must ask again.
  for (const { opening } of expectant) opened.delete(opening?.dataset.key);
  settle(false);
}

function heard() {
  if (page.connection === "lost") refreshOdds();
  page.connection = "live";
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lost(0), SILENCE_MS);
}

function lost(retryAfter) {
  disconnect();
  page.connection = "lost";
  watchdog = setTimeout(reconnect, retryAfter);
}

function patchParts() {
  if (pressed || !waiting.length) return;
  const parts = waiting.splice(0).flatMap(Object.entries);
  if (parts.length) {
    steadily(() => {
      keepingChoices(document.body, () => parts.forEach(([path, html]) => patchPart(path, html)));
      restoreDrafts(document);
      refreshForms(document);
      document.dispatchEvent(new Event("stolik:patching"));
    });
    refreshOdds();
    document.dispatchEvent(new Event("stolik:patched"));
  }
  settle(true);
  // One that was opened while there was no connection.
  if (all(OPEN).some(({ dataset }) => !opened.has(dataset.key))) connect();
  else stream?.goOn();
}

// Nothing changes under a finger that is down.
function press(down, releaseAfter) {
  pressed ||= down;
  clearTimeout(pressTimer);
  pressTimer = setTimeout(() => {
    pressed = false;
    patchParts();
  }, releaseAfter);
}

const asked = new WeakMap();

function refreshOdds() {
  clearTimeout(oddsTimer);
  oddsTimer = setTimeout(fetchOdds, 40);
}

function showAnswer(button, { odds = "", price = "" }) {
  all("[data-odds]", button).forEach((slot) => morph(slot, odds));
  all("[data-price]", button).forEach((slot) => morph(slot, price));
}

// Each button's price, and its odds if it has a place for them.
async function fetchOdds() {
  const priced = page.priced.split(" ");
  const due = [...new Set(all("[data-odds], [data-price]").map((slot) => slot.closest("button")))]
    .filter(isShown)
    .map((button) => ({ button, command: commandOf(button) }))
    .filter(({ button, command }) => priced.includes(command.type) || button.querySelector("[data-odds], .price .cost"))
    .map((each) => ({ ...each, mark: `${version} ${JSON.stringify(each.command)}` }))
    .filter(({ button, mark }) => asked.get(button) !== mark)
    .slice(0, MOST_ODDS);
  if (!due.length) return;
  due.forEach(({ button, mark }) => asked.set(button, mark));
  const commands = due.map(({ command }) => command);
  const answers = await request("POST", `${page.seat}/odds`, commands, { patience: 8000 }).then((answer) => answer.json()).catch(() => null);
  const current = ({ button, mark }) => asked.get(button) === mark;
  steadily(() => due.forEach((each, index) => current(each) && showAnswer(each.button, answers?.[index] ?? {})));
  if (answers) return due.length === MOST_ODDS && refreshOdds();
  // A button must not stay without its price because one request was cut off.
  due.filter(current).forEach(({ button }) => asked.delete(button));
  if (page.connection === "live") setTimeout(refreshOdds, ODDS_RETRY_MS);
}

export function goLive() {
  // A browser allows few connections to one server, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", reconnect);
  document.addEventListener("stolik:relisten", connect);
  addEventListener("online", reconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && reconnect());
  addEventListener("pagehide", disconnect);
  addEventListener("offline", () => lost(RECONNECT_MS));
  document.addEventListener("pointerdown", () => press(true, 800));
  for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, () => press(false, 30));
  for (const type of ["input", "change", "reset", "stolik:shown"]) document.addEventListener(type, refreshOdds);
  reconnect();
}
