// Everything that this page asks of the server, but for its stream. A request fails only with a `Problem`.

import { blameField } from "./faults.js";
import { byId, page, toast, words } from "./page.js";

export class Problem extends Error {
  constructor(document, unanswered = false) {
    super(document.fault ?? document.detail ?? document.title);
    this.document = document;
    this.unanswered = unanswered;
  }
}

export async function telling(work, form) {
  try {
    await work();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    blameField(form, problem);
    toast(problem.message);
  }
}

// `crypto.randomUUID` needs a secure context, which a home network is not.
export function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A connection can be cut after the headers too, so an answer counts only once all of it is here.
// A file is left to the browser, which can keep a large one on the disk.
async function wholeAnswer(url, options, asFile) {
  const response = await fetch(url, options);
  const { ok, status, headers } = response;
  if (ok && asFile) return { ok, status, headers, file: await response.blob() };
  const bytes = await response.arrayBuffer();
  const text = () => new TextDecoder().decode(bytes);
  return { ok, status, headers, text, json: () => (headers.get("Content-Type")?.includes("json") ? JSON.parse(text()) : null) };
}

// An address that begins with `~` is under this seat's page, so that one piece of HTML serves every seat.
export async function request(method, url, body, { headers = {}, patience, asFile, stop = new AbortController() } = {}) {
  headers = { ...headers, "Accept-Language": document.documentElement.lang };
  if (page.token) headers.Authorization = `Bearer ${page.token}`;
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const timer = patience && setTimeout(() => stop.abort(), patience);
  const answer = await wholeAnswer(String(url).replace(/^~/, page.seat), { method, headers, body, signal: stop.signal }, asFile).catch(() => null);
  clearTimeout(timer);
  if (answer?.ok) return answer;
  // A proxy or a store that is down may have let the request through. Whatever is not Stolik's own refusal counts as no answer.
  const problem = answer?.json();
  throw new Problem(problem ?? { detail: words.unreachable }, !problem || answer.status > 501);
}

// A campaign or a pack with many pictures takes a while, and must not look as if nothing had been pressed.
export async function fileRequest(...options) {
  const reminder = setInterval(() => toast(words.largeFile), 2000);
  try {
    return await request(...options);
  } finally {
    clearInterval(reminder);
    if (byId("toast").textContent === words.largeFile) byId("toast").textContent = "";
  }
}

export async function download(url) {
  const response = await fileRequest("GET", url, undefined, { asFile: true });
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const link = document.createElement("a");
  link.download = decodeURIComponent(disposition.match(/filename\*=utf-8''([^;]+)/i)?.[1] ?? "") || disposition.match(/filename="([^"]+)"/)?.[1] || "";
  link.href = URL.createObjectURL(response.file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
