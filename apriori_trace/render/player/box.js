// The box on the data page: typing, pasting, choosing a file and dropping one.

import { afterPaint } from "./dom.js";
import { isTyped } from "./entries.js";
import { TYPING_PAUSE_MS } from "./live.js";
import { OTHER_DATA, USUAL_DATA } from "./work.js";
/** @import { Player } from "./player.js" */

export class DataBox {
  /** @type {string | null} The entry whose text is in the box. With none, typing makes one. */
  entry = null;
  /** @type {HTMLTextAreaElement | null} */
  filled = null;
  /** @type {string | null} What was on show when the box was last filled or read. */
  source = null;
  /** @type {Map<string, string>} By entry, the texts that have been in this box. */
  texts = new Map();

  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
    root.addEventListener("paste", ({ target }) => {
      // A long last line would leave the starts of the lines out of sight.
      if (target === this.box()) afterPaint(() => this.box()?.scrollTo({ left: 0 }));
    });
    root.addEventListener("beforeinput", (event) => {
      // Text that replaces all of the old is other data, and the old stays in the list.
      const box = this.box();
      if (event.target !== box || !box || isUndoing(event)) return;
      const rest = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
      if (!rest.trim()) this.entry = null;
    });
    root.addEventListener("input", (event) => {
      const { target } = event;
      if (target === this.box()) this.onTyping(isUndoing(event));
      if (target instanceof HTMLInputElement && target.matches("[data-pick]")) {
        this.bring(target.files?.[0]);
        target.value = "";
      }
    });
    root.addEventListener("dragover", (event) => this.box() && event.preventDefault());
    root.addEventListener("drop", (event) => {
      if (!this.box() || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.bring(event.dataTransfer.files[0]);
    });
  }

  box() {
    return /** @type {HTMLTextAreaElement | null} */ (this.root.querySelector("[data-box]"));
  }

  onTyping(isUndo = false) {
    const [box, { entries }] = [this.box(), this.player.work];
    if (!box || this.isTooLarge(new Blob([box.value]))) return;
    // Undo, or a paste after a cut, can bring back the text of the entry before.
    const known = [...this.texts].find(([id, text]) => text === box.value && entries.get(id));
    if (known && (isUndo || !this.entry)) this.entry = known[0];
    else if (box.value.trim()) {
      this.entry = entries.type(this.entry, box.dataset.name ?? "", box.value);
      this.texts.set(this.entry, box.value);
    } else {
      if (this.entry && !isUndo) entries.remove(this.entry); // It was deleted letter by letter.
      this.entry = null;
    }
    this.filled = box;
    this.player.queue.gather(this.read, TYPING_PAUSE_MS);
  }

  read = async () => {
    const entry = this.player.work.entries.get(this.entry)?.id ?? null;
    const change = entry ? undefined : USUAL_DATA;
    await this.player.open({ ...OTHER_DATA, entry }, "turn", change);
    this.source = this.player.slide?.source ?? null;
  };

  /** @param {File | undefined} file */
  bring(file) {
    if (file && !this.isTooLarge(file)) this.player.queue.add(() => this.player.openFile(file));
  }

  /** It is never sent, but the host words the refusal. @param {Blob} content */
  isTooLarge({ size }) {
    if (size <= Number(this.box()?.dataset.most)) return false;
    this.player.set({ megabytes: String(Math.ceil(size / 2 ** 20)) });
    return true;
  }

  /** Called after each paint, since no slide has the box's text. */
  async show() {
    const [box, { slide, state }, { entries }] = [this.box(), this.player, this.player.work];
    const isNew = box !== this.filled;
    if (!box || !slide || this.player.queue.waiting || (!isNew && slide.source === this.source))
      return;
    // Text that was typed and never read, as when the page was reloaded at once, comes back.
    const isEmpty = isNew && !slide.ownData && !slide.missing;
    const unread = isEmpty ? entries.all().findLast((it) => it.unread && isTyped(it)) : undefined;
    const entry = unread ?? (slide.ownData ? entries.get(state.entry) : undefined);
    const typed = entry && isTyped(entry) ? entry : undefined;
    const text = (typed && (await (await entries.fileOf(typed))?.text())) ?? "";
    if (this.player.queue.waiting || slide !== this.player.slide) return;
    [this.source, this.entry] = [slide.source, typed?.id ?? null];
    this.filled = box.value === text ? box : this.refill(box, text);
    if (typed && !unread) this.texts.set(typed.id, text);
    if (isNew && matchMedia("(pointer: fine)").matches) this.filled.focus({ preventScroll: true });
    if (unread) this.onTyping();
  }

  /**
   * It is a new element, since Undo would apply the changes of the old text to this one.
   * @param {HTMLTextAreaElement} box @param {string} value
   */
  refill(box, value) {
    const hadFocus = box === document.activeElement;
    const fresh = Object.assign(/** @type {HTMLTextAreaElement} */ (box.cloneNode()), { value });
    box.replaceWith(fresh);
    if (hadFocus) fresh.focus({ preventScroll: true });
    this.texts.clear();
    return fresh;
  }

  /** The text that was in it stays in the list. */
  empty() {
    const box = this.box();
    if (!box) return;
    this.entry = null;
    this.refill(box, "").focus();
    this.onTyping();
  }
}

/** @param {Event} event */
function isUndoing(event) {
  return event instanceof InputEvent && event.inputType.startsWith("history");
}
