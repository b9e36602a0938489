// The host's page has no stream, so it asks how the tunnel stands for as long as there is one.

import { morph } from "./morph.js";
import { Problem, request } from "./requests.js";

let timer;

export async function watchTunnel() {
  clearTimeout(timer);
  const box = document.querySelector("[data-watch]");
  if (!box) return;
  try {
    morph(box, (await request("GET", box.dataset.watch)).text());
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
  }
  clearTimeout(timer);
  if (box.querySelector("[data-tunnel]")) timer = setTimeout(watchTunnel, 1000);
}

if (document.querySelector("[data-tunnel]")) watchTunnel();
