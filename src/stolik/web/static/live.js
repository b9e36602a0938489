// Keep a table's page current: its regions from the stream, and the odds on its buttons.

import { commandOf, refreshForms, restoreDrafts } from "./forms.js";
import { morph } from "./morph.js";
import { all, byId, isShown, page, steadily } from "./page.js";
import { restoreSwitches } from "./panels.js";
import { request } from "./requests.js";

const SILENCE_MS = 35_000;
const RECONNECT_MS = 700;
const MOST_ODDS = 40;

const wanted = new URLSearchParams(location.search);
const waiting = [];
let stream, watchdog, oddsTimer, pressTimer;
let version = "";
let pressed = false;

export function fill(target, html) {
  morph(target, html);
  restoreDrafts(target);
  refreshForms(target);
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

async function fetchOdds() {
  if (document.querySelector(".no-odds")) return all("[data-odds]").forEach((slot) => slot.replaceChildren());
  const due = all("[data-odds]")
    .filter((slot) => isShown(slot.parentElement))
    .map((slot) => ({ slot, command: commandOf(slot.closest("button")) }))
    .map((each) => ({ ...each, mark: `${version} ${JSON.stringify(each.command)}` }))
    .filter(({ slot, mark }) => asked.get(slot) !== mark)
    .slice(0, MOST_ODDS);
  if (!due.length) return;
  due.forEach(({ slot, mark }) => asked.set(slot, mark));
  const commands = due.map(({ command }) => command);
  const answers = await request("POST", `${page.seat}/odds`, commands).then((response) => response.json(), () => []);
  steadily(() => due.forEach(({ slot, mark }, index) => asked.get(slot) === mark && morph(slot, answers[index] ?? "")));
  if (due.length === MOST_ODDS) refreshOdds();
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
