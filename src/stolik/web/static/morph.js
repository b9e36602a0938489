// Patch new HTML into the page, keeping the elements that are still there.
// Only attributes are written, so a browser keeps whatever its user has typed or chosen.

const KEPT = new Set(["open", "data-open", "aria-busy", "aria-disabled", "data-landing", "data-unsaved"]);

export function morph(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(target, template.content, target.firstElementChild !== null);
}

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const own = node.id || node.dataset.key || node.getAttribute("name") || node.classList[0] || "";
  return `${node.nodeName} ${own}`;
}

// Of several alike, take the one that holds the same form or field.
function takeMatch(candidates, wanted) {
  if (candidates.length > 1 && wanted.querySelector) {
    const markOf = (node) => {
      const inner = node.querySelector("[data-key], [name]");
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
    if (match) patch(match, child, animate);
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
  if (wanted.hasAttribute("data-same") || node.isEqualNode(wanted)) return;
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && !KEPT.has(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && !KEPT.has(name)) node.setAttribute(name, value);
  }
  if (!node.matches("[data-odds], [data-price]")) patchChildren(node, wanted, animate);
}
