// Tell the reader that it is their move: in the tab's title and, if they have asked for it, by a sound or a buzz.

import { HOUR_MS, kept } from "./kept.js";
import { byId, on, page, words } from "./page.js";
import { request } from "./requests.js";

const ASK_EVERY_MS = 5000;
// A tab that was forgotten must not keep its table in the server's memory.
const ASK_FOR_MS = 6 * HOUR_MS;
const QUIET_MS = 2500;
const CHIME_HZ = [660, 880];
const BUZZ_MS = [120, 80, 120];

const title = document.title;
let yours = false;
let quietUntil = 0;
let touched = false;
let audio, asking;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  CHIME_HZ.forEach((frequency, place) => {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    const start = audio.currentTime + place * 0.14;
    volume.gain.setTargetAtTime(0.3, start, 0.005).setTargetAtTime(0, start + 0.03, 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  });
}

const signals = { sound: chime, buzz: () => navigator.vibrate?.(BUZZ_MS) };
const isWanted = (name) => kept(`switch ${name}`) === true;

function note(now) {
  const news = now && !yours && touched && (document.hidden || performance.now() > quietUntil);
  if (news) Object.keys(signals).filter(isWanted).forEach((name) => signals[name]());
  yours = now;
  document.title = now ? `▶ ${words.yourMove} · ${title}` : title;
}

const readPage = () => note(byId("your-move") !== null);

// Whoever has just tapped, or come back to the tab, is looking already.
const hush = () => (quietUntil = performance.now() + QUIET_MS);

// A hidden tab has no stream. Its short requests leave the browser's few connections free.
function askSoon(until, delay) {
  const timer = (asking = setTimeout(async () => {
    const answer = await request("GET", "~/your-move", undefined, { patience: ASK_EVERY_MS }).catch((problem) => problem);
    if (asking !== timer) return;
    if (answer.ok) note(answer.json());
    if (![401, 404].includes(answer.document?.status) && Date.now() < until) askSoon(until, ASK_EVERY_MS);
  }, delay));
}

function followTab() {
  asking = clearTimeout(asking);
  if (document.hidden) return askSoon(Date.now() + ASK_FOR_MS, ASK_EVERY_MS);
  hush();
  readPage();
}

export function tellOfMoves() {
  // A browser lets a page make a sound or buzz only once it has been touched, and Safari only with audio that was woken then.
  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, () => {
      touched = true;
      if (isWanted("sound")) (audio ??= new AudioContext()).resume();
    });
  }
  on("click", "[data-switch]", ({ dataset }) => isWanted(dataset.switch) && signals[dataset.switch]?.());
  for (const type of ["stolik:sending", "stolik:accepted"]) document.addEventListener(type, hush);
  document.addEventListener("stolik:patched", readPage);
  document.addEventListener("visibilitychange", followTab);
  page.buzzes = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
  readPage();
  followTab();
}
