// What teaches a newcomer, in the page: a player's three cards, and the GM's next thing to do.
// The body's `data-lessons` is "shown", "hidden" once they are dismissed, or "asked" while their reader has turned to them.

import { keep, kept } from "./kept.js";
import { all, on, page, steadily } from "./page.js";
import { closePanelsAround, showTab } from "./panels.js";

const restore = () => (page.lessons = kept("lessons dismissed") ? "hidden" : "shown");

function turnTo(card) {
  Object.assign(page, { lessons: "asked", lesson: card });
  document.querySelector(".lessons")?.scrollIntoView({ block: "nearest" });
}

const deeds = {
  hide() {
    keep("lessons dismissed", true);
    restore();
  },
  show(button) {
    keep("lessons dismissed", false);
    closePanelsAround(button);
    showTab("act");
    turnTo(1);
  },
  next: () => turnTo((page.lesson % all(".lesson").length) + 1),
};

on("click", "button[data-lessons]", (button) => steadily(() => deeds[button.dataset.lessons](button)));
// What comes of the reader's own move goes before them.
document.addEventListener("stolik:accepted", () => page.lessons === "asked" && steadily(restore));

page.lesson = 1;
restore();
