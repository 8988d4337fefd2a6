// Finding elements, and the few things that the player does outside its own part of the page.

/** @param {ParentNode} parent @param {string} selector */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {Event} event */
export function targetOf(event) {
  return /** @type {HTMLElement} */ (event.target);
}

/**
 * Safari copies only during a click, so a text that is still on its way is given as a promise.
 * @param {string | Promise<string>} text
 */
export async function copyText(text) {
  if (navigator.clipboard?.write) {
    const blob = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
    return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  }
  // A classroom is served over plain HTTP, where there is no navigator.clipboard.
  const box = Object.assign(document.createElement("textarea"), { value: await text });
  document.body.append(box);
  box.select();
  document.execCommand("copy");
  box.remove();
}

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {string} html */
export function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/**
 * The picture that is on show. Another may be waiting behind it.
 * @param {ParentNode} root
 */
export function stageOf(root) {
  return /** @type {HTMLElement} */ (root.querySelector(".stage") ?? root);
}

/** @param {() => void} task */
export function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}

/**
 * A script that did not come is asked for again, a little later.
 * @param {string} src
 */
export function loadScript(src) {
  return new Promise((onload) => {
    const onerror = () => setTimeout(() => onload(loadScript(src)), 5000);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
