// Patches new HTML into the document.

const INNERMOST_GROUP = /<g\b(?:[^<]|<(?!\/?g\b))*<\/g>/g;
const shapesOf = new WeakMap();

/** Make `page` hold `html`. Most of that is a board, whose unchanged shapes are not parsed again. */
function patch(page, html) {
  const [before, shapes] = [shapesOf.get(page) ?? [], []];
  const fresh = page.ownerDocument.createElement("template");
  const numbered = (index) => `<g data-shape="${index}"${shapes[index].slice("<g".length)}`;
  fresh.innerHTML = html.replace(INNERMOST_GROUP, (shape) => {
    const index = shapes.push(shape) - 1;
    return shape === before[index] ? `<g data-same="${index}"></g>` : numbered(index);
  });
  morph(page, fresh.content);
  for (const moved of page.querySelectorAll("[data-same]")) moved.outerHTML = numbered(moved.dataset.same);
  shapesOf.set(page, shapes);
}

/** Change `old`'s children into `fresh`'s in place, so that focus, typing and scrolling survive. */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (node.dataset?.same) node.dataset.same === present.dataset?.shape || present.replaceWith(node);
    else if (!sameRole(present, node)) present.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) present.data === node.data || (present.data = node.data);
    else if (node.hasAttribute("data-chart")) return;
    else if (!present.isEqualNode(node) || node.querySelector("input, select") || "form" in node) {
      update(present, node);
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function sameRole(a, b) {
  const key = (node) => node.dataset && (node.dataset.do ?? node.dataset.spot ?? node.dataset.key);
  return a.nodeName === b.nodeName && key(a) === key(b);
}

function update(present, node) {
  const typing = present === present.ownerDocument.activeElement && present.value !== present.defaultValue;
  for (const { name } of [...present.attributes]) {
    if (!node.hasAttribute(name) && name !== "open") present.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (present.getAttribute(name) !== value) present.setAttribute(name, value);
  }
  const chosen = node.selectedIndex;
  morph(present, node);
  if (present.nodeName === "SELECT") present.selectedIndex = chosen;
  if (present.nodeName !== "INPUT" || present.type === "file") return;
  if (present.type === "checkbox") present.checked = node.defaultChecked;
  else if (!typing) present.value = node.defaultValue;
}
