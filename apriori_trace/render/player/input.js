// Keys, clicks and forms, turned into the player's commands.

import { all, saveFile, targetOf } from "./dom.js";
import { fieldsOf } from "./drafts.js";

/** @import { Player } from "./player.js" */

/** @type {Record<string, string>} */
const MOVE_KEYS = {
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "previous",
  PageUp: "previous",
  ArrowDown: "inner",
  ArrowUp: "outer",
  Home: "first",
  End: "last",
};
/** @type {Record<string, string>} */
const COMMAND_KEYS = { " ": "play", p: "present", a: "ask", v: "view", e: "edit", "?": "help" };
const TYPING = "textarea, select, [contenteditable], input:not([type=checkbox], [type=range])";

/** @param {Player} player @param {HTMLElement} root @param {AbortSignal} signal */
export function listen(player, root, signal) {
  document.addEventListener("keydown", (event) => onKey(player, root, event), {
    signal,
    capture: true,
  });
  document.addEventListener("click", (event) => closePopups(root, targetOf(event)), { signal });
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || player.present(false),
    { signal },
  );
  root.addEventListener("click", (event) => onClick(player, event));
  root.addEventListener("submit", (event) => onSubmit(player, event));
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches("[data-speed]"))
      player.setSpeed(+target.value);
  });
}

/** @param {Player} player @param {HTMLElement} root @param {KeyboardEvent} event */
export function onKey(player, root, event) {
  const key = event.key;
  const target = targetOf(event);
  const isBehindDialog = document.querySelector("dialog[open], [role=dialog]");
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (isShortcut || isBehindDialog || target.closest("[role=listbox]")) return;
  if (key === "Escape") {
    if (target.matches("[data-cells] input")) return target.blur();
    closePopups(root, document.body);
    return player.present(false);
  }
  // A clicker must work wherever the focus was left.
  const isClicker = key.startsWith("Page") && !target.matches("textarea");
  const ownsArrows = target.matches("[type=range]:focus-visible") && key in MOVE_KEYS;
  if (!isClicker && (target.closest(TYPING) || ownsArrows)) return;
  if (key === "Enter" && target.matches("tr[data-go]")) return target.click();
  if (key === " " && target.matches(":is(button, summary):focus-visible, input")) return;
  const command = COMMAND_KEYS[key] ?? COMMAND_KEYS[key.toLowerCase()];
  // On a page with no steps, these keys scroll.
  if (key in MOVE_KEYS && !player.canStep())
    return target.closest(".view") ?? all(root, ".view")[0]?.focus();
  if (key in MOVE_KEYS) player.move(MOVE_KEYS[key]);
  else if (/^[1-4]$/.test(key)) player.setGrain(+key);
  else if (command) player.command(command);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Player} player @param {MouseEvent} event */
export function onClick(player, event) {
  const element = targetOf(event).closest("a, button[data-type], button:not(form *), tr[data-go]");
  if (!(element instanceof HTMLElement) || element.matches("[data-edit], [target]")) return;
  event.preventDefault();
  const { go, page, entry, remove, move, grain, side, lang, download, copy, type } =
    element.dataset;
  if (go !== undefined) followLink(player, element, go);
  else if (entry) player.queue.add(() => player.openEntry(entry));
  else if (remove) player.queue.add(() => player.list.remove(remove));
  else if (page) player.openPage(page);
  else if (move) player.move(move);
  else if (grain) player.setGrain(+grain);
  else if (side) player.toggleSide(side);
  else if (lang) player.speak(lang);
  else if (download) player.withFile(download, saveFile);
  else if (copy) player.copyFile(copy);
  else if (type) typeInto(fieldsOf(element.closest("form") ?? element)[0], type);
  else if (element.dataset.do) player.command(element.dataset.do);
  // After a click, Space should play, and not press this button again.
  if (event.detail && !type) element.blur();
  element.closest(".menu, .extras .note")?.removeAttribute("open");
}

/** @param {Player} player @param {HTMLElement} link @param {string} place */
function followLink(player, link, place) {
  const { settings } = link.dataset;
  const change = Object.fromEntries(new URLSearchParams(link.dataset.change));
  if (!place) return player.set(change);
  // A section's tab leads back to what was typed, sorted or filtered there.
  const isOtherTab = link.matches(".stages a") && place !== player.slide?.section;
  const last = isOtherTab ? player.lastPlaceIn(place) : undefined;
  player.follow(last ?? place, {
    settings,
    change,
    arrival: link.matches(".card, div.code > a") ? "jump" : "next",
  });
}

/** @param {Player} player @param {SubmitEvent} event */
function onSubmit(player, event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const [place, { sends }] = [new URLSearchParams(fields).toString(), form.dataset];
  if (sends === "download") player.withFile(place, saveFile);
  else if (sends === "go") player.follow(place);
  else if (sends === "change") player.set(Object.fromEntries(fields));
  else if (button?.name) player.set({ [button.name]: button.value });
  else if (button?.dataset.do) player.command(button.dataset.do);
  else if (button?.dataset.go) {
    const changes = { place: button.dataset.go, grain: null };
    player.queue.add(() => player.live.change().then(() => player.open(changes)));
  }
}

/** @param {HTMLInputElement} field @param {string} word */
function typeInto(field, word) {
  const joint = word === ";" || /(^|\s)$/.test(field.value) ? "" : " ";
  field.value += `${joint}${word} `;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
}

/** @param {HTMLElement} root @param {HTMLElement} clicked */
function closePopups(root, clicked) {
  for (const popup of root.querySelectorAll(".menu[open], .extras .note[open]")) {
    if (!popup.contains(clicked)) popup.removeAttribute("open");
  }
}
