// Sliders, the timeline, and the line that a counter must reach. Each is a range input, so the
// keyboard works too. The line's input is hidden, and follows its handle.

import { all, targetOf } from "./dom.js";

/** @typedef {{ place: string } | { dial: string, to: string }} Turn */

export class Dials {
  /** @type {HTMLInputElement | null} patch.js leaves it alone until it is let go. */
  held = null;

  /** @param {HTMLElement} root @param {(turn: Turn) => void} turn @param {() => void} repaint */
  constructor(root, turn, repaint) {
    this.root = root;
    this.turn = turn;
    this.repaint = repaint;
    root.addEventListener("pointerdown", (event) => this.grab(event));
    root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.dataset.dial) this.read(target);
    });
  }

  /** @param {PointerEvent} event */
  grab(event) {
    const target = targetOf(event);
    const handle = target.matches(".line")
      ? target.closest("table")?.querySelector(".drags")
      : target.closest(".drags");
    const input = handle?.previousElementSibling ?? target;
    if (!(input instanceof HTMLInputElement && input.dataset.dial)) return;
    const holding = new AbortController();
    const letGo = () => {
      holding.abort();
      this.held = null;
      input.removeAttribute("data-held");
      setTimeout(() => input.blur()); // After a drag, the arrow keys are for stepping again.
      this.repaint();
    };
    this.held = input;
    input.setAttribute("data-held", "");
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, letGo, { signal: holding.signal });
    if (handle) this.drag(input, event, holding.signal);
  }

  /** @param {HTMLInputElement} input @param {PointerEvent} start @param {AbortSignal} signal */
  drag(input, start, signal) {
    const track = /** @type {HTMLElement} */ (input.parentElement);
    const isUpright = track.matches(".upright");
    const length = isUpright ? track.offsetHeight : track.offsetWidth;
    const [first, span] = [input.valueAsNumber, Number(input.max) - Number(input.min)];
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      const distance = isUpright ? start.clientY - clientY : clientX - start.clientX;
      const before = input.value;
      input.valueAsNumber = first + (distance / length) * span;
      if (input.value !== before) this.read(input);
    };
    start.preventDefault();
    this.root.setPointerCapture(start.pointerId); // The handle itself may be redrawn.
    addEventListener("pointermove", follow, { signal });
  }

  /** @param {HTMLInputElement} input */
  read(input) {
    const { dial = "", stops } = input.dataset;
    if (!stops) return this.turn({ dial, to: input.value });
    const [value, old] = [input.valueAsNumber, Number(input.defaultValue)];
    /** @type {[number, string][]} */
    const known = JSON.parse(stops);
    // A key press must reach the next stop, however far away that is.
    const ahead = this.held ? known : known.filter(([at]) => (at - old) * (value - old) > 0);
    const [stop] = ahead.sort(([a], [b]) => Math.abs(a - value) - Math.abs(b - value));
    if (stop) this.turn({ place: stop[1] });
    else input.value = input.defaultValue;
  }

  /** An input that has been moved no longer follows its value in the HTML by itself. */
  show() {
    for (const input of /** @type {HTMLInputElement[]} */ (all(this.root, "[data-dial]")))
      if (input !== this.held) input.value = input.defaultValue;
  }
}
