// Everything that this page asks of the server, but for its stream.

import { page, pause, words } from "./page.js";

const RETRIES = 12;

export class Problem extends Error {
  constructor(document) {
    super(document.fault ?? document.detail ?? document.title);
    this.document = document;
  }
}

// `crypto.randomUUID` needs a secure context, which a home network is not.
function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// An address that begins with `~` is under this seat's page, so that one piece of HTML serves every seat.
export async function request(method, url, body, { retry = false } = {}) {
  url = String(url).replace(/^~/, page.seat);
  const headers = { "Accept-Language": document.documentElement.lang };
  if (page.token) headers.Authorization = `Bearer ${page.token}`;
  if (retry) headers["Idempotency-Key"] = newKey();
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  for (let attempt = 0; ; attempt++) {
    const signal = retry ? AbortSignal.timeout?.(8000) : undefined;
    const response = await fetch(url, { method, headers, body, signal }).catch(() => null);
    if (response?.ok) return response;
    // A proxy or a store that is down may have let the command through, so it goes again under the same key.
    const unanswered = !response || [502, 503, 504].includes(response.status);
    if (!unanswered || !retry || attempt === RETRIES) {
      throw new Problem((await response?.json().catch(() => null)) ?? { detail: words.unreachable });
    }
    await pause(1000);
  }
}

export async function download(url) {
  const response = await request("GET", url);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const link = document.createElement("a");
  link.download = decodeURIComponent(disposition.match(/filename\*=utf-8''([^;]+)/i)?.[1] ?? "") || disposition.match(/filename="([^"]+)"/)?.[1] || "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
