// While the user reads one step, the next is made ready, so that a key press has little left to do.
// Its HTML is parsed. If it begins a new scene, its picture is also laid out and its charts are
// drawn, out of sight.

import { all, parsed, stageOf } from "./dom.js";
import { Fit } from "./fit.js";
/** @import { Plots } from "./plots.js" */

/**
 * @typedef {object} Ready
 * @property {Picture} picture
 * @property {DocumentFragment} content
 * @property {{ stage: HTMLElement, fit: Fit, height: number }} [laidOut]
 */

export class Preloader {
  /** @type {Ready | null} */
  ready = null;

  /** @param {HTMLElement} root @param {Plots} plots */
  constructor(root, plots) {
    this.root = root;
    this.plots = plots;
  }

  /** @param {Picture} picture @param {string | null} newScene */
  prepare(picture, newScene) {
    this.ready = { picture, content: parsed(picture.html) };
    if (!newScene) return;
    const stage = /** @type {HTMLElement} */ (stageOf(this.ready.content).cloneNode(true));
    const fit = new Fit(newScene);
    stageOf(this.root).after(stage);
    fit.apply(all(stage, ".view")[0]);
    this.plots.drawIn(stage, picture.figures);
    this.ready.laidOut = { stage, fit, height: stage.offsetHeight };
    stage.classList.add("waiting");
  }

  /**
   * If it is this picture that is laid out, it takes the place of the one on show.
   * @param {Picture} picture @returns {Ready}
   */
  take(picture) {
    const { ready } = this;
    this.ready = null;
    if (ready?.picture === picture) {
      if (ready.laidOut) stageOf(this.root).remove();
      return ready;
    }
    ready?.laidOut?.stage.remove();
    return { picture, content: parsed(picture.html) };
  }
}
