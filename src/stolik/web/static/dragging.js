// Putting scenes and acts in order by dragging their rows. The server has written each row's commands.

import { post } from "./outbox.js";
import { all, page } from "./page.js";

let dragged;

const rowAt = (event, selector) => event.target.closest?.(selector);
const unmark = () => all("[data-dropping]").forEach((row) => delete row.dataset.dropping);

function dropAt(event) {
  const row = dragged && rowAt(event, "[data-drop]");
  const commands = row && JSON.parse(row.dataset.drop)[Object.keys(dragged.what)[0]];
  if (!commands || row === dragged.row) return null;
  const { top, height } = row.getBoundingClientRect();
  const lower = event.clientY > top + height / 2;
  const inside = commands[0].before === commands[1].before;
  return { row, side: inside ? "inside" : lower ? "below" : "above", command: { ...commands[Number(lower)], ...dragged.what } };
}

document.addEventListener("dragstart", (event) => {
  const row = rowAt(event, "[data-drag]");
  dragged = row && { row, what: JSON.parse(row.dataset.drag), label: row.querySelector(".clipped").textContent };
  if (!dragged) return;
  event.dataTransfer.effectAllowed = "move";
  // Safari drags nothing that has no data.
  event.dataTransfer.setData("application/x-stolik-row", row.dataset.drag);
});

document.addEventListener("dragover", (event) => {
  if (!dragged) return;
  unmark();
  const drop = dropAt(event);
  if (!drop) return;
  event.preventDefault();
  drop.row.dataset.dropping = drop.side;
});

document.addEventListener("drop", (event) => {
  const drop = dropAt(event);
  if (!drop) return;
  event.preventDefault();
  const gist = JSON.stringify(drop.command);
  post({ url: `${page.api}/commands`, body: drop.command, gist, origin: gist, label: dragged.label, tells: "" });
});

document.addEventListener("dragend", () => {
  dragged = null;
  unmark();
});
