// The field that takes a picture by picking, pasting or dropping, and the viewer that enlarges one.

import { all, ask, byId, isShown, on, page, words } from "./page.js";

const FIELD = ".picture-field";
const MOST_BYTES = 25 * 2 ** 20;

export function imageOf(id, size, alt = "") {
  return Object.assign(new Image(), { className: "picture", alt, src: `${page.seat}/pictures/${encodeURIComponent(id)}?size=${size}` });
}

// For each field, the upload that is under way and how far it is, or why the last one failed.
const uploads = new WeakMap();
const holderOf = (field) => field.querySelector("[name]");

function paint(field) {
  const { request, sent, fault = "" } = uploads.get(field) ?? {};
  const [preview, progress] = [field.querySelector(".picture-preview"), field.querySelector("progress")];
  const [id, old] = [JSON.parse(holderOf(field).value), preview.querySelector("img")];
  if (!id || !old?.src.includes(`/${encodeURIComponent(id)}?`)) {
    old?.remove();
    if (id) preview.prepend(imageOf(id, "small", holderOf(field).getAttribute("aria-label")));
  }
  for (const keys of all("[data-needs-picture]", field.form)) keys.disabled = !id;
  progress.hidden = !request;
  // Once all is sent, nobody knows how long the server will take to scale it.
  if (sent < 1) progress.value = sent;
  else progress.removeAttribute("value");
  field.querySelector(".picture-fault").textContent = fault;
  field.querySelector("[type=file]").setCustomValidity(request ? field.dataset.sending : "");
}

const paintAll = () => all(FIELD).forEach(paint);

function report(field, state) {
  uploads.set(field, state);
  paint(field);
}

function choose(field, id) {
  uploads.get(field)?.request?.abort();
  holderOf(field).value = JSON.stringify(id);
  report(field, {});
  holderOf(field).dispatchEvent(new Event("change", { bubbles: true }));
}

// `fetch` cannot tell how much has been sent.
function upload(field, file) {
  uploads.get(field)?.request?.abort();
  if (file.size > MOST_BYTES) return report(field, { fault: field.dataset.tooLarge });
  const request = new XMLHttpRequest();
  request.open("POST", `${page.api}/pictures`);
  request.responseType = "json";
  request.setRequestHeader("Authorization", `Bearer ${page.token}`);
  request.setRequestHeader("Accept-Language", document.documentElement.lang);
  request.upload.onprogress = ({ loaded, total }) => report(field, { request, sent: loaded / total });
  request.onload = request.onerror = () => {
    if (request.status === 201) choose(field, request.response.id);
    else report(field, { fault: request.response?.detail ?? words.unreachable });
  };
  report(field, { request, sent: 0 });
  request.send(file);
}

// Before the form hears of it, or one that is sent on any change would go without the picture.
document.addEventListener(
  "change",
  (event) => {
    if (!event.target.matches(`${FIELD} [type=file]`)) return;
    event.stopPropagation();
    if (event.target.files.length) upload(event.target.closest(FIELD), event.target.files[0]);
    event.target.value = "";
  },
  true,
);

on("click", "[data-no-picture]", (button) => choose(button.closest(FIELD), null));

// The field in sight that is nearest to where the picture was pasted or dropped.
function fieldNear(element) {
  for (let around = element; around instanceof Element; around = around.parentElement) {
    const field = around.matches(FIELD) ? around : all(FIELD, around).find(isShown);
    if (field) return field;
  }
}

// With no field in sight, the desk opens the one for showing a picture.
const opener = () => document.querySelector("body:not(:has(dialog[open])) [data-opens=pictures]");

function take(element, file) {
  if (fieldNear(element)) return upload(fieldNear(element), file);
  document.addEventListener("stolik:shown", () => fieldNear(document.body) && take(document.body, file), { once: true });
  opener().click();
}

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // A word processor copies a picture of the text along with it.
  const isText = types.includes("text/plain") && event.target.matches?.("textarea, input:not([type])");
  if (!files.length || isText || !(fieldNear(event.target) ?? opener())) return;
  event.preventDefault();
  take(event.target, files[0]);
});

const markTarget = (target) => all(FIELD).forEach((field) => field.classList.toggle("dropping", field === target));

for (const type of ["dragover", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!page.seat || !event.dataTransfer.types.includes("Files") || event.target.matches?.("[data-upload]")) return;
    // The browser would leave the table to open the file.
    event.preventDefault();
    const field = fieldNear(event.target);
    const [file] = event.dataTransfer.files;
    const isPicture = [...event.dataTransfer.items].some((item) => item.type.startsWith("image/"));
    const isTaken = field || (isPicture && opener());
    event.dataTransfer.dropEffect = isTaken ? "copy" : "none";
    markTarget(type === "dragover" && field);
    if (type === "drop" && isTaken && file) take(event.target, file);
  });
}
document.addEventListener("dragleave", () => markTarget());

document.addEventListener("stolik:patching", paintAll);
// A form is reset after its event, and drafts are put back after this script has run.
for (const type of ["reset", "stolik:shown"]) document.addEventListener(type, () => setTimeout(paintAll));
setTimeout(paintAll);

// The viewer

export function view(...content) {
  byId("viewer-body").replaceChildren(...content);
  byId("viewer-body").classList.remove("zoomed");
  if (!byId("viewer").open) ask(byId("viewer"));
}

on("click", "[data-enlarge]:not(.exhibit *)", (button) => view(imageOf(button.dataset.enlarge, "large", button.querySelector("img")?.alt)));

// A tap doubles the picture around the place that was tapped, and another fits it again.
on("click", "#viewer-body > img", (image, { clientX, clientY }) => {
  const body = image.parentElement;
  if (body.classList.toggle("zoomed")) body.scrollTo(clientX * 1.5, clientY * 1.5);
});
