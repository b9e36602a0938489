// The notebook's search as its reader types, and the card that greets a seat with the last evening.

import { keep, kept } from "./kept.js";
import { morph } from "./morph.js";
import { byId, isShown, on, page, steadily } from "./page.js";
import { request, telling } from "./requests.js";

const TYPING_MS = 120;
const PLAY_MS = 1000;

let sought = "";
let shown = "";
let timer, asking, due;

const box = () => document.querySelector("#finder input");
const address = () => `~/search?${new URLSearchParams({ q: sought, ...(shown && { hits: shown }) })}`;

// One request at a time, so that answers cannot overtake each other, and a long first one is waited for.
async function ask() {
  due = asking;
  if (asking || !box()) return;
  asking = true;
  const words = sought;
  if (sought) byId("hits").setAttribute("aria-busy", "true");
  await telling(async () => {
    const html = (await request("GET", address())).text();
    if (words && sought && byId("hits")) morph(byId("hits"), html);
  });
  byId("hits")?.removeAttribute("aria-busy");
  asking = false;
  if (due) ask();
}

function askIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(ask, milliseconds);
}

function seek(input) {
  if (input.value.trim() === sought) return;
  [sought, shown] = [input.value.trim(), ""];
  if (sought) askIn(TYPING_MS);
  else byId("hits").replaceChildren();
}

// Half-composed Japanese is not what its writer means yet.
on("input", "#finder input", (input, event) => event.isComposing || seek(input));
on("compositionend", "#finder input", seek);
// Android's keyboards compose every word, in any script.
on("compositionupdate", "#finder input", (input, { data }) => /^[ -\u052f]{2,}$/.test(data) && setTimeout(seek, 0, input));
// The index catches up while the first word is typed.
on("focusin", "#finder input", () => sought || ask());
on("submit", "#finder form", (form, event) => {
  event.preventDefault();
  seek(box());
  if (matchMedia("(pointer: coarse)").matches) box().blur();
});
on("click", "[data-hits]", (button) => {
  shown = button.dataset.hits;
  ask();
});

// Hits follow the table, and are there again on the way back from a page.
document.addEventListener("stolik:patched", () => {
  if (!sought || !box()) return;
  const isNew = !box().value;
  if (isNew) box().value = sought;
  if (isNew || isShown(box())) askIn(isNew ? 0 : PLAY_MS);
});

const evening = () => document.querySelector(".greeting")?.dataset.evening;
const greet = () => (page.greeting = kept("greeted") === evening() ? "hidden" : "shown");

on("click", "[data-greeted]", () => {
  keep("greeted", evening());
  steadily(greet);
});
document.addEventListener("stolik:patching", greet);
greet();
