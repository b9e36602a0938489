// The server names a refused field by its path, such as `lines[0].words`. People know it by its label.

import { isSent } from "./forms.js";
import { all, isShown } from "./page.js";

const pathOf = (field) => field.dataset.list ?? field.name;
const withoutPlaces = (path) => path.replace(/\[[\d.]*\]|\.\d+(?=\.|$)/g, "");

// A path may start below the command, as in an answer's `details`. Rows that were left out have no place in it.
function fieldAt(form, path) {
  const wanted = withoutPlaces(path);
  const sent = all("[data-list], [name]", form).filter(isSent);
  const named = (matches) => sent.filter((field) => matches(withoutPlaces(pathOf(field))));
  const exact = named((name) => name === wanted);
  const alike = exact.length ? exact : named((name) => name.endsWith(`.${wanted}`) || wanted.endsWith(`.${name}`));
  const place = path.match(/\[(\d+)\]/)?.[1];
  const rows = [...new Set(alike.map((field) => field.closest("[data-row]")))].filter(Boolean);
  return alike.find((field) => rows[place]?.contains(field))
    ?? alike.find((field) => pathOf(field) === path.replace(/\[(\d+)\]/g, ".$1"))
    ?? alike[0];
}

function labelOf(field) {
  const legend = field.closest(".chips, .rows")?.querySelector("legend")?.textContent;
  const own = field.getAttribute("aria-label") ?? field.closest("label:not(.chips *)")?.querySelector("span")?.textContent;
  return own?.trim() || legend?.trim() || field.placeholder;
}

// Put the label before what is wrong, and the cursor in the field.
export function blameField(form, problem) {
  const field = problem.document?.field && form && fieldAt(form, problem.document.field);
  if (!field) return;
  const label = labelOf(field);
  if (label) problem.message = `${label}${document.documentElement.lang === "ja" ? "：" : ": "}${problem.message}`;
  if (isShown(field)) field.focus();
}
