// The shapes of backdrops, placing zones on them, and what the GM is showing.

import { fitAll } from "./fit.js";
import { keep, kept } from "./kept.js";
import { all, isShown, on, toast } from "./page.js";
import { imageOf, view } from "./pictures.js";

// A picture that is this near the screen's shape is cut to fill it.
const LEAST_FILLED = 0.72;

function measure(box) {
  const { naturalWidth, naturalHeight } = box.querySelector(":scope > img, :scope > button > img") ?? {};
  if (!naturalHeight) return;
  const ratio = naturalWidth / naturalHeight;
  const against = ratio / (innerWidth / innerHeight);
  box.style.setProperty("--ratio", ratio);
  box.style.setProperty("--object-fit", Math.min(against, 1 / against) < LEAST_FILLED ? "contain" : "cover");
}

const measureAll = () => all("[data-ratio]").forEach(measure);

document.addEventListener("load", measureAll, true);
addEventListener("resize", measureAll);

// Zones

const percent = (offset, length) => Math.max(0, Math.min(100, Math.round((100 * offset) / length)));

// The zone whose button is pressed goes where the next tap is.
function arm(scenery, zone) {
  for (const each of all("[data-places]", scenery)) {
    const armed = each.dataset.places === zone && each.getAttribute("aria-pressed") !== "true";
    each.setAttribute("aria-pressed", armed);
    all("[data-zone]", scenery).find(({ dataset }) => dataset.zone === each.dataset.places)?.classList.toggle("armed", armed);
  }
}

on("click", "[data-places]", (button) => {
  arm(button.closest(".scenery"), button.dataset.places);
  button.closest(".scenery").querySelector("[data-placing]").scrollIntoView({ block: "nearest" });
});

on("click", "[data-placing]", (map, { target, clientX, clientY }) => {
  const scenery = map.closest(".scenery");
  const armed = scenery.querySelector("[data-places][aria-pressed=true]");
  if (!armed && target.closest("[data-zone]")) return arm(scenery, target.closest("[data-zone]").dataset.zone);
  const form = armed?.form ?? scenery.querySelector(".new-zone");
  if (!form) return;
  const { left, top, width, height } = map.getBoundingClientRect();
  form.elements.x.value = percent(clientX - left, width);
  form.elements.y.value = percent(clientY - top, height);
  form.dispatchEvent(new Event("change", { bubbles: true }));
  arm(scenery);
  markNewPlaces();
  if (!armed) form.elements.name.focus();
});

function markNewPlaces() {
  for (const mark of all(".new-place")) {
    const { x, y } = mark.closest(".scenery").querySelector(".new-zone")?.elements ?? {};
    mark.hidden = !x || x.value === "null";
    if (!mark.hidden) Object.assign(mark.style, { left: `${x.value}%`, top: `${y.value}%` });
  }
}

document.addEventListener("reset", () => setTimeout(markNewPlaces));

const choiceFor = (marker) => marker.closest(".board").querySelector(`[data-token-of="${CSS.escape(marker.dataset.marker)}"] > input`);
const markChosen = () => all("[data-marker]").forEach((marker) => marker.classList.toggle("chosen", Boolean(choiceFor(marker)?.checked)));

// A face on the map is chosen by a tap, unless somebody from elsewhere is chosen and so is being sent there.
on("click", "button.pin [data-marker]", (marker, event) => {
  const [choice, pin] = [choiceFor(marker), marker.closest(".pin")];
  if (!choice || (pin.form.querySelector(":checked") && !pin.querySelector(".chosen"))) return;
  event.preventDefault();
  choice.checked = choice.defaultChecked || !choice.checked;
  choice.dispatchEvent(new Event("change", { bubbles: true }));
});
on("change", ".board", markChosen);
document.addEventListener("reset", () => setTimeout(markChosen));

// What the GM is showing

const LEAST_ROOM_PX = 110;
const card = () => document.querySelector(".phone .exhibit");
const putAway = () => kept("put away") ?? [];
let announced = card()?.dataset.exhibit;

function followExhibit() {
  const id = card()?.dataset.exhibit;
  for (const each of all(".phone [data-exhibit]")) each.classList.toggle("put-away", putAway().includes(id));
  const enlarged = document.querySelector("#viewer[open] [data-enlarged]");
  if (enlarged && enlarged.dataset.enlarged !== id) enlarged.closest("dialog").close();
  // On another tab, or where an open roll leaves it no room, it shows for a moment, and its chip stays.
  if (id && id !== announced && !putAway().includes(id) && !hasRoom(card())) toast(glimpseOf(card()));
  announced = id;
}

const hasRoom = (exhibit) => isShown(exhibit) && exhibit.closest(".story").clientHeight >= LEAST_ROOM_PX;
const glimpseOf = (exhibit) => exhibit.querySelector("img")?.cloneNode() ?? exhibit.querySelector("h2")?.textContent ?? exhibit.ariaLabel;

function enlarge(exhibit) {
  const [picture, text] = [exhibit.querySelector("[data-enlarge]"), exhibit.querySelector(".exhibit-text")];
  const image = picture && imageOf(picture.dataset.enlarge, "large", exhibit.getAttribute("aria-label"));
  const whole = text ? Object.assign(document.createElement("article"), { className: "stack" }) : image;
  if (text) whole.append(image ?? "", text.firstElementChild.cloneNode(true));
  // A copy must not be taken for the page's own part.
  for (const part of all("[data-part]", whole)) ["data-part", "data-digest"].forEach((name) => part.removeAttribute(name));
  whole.dataset.enlarged = exhibit.dataset.exhibit;
  view(whole);
}

on("click", "[data-exhibit-opener], .exhibit [data-enlarge]", () => enlarge(card()));
on("click", "#toast:has(> .picture)", (glimpse) => {
  glimpse.replaceChildren();
  if (card()) enlarge(card());
});
on("click", "[data-put-away]", () => {
  keep("put away", [...putAway().slice(-20), card().dataset.exhibit]);
  followExhibit();
});

// On the TV a new result has the middle of the stage for a while, as an open roll does, and then gives it back to the picture.

const LIMELIGHT_MS = 12_000;
const resultOnTv = () => document.querySelector(".tv #now .result")?.textContent;
let [result, limelight] = [resultOnTv(), undefined];

function light(isOn) {
  document.body.classList.toggle("limelight", isOn);
  fitAll();
}

function followResult() {
  if (result === resultOnTv()) return;
  result = resultOnTv();
  clearTimeout(limelight);
  limelight = setTimeout(light, LIMELIGHT_MS, false);
  light(result !== undefined);
}

function follow() {
  followResult();
  measureAll();
  markNewPlaces();
  markChosen();
  followExhibit();
}

document.addEventListener("stolik:patching", follow);
follow();
