// Keep a table's page current: its regions from the stream, and the odds on its buttons.

import { keepingChoices, restoreDrafts } from "./drafts.js";
import { commandOf, refreshForms } from "./forms.js";
import { morph } from "./morph.js";
import { all, byId, isShown, page, steadily } from "./page.js";
import { restoreSwitches } from "./panels.js";
import { request } from "./requests.js";

const SILENCE_MS = 35_000;
const RECONNECT_MS = 700;
const MOST_ODDS = 40;
const ODDS_RETRY_MS = 2000;

const wanted = new URLSearchParams(location.search);
const waiting = [];
let stream, watchdog, oddsTimer, pressTimer;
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
  connect();
}

function connect() {
  disconnect();
  waiting.length = 0;
  if (document.hidden) return;
  const query = new URLSearchParams(wanted);
  query.set("have", all("[data-digest]").map(({ id, dataset }) => `${id}-${dataset.digest}`).join("."));
  query.set("drawn", page.drawn);
  stream = new EventSource(`${page.seat}/stream?${query}`);
  stream.onmessage = ({ data, lastEventId }) => {
    const regions = JSON.parse(data);
    if (regions === "reload") return location.reload();
    heard();
    waiting.push(...Object.entries(regions));
    patchRegions();
    // Odds may change with no change that a region shows.
    if (version !== lastEventId) refreshOdds();
    version = lastEventId;
  };
  stream.onerror = () => lost(RECONNECT_MS);
  watchdog = setTimeout(() => lost(0), SILENCE_MS / 7);
}

function disconnect() {
  stream?.close();
  clearTimeout(watchdog);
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
  watchdog = setTimeout(connect, retryAfter);
}

function patchRegions() {
  if (pressed || !waiting.length) return;
  const regions = waiting.splice(0);
  steadily(() => {
    for (const [name, [digest, html]] of regions) {
      fill(byId(name), html);
      byId(name).dataset.digest = digest;
    }
    restoreSwitches();
  });
  refreshOdds();
  document.dispatchEvent(new Event("stolik:patched"));
}

// Nothing changes under a finger that is down.
function press(down, releaseAfter) {
  pressed ||= down;
  clearTimeout(pressTimer);
  pressTimer = setTimeout(() => {
    pressed = false;
    patchRegions();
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
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", disconnect);
  addEventListener("offline", () => lost(RECONNECT_MS));
  document.addEventListener("pointerdown", () => press(true, 800));
  for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, () => press(false, 30));
  for (const type of ["input", "change", "reset", "stolik:shown"]) document.addEventListener(type, refreshOdds);
  connect();
}
