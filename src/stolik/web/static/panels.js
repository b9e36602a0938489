// What opens and closes without the server: panels, tabs and switches.

import { saveDraft } from "./drafts.js";
import { refreshForms, setFields } from "./forms.js";
import { keep, kept } from "./kept.js";
import { drawInside } from "./live.js";
import { all, busyUntil, isShown, on, steadily, toast, words } from "./page.js";

const openers = new WeakMap();
const changed = () => document.dispatchEvent(new Event("stolik:shown"));

// The same id may be in several parts, so look outwards from the button.
function nearestPanel(button) {
  for (let around = button.parentElement; around; around = around.parentElement) {
    const panel = all("[data-panel]", around).find(({ dataset }) => dataset.panel === button.dataset.opens);
    if (panel) return panel;
  }
}

async function openPanel(button) {
  const panel = nearestPanel(button);
  if (!panel || button.hasAttribute("aria-busy")) return;
  if ("open" in panel.dataset && !button.dataset.sets) return closePanel(panel);
  if ("lazy" in panel.dataset && !(await busyUntil(button, drawInside(panel)))) return toast(words.unreachable);
  all(".panel[data-open]").filter((other) => !other.contains(panel)).forEach((other) => delete other.dataset.open);
  const scope = panel.closest("form") ?? panel;
  setFields(scope, JSON.parse(button.dataset.sets ?? "{}"));
  refreshForms(scope);
  if (button.dataset.sets) (scope.matches("form") ? [scope] : all("form", scope)).forEach(saveDraft);
  openers.set(panel, button);
  steadily(() => (panel.dataset.open = ""));
  const first = all("input, textarea, button", panel.lastElementChild).find(isShown);
  (first?.matches("input:not([type])[required]") && !first.value ? first : panel).focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
  changed();
}

export function closePanel(panel) {
  const hadFocus = panel.contains(document.activeElement);
  for (const each of [panel, ...all(".panel[data-open]", panel)]) delete each.dataset.open;
  if (hadFocus) openers.get(panel)?.focus({ preventScroll: true });
}

// Gives the function that closes them, since an update may take the element away before that is due.
export function panelsAround(element) {
  const panels = all(".panel[data-open]").filter((panel) => panel.contains(element));
  const dialog = element.closest("dialog");
  return () => {
    panels.reverse().forEach(closePanel);
    dialog?.close();
  };
}

export const closePanelsAround = (element) => panelsAround(element)();

export const topPanel = () => all(".panel[data-open]").filter(isShown).at(-1);

export function showTab(name) {
  const tabs = all("[data-tab]");
  if (!tabs.some((tab) => tab.dataset.tab === name)) return;
  document.body.dataset.view = name;
  markTab();
  changed();
}

// The server always draws the first tab as the open one.
const markTab = () => all("[data-tab]").forEach((tab) => tab.setAttribute("aria-pressed", tab.dataset.tab === document.body.dataset.view));
document.addEventListener("stolik:patching", markTab);

export const isOn = (name) => document.querySelector(`[data-switch="${name}"][aria-pressed="true"]`) !== null;

const switchKey = (button) => `switch ${button.dataset.switch}`;

export function restoreSwitches() {
  for (const button of all("[data-switch]")) button.setAttribute("aria-pressed", kept(switchKey(button)) === true);
}

// Around a risen panel the page is dimmed, and a tap there only closes it.
document.addEventListener(
  "click",
  (event) => {
    const panel = topPanel();
    if (event.target.matches("dialog")) event.target.close();
    if (!panel || !event.detail || event.target.closest("dialog, #unsent") || panel.contains(event.target)) return;
    if (getComputedStyle(panel).position !== "fixed") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.detail === 1) closePanel(panel);
  },
  true,
);

on("click", "[data-opens]", openPanel);
on("click", "[data-close]", (button) => (button.closest(".panel") ? closePanel(button.closest(".panel")) : button.closest("dialog").close()));
on("click", "[data-tab]", (button) => showTab(button.dataset.tab));
on("click", "[data-switch]", (button) => {
  keep(switchKey(button), !isOn(button.dataset.switch));
  restoreSwitches();
  if (isOn(button.dataset.switch)) toast(button.title);
});
// A switch is the same in all of a seat's tabs.
for (const type of ["storage", "pageshow"]) addEventListener(type, restoreSwitches);
document.addEventListener("stolik:patching", restoreSwitches);
document.addEventListener("toggle", changed, true);
on("click", "details[data-lazy]:not([open]) > summary", (summary) => busyUntil(summary, drawInside(summary.parentElement)));
