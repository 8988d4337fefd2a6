// Motion shows cause. Each chip comes from where it was, or out of its itemset's parents, and a
// deleted one falls away. Going back plays the same in reverse. The page is already complete when
// the motion starts, so no press waits for it.

import { all, stageOf } from "./dom.js";

const TIMING = { duration: 240, easing: "ease-in-out" };
const FALLEN = { translate: "0 3em", opacity: 0 };
const AT_REST = { translate: "0 0", opacity: 1, scale: 1 };

/**
 * @typedef {object} Spot Where a chip is.
 * @property {HTMLElement} chip
 * @property {DOMRect} box
 * @property {string} key Its itemset and its item.
 * @property {string[]} parents The keys that it may have come out of.
 * @property {boolean} falls
 */

export class Motion {
  reduced = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Animation[]} */
  running = [];
  /** @type {HTMLElement[]} Copies of chips that are no longer in the page. */
  ghosts = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  stop() {
    for (const animation of this.running.splice(0)) animation.cancel();
    for (const ghost of this.ghosts.splice(0)) ghost.remove();
  }

  /**
   * @param {() => void} change It changes the page.
   * @param {boolean} isBackwards
   */
  around(change, isBackwards) {
    if (this.reduced.matches) return change();
    // The change reuses elements, so a chip that may become a ghost is copied first.
    const origin = this.root.getBoundingClientRect();
    const before = this.spots().map((spot) =>
      isBackwards || spot.falls ? { ...spot, chip: copyOf(spot.chip, origin) } : spot,
    );
    const ticked = isBackwards
      ? all(stageOf(this.root), ".new").map((it) => copyOf(it, origin))
      : [];
    change();
    if (isBackwards) this.backwards(this.spots(), before, ticked);
    else this.forwards(before, this.spots());
  }

  /** @param {Spot[]} earlier @param {Spot[]} later */
  forwards(earlier, later) {
    for (const spot of later) {
      const origin = originOf(spot, earlier) ?? nearest(spot, later, spot.parents);
      if (origin && !isAt(origin, spot)) this.animate(spot.chip, [shift(spot, origin), AT_REST]);
    }
    for (const spot of fallen(earlier, later)) this.animateGhost(spot.chip, FALLEN);
    for (const dot of all(stageOf(this.root), ".new")) this.animate(dot, [{ scale: 0 }, AT_REST]);
    for (const number of all(stageOf(this.root), ".number > .matched"))
      this.animate(number, [{ translate: "0 0.6em", opacity: 0.3 }, AT_REST]);
  }

  /** @param {Spot[]} earlier @param {Spot[]} later @param {HTMLElement[]} ticked */
  backwards(earlier, later, ticked) {
    for (const spot of later) {
      const origin = originOf(spot, earlier);
      if (!origin || isAt(origin, spot)) continue;
      const isSource = origin.key !== spot.key || later.some((other) => isAt(other, origin));
      if (isSource) this.animateGhost(spot.chip, { ...shift(spot, origin), opacity: 0.3 });
      else this.animate(origin.chip, [shift(origin, spot), AT_REST]);
    }
    for (const spot of fallen(earlier, later)) this.animate(spot.chip, [FALLEN, AT_REST]);
    for (const dot of ticked) this.animateGhost(dot, { scale: 0 });
  }

  /** @returns {Spot[]} */
  spots() {
    return all(stageOf(this.root), ".chip[data-key], [data-key] > .chip").flatMap((chip) => {
      const box = chip.getBoundingClientRect();
      const owner = /** @type {HTMLElement} */ (chip.closest("[data-key]"));
      const { key, parents, falls } = owner.dataset;
      /** @param {string} [itemset] */
      const keyIn = (itemset) => `${itemset} ${chip.dataset.item}`;
      const sources = parents?.split(" ").map(keyIn) ?? [];
      return box.width ? { chip, box, key: keyIn(key), parents: sources, falls: falls === "" } : [];
    });
  }

  /** @param {HTMLElement} element @param {Keyframe[]} frames */
  animate(element, frames) {
    const animation = element.animate(frames, TIMING);
    this.running.push(animation);
    return animation;
  }

  /** @param {HTMLElement} ghost @param {Keyframe} end */
  animateGhost(ghost, end) {
    this.ghosts.push(this.root.appendChild(ghost));
    this.animate(ghost, [AT_REST, end]).onfinish = () => ghost.remove();
  }
}

/** @param {Spot} spot @param {Spot[]} earlier */
function originOf(spot, earlier) {
  return nearest(spot, earlier, [spot.key]) ?? nearest(spot, earlier, spot.parents);
}

/** @param {Spot} spot @param {Spot[]} others @param {string[]} keys */
function nearest(spot, others, keys) {
  /** @param {Spot} other */
  const distance = ({ box }) => Math.hypot(box.x - spot.box.x, box.y - spot.box.y);
  const matching = others.filter(({ key }) => keys.includes(key));
  return matching.sort((one, other) => distance(one) - distance(other)).at(0);
}

/** @param {Spot[]} earlier @param {Spot[]} later */
function fallen(earlier, later) {
  return earlier.filter(({ falls, key }) => falls && !later.some((spot) => spot.key === key));
}

/** @param {Spot} one @param {Spot} other */
function isAt(one, other) {
  return Math.abs(one.box.x - other.box.x) + Math.abs(one.box.y - other.box.y) < 2;
}

/** @param {Spot} from @param {Spot} to */
function shift(from, to) {
  return { translate: `${to.box.x - from.box.x}px ${to.box.y - from.box.y}px` };
}

/**
 * A copy that looks the same and stands in the same spot, outside the picture.
 * @param {HTMLElement} element @param {DOMRect} origin The player's box.
 */
function copyOf(element, origin) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  copy.classList.add("ghost");
  copy.ariaHidden = "true";
  copy.style.cssText = `left:${x - origin.x}px; top:${y - origin.y}px; width:${width}px; height:${height}px`;
  copy.style.fontSize = getComputedStyle(element).fontSize;
  return copy;
}
