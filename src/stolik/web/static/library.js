// The library on a table's page. It is in the store, so the page asks for it apart from its stream.

import { outfit } from "./abilities.js";
import { submit } from "./forms.js";
import { fill, show } from "./live.js";
import { all, on, page, steadily, toast } from "./page.js";
import { showTab } from "./panels.js";
import { request, telling } from "./requests.js";

const asked = new WeakMap();

function load(list) {
  const asking = { address: list.dataset.library };
  asked.set(list, asking);
  list.setAttribute("aria-busy", "true");
  telling(async () => {
    try {
      const answer = await request("GET", asking.address, undefined, { patience: 30_000 });
      if (asked.get(list) === asking) steadily(() => fill(list, answer.text()));
    } finally {
      if (asked.get(list) === asking) list.removeAttribute("aria-busy");
    }
  });
}

export function loadLibrary() {
  all("[data-library]").filter((list) => asked.get(list)?.address !== list.dataset.library).forEach(load);
}

// After a request to the library, which says what came of it.
export function tellOfLibrary({ said }) {
  toast(said);
  all("[data-library]").forEach(load);
}

document.addEventListener("stolik:patched", loadLibrary);
document.addEventListener("stolik:accepted", ({ detail: { letter, done } }) => letter.url === "~/library" && tellOfLibrary(done));

// A new scene opens at once, since its foes, backdrop and handouts are added there.
document.addEventListener("stolik:accepted", ({ detail: { letter, done } }) => {
  const prep = document.querySelector("[data-to-new-scene]");
  if (letter.body.type !== "prepare-scene" || !prep) return;
  const { view, ...what } = JSON.parse(prep.dataset.toNewScene);
  showTab(view);
  show({ ...what, scene: done.action });
});

// The GM's lists narrow as the words are typed.

const TYPING_MS = 300;
let typing;

function narrow(input, event) {
  clearTimeout(typing);
  if (!event.isComposing) typing = setTimeout(() => input.isConnected && submit(input.form), TYPING_MS);
}
for (const type of ["input", "compositionend"]) on(type, ":is(.shelf, .scene-list) > .search > input", narrow);

// A player who has just made a character is offered whatever the GM has opened.

const readyDraft = () => all("[data-ability]").map(({ dataset }) => JSON.parse(dataset.ability)).find(({ view }) => view === "ready");

let making;

function offerOutfit() {
  const draft = making?.hasItems && readyDraft();
  if (!draft || draft.piece === making.former) return;
  making = undefined;
  outfit(draft);
}

document.addEventListener("stolik:sending", ({ detail }) => {
  making = detail.closest("[data-panel=new-character]") ? { former: readyDraft()?.piece } : undefined;
});
document.addEventListener("stolik:accepted", () => {
  const made = making;
  if (!made) return;
  telling(async () => {
    made.hasItems = (await request("GET", `${page.api}/library`)).json().items.length > 0;
    offerOutfit();
  });
});
document.addEventListener("stolik:patched", offerOutfit);
