// After one's own command: go to the question that it raised, or show what came of it if the log is out of sight.

import { all, isShown, toast, words } from "./page.js";
import { showTab } from "./panels.js";
import { request, telling } from "./requests.js";

const FOLLOW_MS = 2500;

let following = null;
let byKeyboard = false;
document.addEventListener("pointerdown", () => (byKeyboard = false));
document.addEventListener("keydown", () => (byKeyboard = true));

document.addEventListener("stolik:sending", ({ detail }) => {
  const known = new Set(all(".roll.yours").map((roll) => roll.dataset.key));
  known.delete(detail.closest(".roll")?.dataset.key);
  following = detail.closest("#chat") ? null : { known, fromAfar: !detail.closest(".roll"), until: performance.now() + FOLLOW_MS };
});

function follow() {
  const roll = following?.until > performance.now() && all(".roll.yours").find(({ dataset }) => !following.known.has(dataset.key));
  if (!roll) return;
  following = null;
  showTab("act");
  roll.scrollIntoView({ block: "nearest" });
  if (byKeyboard && !roll.contains(document.activeElement)) roll.querySelector(".choices button")?.focus();
}

document.addEventListener("stolik:patched", follow);

// Under an open roll, the simulator's search and its suggestions would begin below the pane's edge.
let balancing = null;
document.addEventListener("stolik:patched", () => {
  const stage = document.querySelector(".balance > :is([data-key=running], [data-key=reached])");
  if (stage && stage.dataset.key !== balancing) stage.parentElement.scrollIntoView({ block: "nearest" });
  balancing = stage?.dataset.key;
});

async function showResult(entry) {
  const result = document.createElement("template");
  result.innerHTML = (await request("GET", `~/result/${entry}`)).text();
  if (result.content.firstElementChild) toast(result.content.firstElementChild);
}

document.addEventListener("stolik:accepted", ({ detail: { letter, done } }) => {
  // Real dice or a bad connection may have taken longer than that.
  if (following) following.until = performance.now() + FOLLOW_MS;
  if (following?.fromAfar) follow();
  if (letter.tells === "saved") toast(words.saved);
  else if (letter.tells === "result" && done?.action && !all(".log, .latest").some(isShown)) telling(() => showResult(done.id));
});
