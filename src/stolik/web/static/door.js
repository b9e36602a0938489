// A link's secret is in its fragment, which browsers never send. Show it to the server, and go where that leads.

import { byId, page, pause } from "./page.js";
import { request } from "./requests.js";

function secret() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

function tell(state, text = "") {
  page.door = state;
  byId("door-problem").textContent = text;
}

export async function knock() {
  addEventListener("hashchange", () => location.reload());
  if (!secret()) return tell("shut");
  for (;;) {
    let answer;
    try {
      answer = await request("POST", location.pathname, { secret: secret() }).then((response) => response.json());
    } catch (problem) {
      return tell("shut", problem.message);
    }
    if (answer.url) return location.replace(answer.url);
    if (answer.html) return invite(answer.html);
    tell("waiting");
    await pause(1000);
  }
}

function invite(html) {
  byId("door").innerHTML = html;
  const former = localStorage.getItem(location.pathname);
  if (former) Object.assign(byId("former-seat"), { href: former, hidden: false });
  else document.querySelector("[name=name]").focus();
}
