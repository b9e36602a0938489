// Patch new HTML into the page, keeping the elements that are still there.
// Only attributes are written, so a browser keeps whatever its user has typed or chosen.

const PASSING = ["aria-busy", "aria-disabled", "data-landing", "data-unsaved"];
const KEPT = new Set(["open", "data-open", ...PASSING]);

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function morph(target, html) {
  patchChildren(target, parse(html), target.firstElementChild !== null);
}

// A part comes with a comment in place of each part inside it.
function partKey(node) {
  if (node.nodeType === Node.COMMENT_NODE) return node.data.startsWith("#") ? node.data.slice(1) : undefined;
  return node.dataset?.part;
}

// The nodes under `root` that pass the test, without looking inside them.
function* outermost(root, test) {
  for (const child of root.childNodes) {
    if (test(child)) yield child;
    else yield* outermost(child, test);
  }
}

const partsIn = (root) => new Map([...outermost(root, partKey)].map((node) => [partKey(node), node]));

// A part that is new to the page goes into the hole that its parent has just brought.
export function patchPart(path, html) {
  let node = path.split("/").reduce((around, key) => partsIn(around).get(key), document.body);
  const wanted = parse(html).firstElementChild;
  const inner = partsIn(node);
  const owners = new Map([...inner].map(([key, part]) => [key, ownerOf(part)]));
  if (node.nodeName === wanted.nodeName) patch(node, wanted, true);
  else {
    node.replaceWith(wanted);
    land((node = wanted));
  }
  for (const [key, place] of partsIn(node)) {
    const part = inner.get(key);
    if (part && part !== place) place.replaceWith(owners.get(key) === ownerOf(place) ? part : untouched(part));
  }
}

const ownerOf = (part) => part.parentElement.closest("[data-key]")?.dataset.key;

// What was typed for one character must not turn up in the same part of another's sheet.
function untouched(part) {
  const copy = parse(part.outerHTML);
  for (const element of copy.querySelectorAll("*")) PASSING.forEach((name) => element.removeAttribute(name));
  return copy;
}

function keyOf(node) {
  if (partKey(node)) return `part ${partKey(node)}`;
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const own = node.id || node.dataset.key || node.getAttribute("name") || node.classList[0] || "";
  return `${node.nodeName} ${own}`;
}

// Of several alike, take the one that holds the same form or field.
function takeMatch(candidates, wanted) {
  if (candidates.length > 1 && wanted.querySelector) {
    const markOf = (node) => {
      const inner = outermost(node, (each) => partKey(each) || each.matches?.("[data-key], [name]")).next().value;
      return inner && keyOf(inner);
    };
    const mark = markOf(wanted);
    const index = candidates.findIndex((candidate) => markOf(candidate) === mark);
    if (index >= 0) return candidates.splice(index, 1)[0];
    if (mark) return undefined;
  }
  return candidates.shift();
}

function patchChildren(parent, wanted, animate) {
  const unmatched = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    if (!unmatched.has(key)) unmatched.set(key, []);
    unmatched.get(key).push(child);
  }
  const children = [...wanted.childNodes].map((child) => {
    const match = takeMatch(unmatched.get(keyOf(child)) ?? [], child);
    if (match && !partKey(child)) patch(match, child, animate);
    else if (animate && child.dataset) land(child);
    return match ?? child;
  });
  for (const left of unmatched.values()) left.forEach((child) => child.remove());

  let next = parent.firstChild;
  for (const child of children) {
    // Moving the focused element would end its typing, so the others go round it.
    if (child === next || (child.parentNode === parent && child.contains(document.activeElement))) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function land(element) {
  element.dataset.landing = "";
  setTimeout(() => delete element.dataset.landing, 600);
}

function patch(node, wanted, animate) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  if (node.isEqualNode(wanted)) return;
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && !KEPT.has(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && !KEPT.has(name)) node.setAttribute(name, value);
  }
  if (!node.matches("[data-odds], [data-price], [data-library]")) patchChildren(node, wanted, animate);
}
