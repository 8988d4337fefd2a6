// Fields that take effect as they are changed, while they stay on the screen. Those of a live form
// change the settings. Those in a table go into the place.

import { all } from "./dom.js";
import { Stopped } from "./toast.js";
import { OTHER_DATA } from "./work.js";

/** @import { Player } from "./player.js" */

const LIVE = "[data-sends=live] :is(input, select), .table td > input";
export const TYPING_PAUSE_MS = 250;

export class LiveFields {
  /** @type {Change} What has been changed, and not accepted yet. */
  unsent = {};
  /** @type {HTMLInputElement | null} */
  lastTyped = null;

  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
    for (const type of ["input", "change"])
      root.addEventListener(type, (event) => {
        const field = /** @type {HTMLInputElement} */ (event.target);
        if (field.matches(LIVE)) this.onChange(field, type === "change");
      });
  }

  /** @param {HTMLInputElement} field @param {boolean} isFinished */
  onChange(field, isFinished) {
    const isText = field.type === "text";
    if (!isFinished) [this.unsent[field.name], this.lastTyped] = [valueOfField(field), field];
    // Each change on the page of settings is mined, which half a number should not be.
    const waitsForEnd = isText && this.player.slide?.page === "settings";
    if (isFinished !== waitsForEnd) return;
    const pause = isText && !isFinished ? TYPING_PAUSE_MS : 0;
    this.player.queue.gather(field.form ? this.change : this.amend, pause);
  }

  /** One by one, so that a field that is refused does not hold back the others. */
  change = async () => {
    let refusal;
    for (const [name, value] of Object.entries(this.unsent)) {
      const isText = all(this.root, `[data-sends=live] [type=text][name=${name}]`).length > 0;
      // A text that is refused stays, to be mended. A tick or a choice goes back.
      if (!isText) delete this.unsent[name];
      try {
        await this.player.open(name === "source" ? OTHER_DATA : {}, "turn", { [name]: value });
        if (this.unsent[name] === value) delete this.unsent[name];
      } catch (error) {
        if (error instanceof Stopped) throw error;
        refusal ??= error;
      }
    }
    if (refusal) throw refusal;
  };

  amend = () => {
    const place = new URLSearchParams(this.player.state.place);
    for (const [name, value] of Object.entries(this.unsent)) place.set(name, value);
    this.unsent = {};
    return this.player.open({ place: place.toString() }, "turn");
  };

  /**
   * Called after each paint. A field that has been changed no longer follows its HTML by itself.
   * @param {Arrival} arrival
   */
  show(arrival) {
    const { queue, problem } = this.player;
    if (queue.waiting) return;
    const field = this.lastTyped;
    const typing = field?.type === "text" && field === document.activeElement ? field : null;
    for (const name in this.unsent) if (!problem && name !== typing?.name) delete this.unsent[name];
    for (const it of /** @type {HTMLInputElement[]} */ (all(this.root, LIVE))) {
      if (it.name in this.unsent || (it === typing && arrival === "turn")) continue;
      if (it.type === "text") it.value = it.defaultValue;
      else if (it instanceof HTMLSelectElement)
        for (const option of it.options) option.selected = option.defaultSelected;
      else it.checked = it.defaultChecked;
    }
  }
}

/**
 * Boxes with one name give the values of all that are ticked.
 * @param {HTMLInputElement} field
 */
function valueOfField(field) {
  if (field.type !== "checkbox" || !field.form) return field.value;
  return new FormData(field.form).getAll(field.name).join() || "none";
}
