// What a page keeps in the browser, so that it outlives a reload and a closed tab. Each page has names of its own.

export const HOUR_MS = 3_600_000;

const PREFIX = `stolik ${location.pathname} `;
const read = (item) => JSON.parse(localStorage.getItem(item));

export const kept = (name) => read(PREFIX + name)?.value;
export const forget = (name) => localStorage.removeItem(PREFIX + name);

export function keep(name, value, lifetime = 400 * 24 * HOUR_MS) {
  localStorage.setItem(PREFIX + name, JSON.stringify({ value, until: Date.now() + lifetime }));
}

const itemsUnder = (prefix) => Object.keys(localStorage).filter((item) => item.startsWith(prefix));

export const keptUnder = (prefix) => itemsUnder(PREFIX + prefix).map((item) => read(item).value);

for (const item of itemsUnder("stolik ")) {
  if (read(item).until < Date.now()) localStorage.removeItem(item);
}
