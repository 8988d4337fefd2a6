// Make an element's content match new HTML while touching only what differs,
// so that scroll positions, the focus and the plots stay as they are.

const KEEPERS = ".view, dialog, .menu, .stays";
const FILLED_BY_PLAYER = "[data-entries], [data-cells], [data-problem], [data-refusal]";

/** @param {Element} old @param {Node} fresh */
export function patch(old, fresh) {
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
  const areLive = [old, fresh].every((it) => it.getAttribute("data-sends") === "live");
  if (old.nodeName === "FORM") return areLive || old.isEqualNode(fresh);
  if (old.nodeName === "INPUT" && old.getAttribute("name") !== fresh.getAttribute("name"))
    return false;
  return ["[data-figure]", FILLED_BY_PLAYER].every((it) => old.matches(it) === fresh.matches(it));
}

/** @param {Element} old @param {Element} fresh */
function patchElement(old, fresh) {
  if (old.hasAttribute("data-figure")) {
    for (const name of ["data-figure", "aria-label"])
      old.setAttribute(name, fresh.getAttribute(name) ?? "");
    return;
  }
  if (old.hasAttribute("data-held") || old.isEqualNode(fresh)) return;
  // A view keeps the size that fit.js gave it, and what the user has opened stays open.
  for (const name of old.matches(KEEPERS) && fresh.matches(KEEPERS)
    ? []
    : old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!old.matches(FILLED_BY_PLAYER)) patch(old, fresh);
}
