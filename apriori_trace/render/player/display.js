// Puts a slide into the page: its HTML, its size, its motion and its charts.

import { pageOf } from "./address.js";
import { movesOf } from "./deck.js";
import { Dials } from "./dials.js";
import { all } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Fit, overflows, reveal } from "./fit.js";
import { Motion } from "./motion.js";
import { patch } from "./patch.js";
import { Plots } from "./plots.js";
import { listenForPointing } from "./pointing.js";
import { Preloader } from "./preloader.js";

/** @import { Player } from "./player.js" */

/**
 * @typedef {object} Showing
 * @property {Slide} slide
 * @property {PlayerState} state
 * @property {boolean} isWithheld Whether the slide's question is shown in its place.
 * @property {Arrival} arrival
 */

const SCROLLING = ".listing, .view:has(> .panels), .stages, .stack-lines, div.code, .memory";
const PAUSE_MS = 60; // Under a key that is held down, nothing is made ready.

export class Display {
  /** @type {Showing | undefined} */
  showing;
  /** @type {Showing | undefined} */
  painted;
  /** @type {Picture | undefined} */
  picture;
  request = 0;
  scene = "";
  room = "";
  fit = new Fit("");
  pause = 0;

  /** @param {HTMLElement} root @param {Host} host @param {Player} player */
  constructor(root, host, player) {
    this.root = root;
    this.player = player;
    this.motion = new Motion(root);
    this.drafts = new Drafts(root);
    this.plots = new Plots(root, host, (place) => player.follow(place));
    this.preloader = new Preloader(root, this.plots);
    this.dials = new Dials(
      root,
      (turn) => player.turn(turn),
      () => this.repaint(),
    );
    listenForPointing(root);
    new ResizeObserver(([{ contentRect }]) => {
      this.room = `${contentRect.width} ${contentRect.height}`;
      this.repaint();
    }).observe(root);
    addEventListener("beforeprint", () => this.layOutForPaper(true));
    addEventListener("afterprint", () => this.layOutForPaper(false));
    document.fonts.addEventListener("loadingdone", () => {
      this.fit = new Fit("");
      this.repaint();
    });
  }

  /**
   * The browser prints as soon as this returns, so nothing may wait for a frame.
   * @param {boolean} prints
   */
  layOutForPaper(prints) {
    const box = /** @type {HTMLElement} */ (this.root.parentElement);
    if (prints === box.matches(".printing")) return;
    box.classList.toggle("printing", prints);
    box.classList.remove("long");
    this.root.dataset.theme = prints ? "light" : this.player.theme.current();
    this.fit = new Fit("");
    this.repaint();
    this.paintNow();
    box.classList.toggle("long", prints && all(this.root, ".view").some(overflows));
    this.plots.draw();
  }

  /** @param {Showing} showing */
  show(showing) {
    this.showing = showing;
    this.repaint();
  }

  // Presses may come faster than frames. Each is counted, and the latest is painted.
  repaint() {
    this.request ||= requestAnimationFrame(() => this.paintNow());
  }

  paintNow() {
    const { showing, root } = this;
    if (!this.request) return;
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (!showing) return;
    const { slide, isWithheld, arrival } = showing;
    const picture = (isWithheld && slide.question) || slide;
    const moves = picture !== this.picture && slide.page === root.dataset.shows;
    const hadFocus = root.contains(document.activeElement) || opensQuestion(slide);
    this.picture = picture;
    this.motion.stop();
    if (moves) this.motion.around(() => this.paint(showing, picture), arrival === "previous");
    else this.paint(showing, picture);
    this.plots.drawSoon(picture.figures);
    clearTimeout(this.pause);
    if (slide.step && arrival !== "turn")
      this.pause = setTimeout(() => this.prepareNext(showing), PAUSE_MS);
    if (hadFocus && !root.contains(document.activeElement) && !slide.step) focusFirstField(root);
  }

  /** @param {Showing} showing */
  async prepareNext(showing) {
    const [{ slide, state, isWithheld }, { deck }] = [showing, this.player.work];
    await deck.fetching?.done;
    if (showing !== this.showing || this.request || this.preloader.ready) return;
    const next = deck.slides.get(movesOf(slide, state.grain).next ?? "");
    if (isWithheld) return this.preloader.prepare(slide, null);
    if (!next) return;
    const isNew = next.scene !== slide.scene && !state.side && !next.opens;
    const scene = isNew ? this.sceneName(state, next.scene, "picture") : null;
    this.preloader.prepare(next.question ?? next, scene);
  }

  /** @param {PlayerState} state @param {string} scene @param {string} side */
  sceneName(state, scene, side) {
    return [
      scene,
      side,
      state.lang,
      state.edits,
      this.room,
      this.root.matches(".presenting"),
    ].join();
  }

  /** @param {Showing} showing @param {Picture} picture */
  paint(showing, picture) {
    const { root } = this;
    const { slide, state, isWithheld, arrival } = showing;
    const { content, laidOut } = this.preloader.take(picture);
    patch(root, content);
    this.drafts.restore(`${slide.settings} ${slide.place}`, showing !== this.painted);
    this.painted = showing;
    const isOpen = all(root, ".view").some((view) => view.dataset.for === state.side);
    const side = isOpen ? state.side : "picture";
    if (root.lang !== state.lang) root.lang = state.lang; // Setting it restyles everything.
    Object.assign(root.dataset, { step: slide.step, shows: slide.page, open: side });
    delete root.dataset.peek;
    root.classList.toggle("asks", state.asks);
    root.classList.toggle("editing", state.edits && Boolean(this.player.editor.table()));
    root.classList.toggle("withheld", isWithheld);
    this.paintControls(showing, side);
    // While a dial is turned the picture keeps its size, so that the handle stays under the finger.
    if (arrival !== "turn") this.scene = slide.scene;
    if (arrival === "jump" || arrival === "return") this.fit = new Fit("");
    // A longer sentence leaves less room than the picture was made ready for.
    if (laidOut && laidOut.height === laidOut.stage.offsetHeight) this.fit = laidOut.fit;
    const scene = this.sceneName(state, this.scene, side);
    if (scene !== this.fit.scene) this.fit = new Fit(scene);
    const [view] = all(root, side === "code" ? ".beside" : `[data-for=${side}]`);
    if (view) this.fit.apply(view);
    for (const box of all(root, SCROLLING)) reveal(box);
  }

  /** @param {Showing} showing @param {string} side */
  paintControls({ slide, state, isWithheld, arrival }, side) {
    /** @param {string} selector @param {(data: DOMStringMap) => object} properties */
    const set = (selector, properties) => {
      for (const element of all(this.root, selector))
        Object.assign(element, properties(element.dataset));
    };
    /** @type {Moves} */
    const moves = { ...movesOf(slide, state.grain), ...(isWithheld && { next: slide.place }) };
    const origin = pageOf(state.back);
    set("[data-move]", ({ move }) => ({ ariaDisabled: !moves[String(move)] }));
    const lit = Math.min(state.grain ?? 0, all(this.root, "[data-grain]").length);
    set("[data-grain]", ({ grain }) => ({ ariaPressed: Number(grain) === lit }));
    set("[data-side]", (data) => ({ ariaPressed: data.side === side }));
    set(".menu [data-do=ask]", () => ({ ariaPressed: state.asks }));
    set("[data-speed]", () => ({ value: this.player.speed }));
    set("[data-do=back]", (labels) => ({ hidden: !labels[origin], textContent: labels[origin] }));
    if (!this.player.isTurning()) this.dials.show();
    this.player.toast.paint();
    set("[data-problem]", () => ({ textContent: this.player.problem }));
    this.player.live.show(arrival);
    for (const part of [this.player.box, this.player.list, this.player.editor]) part.show();
  }
}

/**
 * On a phone, focusing a field unasked would cover the question with the keyboard.
 * @param {Slide} slide
 */
function opensQuestion(slide) {
  const isQuestion = slide.page === "practice" && slide.offersWayBack;
  const hasMouse = matchMedia("(pointer: fine)").matches;
  return isQuestion && hasMouse && document.activeElement === document.body;
}

/** @param {HTMLElement} root */
function focusFirstField(root) {
  const fields = "input:not([type=hidden], [type=range]), textarea";
  const [field] = all(root, `.panels :is(${fields}), .extras .main`);
  field?.focus({ preventScroll: true });
  const isText = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
  if (isText && field.selectionStart !== null) field.selectionStart = field.value.length;
}
