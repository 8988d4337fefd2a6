// A picture is drawn as large as its room allows. Everything in it is measured in ems, so one
// font size scales it. layout.css says what each arrangement looks like.

import { all } from "./dom.js";

const ARRANGEMENTS = ["wide", "wide short", "wide short tight", "tall short", "tall short tight"];
const SMALLEST_PX = 12;
const SPARE = 0.99; // Letters do not scale quite evenly.

/** The size of one scene. It only ever shrinks, so that the rows stay still from step to step. */
export class Fit {
  arrangement = 0;
  size = 16;
  isNew = true;

  /** @param {string} scene */
  constructor(scene) {
    this.scene = scene;
  }

  /** @param {HTMLElement} view */
  apply(view) {
    const [picture] = all(view, ".panels");
    const show = () => {
      view.dataset.fit = ARRANGEMENTS[this.arrangement];
      view.style.setProperty("--size", `${this.size}px`);
    };
    show();
    if (!this.isNew && !overflows(view)) return;
    picture.setAttribute("style", "width: max-content; min-height: 0");
    const best = this.best(view, picture);
    picture.removeAttribute("style");
    this.arrangement = best.arrangement;
    // Whole pixels let the browser reuse the letters that it has drawn.
    this.size = Math.max(SMALLEST_PX, Math.floor(best.size));
    show();
    // Some browsers round each row up to a whole pixel, and those pixels add up.
    if (!best.scrolls && this.size > SMALLEST_PX && overflows(view)) {
      this.size--;
      show();
    }
    // A lattice that is too wide opens on its middle.
    const hidden = view.querySelector(".lattice") ? view.scrollWidth - view.clientWidth : 0;
    if (this.isNew) view.scrollTo(hidden / 2, 0);
    this.isNew = false;
  }

  /** @param {HTMLElement} view @param {HTMLElement} picture */
  best(view, picture) {
    const first = this.arrangement;
    const style = getComputedStyle(view);
    const usual = parseFloat(style.fontSize);
    const largest = this.isNew ? usual * Number(style.getPropertyValue("--largest")) : this.size;
    let best = { arrangement: first, size: 0, worth: 0, scrolls: false };
    for (let arrangement = first; arrangement < ARRANGEMENTS.length; arrangement++) {
      view.dataset.fit = ARRANGEMENTS[arrangement];
      // The sizes at which the picture would be as wide, and as high, as its view
      const across = (SPARE * this.size * view.clientWidth) / picture.offsetWidth;
      const down = (SPARE * this.size * view.clientHeight) / picture.offsetHeight;
      // What is too long even in the smallest letters has the usual ones, and scrolls.
      const scrolls = down < (Number(style.getPropertyValue("--smallest")) || SMALLEST_PX);
      const size = Math.min(largest, across, scrolls ? usual : down);
      const worth = size * (scrolls ? 0.75 : 1) * (across < SMALLEST_PX ? 0.5 : 1);
      const isLastHope = arrangement === ARRANGEMENTS.length - 1 && best.size < SMALLEST_PX;
      // A later arrangement gives something up, so it must be clearly better.
      if (worth > best.worth * 1.12 || isLastHope) best = { arrangement, size, worth, scrolls };
      if (across >= Math.min(usual * 0.9, largest)) break;
    }
    return best;
  }
}

/** @param {HTMLElement} box */
export function overflows(box) {
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
}

/**
 * Scroll only as far as needed, and only if what the sentence speaks of is out of sight.
 * @param {HTMLElement} box
 */
export function reveal(box) {
  if (!overflows(box)) return;
  const [focus] = all(box, "[data-focus]");
  const lit = (focus ?? box).querySelector(".current, .memory tr.matched") ?? focus;
  if (!lit) return;
  const [outer, inner] = [box.getBoundingClientRect(), lit.getBoundingClientRect()];
  const margin = box.matches(".code") ? box.clientHeight / 4 : 0; // for the lines around it
  // Of a long table in Memory, the start must show, since it says what was looked up.
  const most = box.matches(".memory") ? box.clientHeight : Infinity;
  const height = Math.min(inner.height + 2 * margin, most);
  box.scrollBy(
    shortfall(inner.left - outer.left, inner.width, box.clientWidth),
    shortfall(inner.top - outer.top - margin, height, box.clientHeight),
  );
}

/**
 * How far to scroll along one axis. Something that is larger than the room only has to be in it.
 * @param {number} start @param {number} length @param {number} room
 */
function shortfall(start, length, room) {
  if (length > room) return start > room / 2 || start + length < 0 ? start : 0;
  return start < -1 || start + length > room + 1 ? start - (room - length) / 2 : 0;
}
