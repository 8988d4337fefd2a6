// Short texts that the browser remembers, for this tab or for every visit.

/** @typedef {"sessionStorage" | "localStorage"} Span */

/**
 * A sandboxed frame, such as a notebook's, has no storage.
 * @param {Span} span @param {string} name
 */
export function recall(span, name) {
  try {
    return window[span].getItem(`apriori-trace-${name}`);
  } catch {
    return null;
  }
}

/** @param {Span} span @param {string} name @param {string} text */
export function memorise(span, name, text) {
  try {
    window[span].setItem(`apriori-trace-${name}`, text);
  } catch {}
}

/**
 * For a value that outlasts a reload of this tab.
 * @param {string} name @param {() => unknown} latest It is asked when the page goes.
 * @returns {any} What it was when the page last went, or null.
 */
export function acrossReloads(name, latest) {
  addEventListener("pagehide", () => memorise("sessionStorage", name, JSON.stringify(latest())));
  return JSON.parse(recall("sessionStorage", name) ?? "null");
}

/**
 * The language and Ask first are the user's, and no page of the history has its own.
 * @param {"lang" | "ask"} name @param {string} value
 */
export function prefer(name, value) {
  memorise("localStorage", name, value);
  memorise("sessionStorage", name, value);
}

/**
 * A link that names one wins when it is opened, in its own tab.
 * @param {"lang" | "ask"} name @param {string} link @param {boolean} isOpened
 */
export function preferred(name, link, isOpened) {
  const named = new URLSearchParams(link).get(name);
  if (isOpened && named !== null) memorise("sessionStorage", name, named);
  return recall("sessionStorage", name) ?? recall("localStorage", name) ?? named;
}
