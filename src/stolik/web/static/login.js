// A link's secret is in its fragment, which browsers never send. Show it to the server, and go where that leads.

import { restoreDrafts } from "./drafts.js";
import { byId, page, pause } from "./page.js";
import { Problem, request } from "./requests.js";

function secret() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

function tell(state, text = "") {
  page.login = state;
  byId("login-problem").textContent = text;
}

async function offerSeats(reason) {
  tell("shut", reason);
  const answer = await request("GET", "/seats").catch(() => null);
  byId("my-seats").innerHTML = answer?.text().trim() ?? "";
}

// The server forgets a knock that the GM refuses, so only this tab can tell it from a wrong link.
export const noteKnock = (token) => sessionStorage.setItem(`knock ${token}`, location.href);

function shut(problem) {
  const invitation = problem.document.status === 401 && sessionStorage.getItem(`knock ${secret()}`);
  if (!invitation) return offerSeats(problem.message);
  byId("login-again").href = invitation;
  tell("refused");
}

export async function logIn() {
  addEventListener("hashchange", () => location.reload());
  if (!secret()) return offerSeats();
  const former = localStorage.getItem(location.pathname)?.split("/").pop();
  for (; ; await pause(1000)) {
    try {
      const answer = (await request("POST", location.pathname, { secret: secret(), former }, { patience: 8000 })).json();
      if (answer?.url) return location.replace(answer.url);
      if (answer?.html) return invite(answer.html);
      tell("waiting");
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (!problem.unanswered) return shut(problem);
      tell("lost");
    }
  }
}

function invite(html) {
  byId("login").innerHTML = html;
  restoreDrafts(byId("login"));
  if (!byId("former-seat") && !byId("seats-away")) document.querySelector("[name=name]").focus();
}
