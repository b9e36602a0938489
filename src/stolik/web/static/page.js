// What the server says about this page, and the parts of it that every script shares.

export const page = document.body.dataset;
export const words = JSON.parse(page.words);

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const byId = (id) => document.getElementById(id);
export const isShown = (element) => element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function on(type, selector, react) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) react(element, event);
  });
}

export async function busyUntil(element, promise) {
  element.setAttribute("aria-busy", "true");
  const result = await promise;
  element.removeAttribute("aria-busy");
  return result;
}

let toastTimer;

// `content` is a text or an element.
export function toast(content) {
  // Nothing shows above a modal dialog but what is inside it.
  const place = byId("toast");
  (document.querySelector("dialog[open]") ?? document.body).append(place);
  place.style.setProperty("--header", `${byId("top")?.getBoundingClientRect().bottom ?? 0}px`);
  place.replaceChildren(content);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (place.textContent = ""), 3500 + place.innerText.length * 45);
}

// Resolves to the value of the button that closed the dialog, or to "" if it was dismissed.
export function ask(dialog) {
  dialog.returnValue = "";
  steadily(() => dialog.showModal());
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

const STEADY_MS = 350;
const ACTING = "button[data-command], #unsent button, form:is([data-command], [method=dialog]) button:not([type=button])";
const holds = new WeakMap();

export function hold(button) {
  button.setAttribute("aria-disabled", "true");
  clearTimeout(holds.get(button));
  holds.set(button, setTimeout(() => button.removeAttribute("aria-disabled"), STEADY_MS));
}

// The second half of a double tap must not land on whatever comes to be there.
export const holdAll = () => all(ACTING).forEach(hold);

// Make a change, and hold each button that it brought, moved or gave a new meaning: a tap on its way was not meant for it.
export function steadily(change) {
  const before = new Map(all(ACTING).map((button) => [button, signature(button)]));
  change();
  all(ACTING).filter((button) => before.get(button) !== signature(button)).forEach(hold);
}

function signature(button) {
  const { x, y } = button.getBoundingClientRect();
  return [Math.round(x / 8), Math.round(y / 8), button.dataset.command, button.dataset.values, button.dataset.instead].join();
}

export function timeInWords(seconds) {
  return new Date(seconds * 1000).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
}
