// Make an element's content match new HTML while touching only what differs,
// so that scroll positions, the focus and the plots stay as they are.

/** @param {Element} element @param {string} html */
function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

/** @param {Element} old @param {Node} fresh */
function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const [index, node] of wanted.entries()) {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present instanceof Element && node instanceof Element && isSameKind(present, node)) {
      patchElement(present, node);
    } else if (present instanceof Text && node instanceof Text) {
      if (present.data !== node.data) present.data = node.data;
    } else present.replaceWith(node);
  }
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @param {Element} old @param {Element} fresh */
function isSameKind(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  // A form holds what was typed into it, so another slide's form must be a new one.
  if (old.nodeName === "FORM") return old.isEqualNode(fresh);
  return old.hasAttribute("data-figure") === fresh.hasAttribute("data-figure");
}

/** @param {Element} old @param {Element} fresh */
function patchElement(old, fresh) {
  if (old.hasAttribute("data-figure")) {
    for (const name of ["data-figure", "aria-label"])
      old.setAttribute(name, fresh.getAttribute(name) ?? "");
    return;
  }
  if (old.isEqualNode(fresh)) return;
  const isAnotherList = old.getAttribute("data-list") !== fresh.getAttribute("data-list");
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !(name === "open" && old.nodeName === "DIALOG"))
      old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (isAnotherList) old.scrollTo(0, 0);
}

/**
 * Scroll each list only as far as needed, and only if its lit row is out of sight.
 * @param {HTMLElement} root
 */
function revealCurrent(root) {
  for (const box of all(root, ".scroll, .strip")) {
    const lit = box.querySelector(".current") ?? all(box, "tr.matched").pop();
    if (!lit || !box.offsetParent) continue;
    const outer = box.getBoundingClientRect();
    const inner = lit.getBoundingClientRect();
    const heading = box.querySelector("thead")?.offsetHeight ?? 0;
    if (inner.top < outer.top + heading - 1 || inner.bottom > outer.top + box.clientHeight + 1) {
      box.scrollTop +=
        inner.top - outer.top - heading - Math.max(0, box.clientHeight - inner.height) / 4;
    }
    if (inner.left >= outer.right - 1 || inner.right <= outer.left + 1) {
      box.scrollLeft += inner.left - outer.left - outer.width / 2;
    }
  }
}
