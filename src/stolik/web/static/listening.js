// How a page hears of changes: from a stream of events or, where none gets through, by long polling.
// Either calls its `onparts` and `onerror`, and is told to `goOn` once the page has those parts.
// When the other way is to be taken, `stolik:relisten` asks the page to connect again.

import { forget, HOUR_MS, keep, kept } from "./kept.js";
import { all, page } from "./page.js";
import { newKey, request } from "./requests.js";

const TRIAL_MS = 2500;
const STALL_MS = 4000;
const STALLED_FOR_MS = 6 * HOUR_MS;
// A proxy may refuse a longer address. The other parts are simply sent again.
const MOST_DIGESTS = 500;

const tab = newKey();
let polling = kept("polling") === true;
let trial;

const digests = (most) => all("[data-digest]").slice(0, most).map(({ dataset }) => dataset.digest).join(".");

function choose(toPoll) {
  if (toPoll) keep("polling", true);
  else forget("polling");
  if (polling === toPoll) return;
  polling = toPoll;
  document.dispatchEvent(new Event("stolik:relisten"));
}

// A stream always has a first event. If that does not come, a trial that has passed was wrong.
function stalled() {
  keep("stream stalled", true, STALLED_FOR_MS);
  choose(true);
}

function stream(query) {
  query.set("have", digests(MOST_DIGESTS));
  const source = new EventSource(`${page.seat}/stream?${query}`);
  const timer = setTimeout(stalled, STALL_MS);
  const listener = {
    close() {
      clearTimeout(timer);
      source.close();
    },
    goOn() {},
  };
  source.onmessage = ({ data, lastEventId }) => {
    clearTimeout(timer);
    listener.onparts?.(JSON.parse(data), lastEventId);
  };
  source.onerror = () => listener.onerror?.();
  return listener;
}

// Each poll says what the page has, so an answer that is lost loses nothing.
function polls(query) {
  let last = {};
  let stop;
  const listener = {
    close() {
      listener.onparts = listener.onerror = null;
      stop?.abort();
    },
    async goOn() {
      if (stop) return;
      stop = new AbortController();
      const answer = await request("POST", `~/poll?${query}`, { tab, after: last.mark, have: digests() }, { stop }).then((whole) => whole.json()).catch(() => null);
      stop = undefined;
      if (!answer?.parts) return listener.onerror?.();
      last = answer;
      listener.onparts?.(answer.parts, answer.version);
    },
  };
  listener.goOn();
  return listener;
}

export const listen = (query) => (polling ? polls : stream)(query);

// The page's own stream cannot tell, since a proxy that buffers passes an event on when others push it.
export function tryStream() {
  if (trial || kept("stream stalled")) return;
  trial = new EventSource(`${page.seat}/stream?trial=1`);
  const decide = (toPoll) => {
    clearTimeout(timer);
    trial = trial.close();
    choose(toPoll);
  };
  const timer = setTimeout(decide, TRIAL_MS, true);
  trial.onmessage = () => decide(false);
  trial.onerror = () => decide(true);
}
