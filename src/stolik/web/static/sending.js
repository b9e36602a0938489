// Send what a button or a form stands for: once, with real dice if they are wanted, and say why if it is refused.

import { blameField } from "./faults.js";
import { commandOf, resetForm, textsOf } from "./forms.js";
import { all, ask, byId, holdAll, page, toast } from "./page.js";
import { closePanelsAround, isOn } from "./panels.js";
import { Problem, request } from "./requests.js";

const ROLLS_NOTHING = new Set(["say", "undo", "redo", "amend"]);

export async function telling(work, form) {
  try {
    await work();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    blameField(form, problem);
    toast(problem.message);
  }
}

async function confirmed(question) {
  byId("question-text").textContent = question;
  return (await ask(byId("question"))) === "yes";
}

// The server says which die it needs next, so no rule of any game is repeated here.
async function askFace({ sides, purpose = "" }, faces) {
  const pad = byId("pad");
  byId("pad-sides").textContent = sides;
  byId("pad-purpose").textContent = purpose;
  byId("pad-faces").textContent = faces.join(" · ");
  all("[data-face]", pad).forEach((key) => (key.hidden = sides > 20 || Number(key.value) > sides));
  Object.assign(byId("pad-typed"), { max: sides, value: "" });
  byId("pad-many").hidden = byId("pad-many").disabled = sides <= 20;
  const answer = await ask(pad);
  return Number(answer === "typed" ? byId("pad-typed").value : answer);
}

async function withRealDice(post, command) {
  const dice = [];
  for (;;) {
    try {
      return await post({ ...command, dice });
    } catch (problem) {
      if (!problem.document?.sides) throw problem;
      const face = await askFace(problem.document, dice);
      if (!face) return null;
      dice.push(face);
    }
  }
}

// The server names the open rolls that a command would cancel, and the GM settles them first or agrees.
async function postAskingOfRolls(url, body, agreed) {
  for (;;) {
    try {
      return await request("POST", `${url}?cancels=${agreed.join()}`, body, { retry: true });
    } catch (problem) {
      const rolls = problem.document?.rolls;
      if (!rolls) throw problem;
      const items = Object.values(rolls).map((textContent) => Object.assign(document.createElement("li"), { textContent }));
      byId("rolls-open-list").replaceChildren(...items);
      if ((await ask(byId("rolls-open"))) !== "cancel") return null;
      agreed.push(...Object.keys(rolls));
    }
  }
}

function deliver(source, element) {
  const command = commandOf(element);
  const api = element.dataset.api ?? source.dataset.api;
  if (api) {
    const [method, url] = api.split(" ");
    return request(method, url, Object.keys(command).length ? command : undefined);
  }
  if (isOn("secret") && element.closest("[data-secrecy]") && !ROLLS_NOTHING.has(command.type)) command.secret = true;
  const agreed = [];
  const post = (body) => postAskingOfRolls(source.dataset.to ?? `${page.api}/commands`, body, agreed);
  return isOn("dice") && !ROLLS_NOTHING.has(command.type) ? withRealDice(post, command) : post(command);
}

// Links from the API name the address that phones use; this browser stays on the one that it has.
export function enter(link) {
  const { pathname, hash } = new URL(link);
  location.assign(pathname + hash);
}

export async function goOn(source, response) {
  const then = source.dataset.then;
  if (then === "reload") location.reload();
  else if (then === "enter") enter(await response.json().then((answer) => answer.gm_url ?? answer.url));
  else if (then === "tell") toast(`${source.dataset.tell}\n${(await response.json()).file}`);
}

// `element` is a button that holds its own command, a form's button, or a form.
export async function send(element) {
  const source = element.closest("[data-command]");
  const form = source.matches("form") ? source : null;
  const repeats = "repeat" in source.dataset;
  if (source.hasAttribute("aria-busy")) return;
  if (source.dataset.confirm && !(await confirmed(source.dataset.confirm))) return;
  if (!repeats) {
    source.setAttribute("aria-busy", "true");
    if (!form || !("instant" in form.dataset)) holdAll();
  }
  const texts = form && textsOf(form);
  document.dispatchEvent(new CustomEvent("stolik:sending", { detail: element }));
  await telling(async () => {
    const response = await deliver(source, element);
    if (!response) return;
    if (form && !("keep" in form.dataset)) resetForm(form, texts);
    if (!repeats && !("stay" in source.dataset)) closePanelsAround(element);
    await goOn(source, response);
  }, form);
  if (form?.matches("[data-instant]:not([data-keep])")) form.reset();
  source.removeAttribute("aria-busy");
}
