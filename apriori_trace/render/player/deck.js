// The slides that the browser holds. It fetches ahead, so that a key press waits for nothing.

/** @import { HostFiles } from "./files.js" */

const MOST_SLIDES = 300;
const BATCH = 8;
const HURRIED_MS = 400;

/** @typedef {Omit<Asked, "place">} Context Everything but the place that a slide depends on. */

export class Deck {
  /** @type {Context} */
  context = {};
  /** @type {Map<string, Slide>} */
  slides = new Map();
  /** @type {{ place: string, done: Promise<void> } | null} */
  fetching = null;
  /** @type {{ slide: Slide, grain: number | null, direction: string, when: number, ahead: number } | null} */
  wanted = null;

  /** @param {HostFiles} files It sees that the host has the user's file. */
  constructor(files) {
    this.files = files;
  }

  /** @param {Context} context */
  use(context) {
    if (JSON.stringify(context) === JSON.stringify(this.context)) return;
    this.context = context;
    this.slides = new Map();
    this.fetching = null;
  }

  /**
   * A change gives a slide with other settings, so that one is not kept.
   * @param {Context} context @param {string} place
   */
  async get(context, place, change = "") {
    this.use(context);
    const slides = this.slides;
    if (change) return (await this.files.fetchSlides({ ...context, place, change }))[0];
    if (!slides.has(place) && this.fetching?.place === place) await this.fetching.done;
    return slides.get(place) ?? (await this.load({ place }))[0];
  }

  /** @param {Asked} asked */
  async load(asked) {
    const slides = this.slides;
    const loaded = await this.files.fetchSlides({ ...this.context, ...asked });
    for (const slide of loaded) if (slide.isReusable) slides.set(slide.place, slide);
    for (const place of slides.keys()) if (slides.size > MOST_SLIDES) slides.delete(place);
    return loaded;
  }

  /**
   * Keep the next and the previous slide in hand. Only someone in a hurry gets whole batches,
   * so a room full of readers costs the server about one slide a step.
   * @param {Context} context @param {Slide} slide @param {number | null} grain
   * @param {string} direction
   */
  prefetch(context, slide, grain, direction) {
    this.use(context);
    const when = performance.now();
    const isHurried = this.wanted && when - this.wanted.when < HURRIED_MS;
    this.wanted = { slide, grain, direction, when, ahead: isHurried ? BATCH : 1 };
    this.fetchWanted();
  }

  fetchWanted() {
    if (this.fetching || !this.wanted) return;
    const { slide, grain, direction, ahead } = this.wanted;
    for (const move of [direction, direction === "next" ? "previous" : "next"]) {
      const batch = move === direction ? ahead : 1;
      const place = this.firstMissing(slide, grain, move, batch);
      if (!place) continue;
      // If it fails, the key press that needs the slide asks again, and reports the error.
      const loading = this.load({ place, grain, move, batch }).catch(() => {});
      const done = loading.then(() => {
        if (this.fetching?.done !== done) return;
        this.fetching = null;
        if (this.slides.has(place)) this.fetchWanted();
      });
      this.fetching = { place, done };
      return;
    }
  }

  /** @param {Slide} slide @param {number | null} grain @param {string} move @param {number} within */
  firstMissing(slide, grain, move, within) {
    for (let ahead = 0; ahead < within; ahead++) {
      const place = movesOf(slide, grain)[move];
      const held = place && this.slides.get(place);
      if (!held) return place;
      slide = held;
    }
    return null;
  }
}

/** @param {Slide} slide @param {number | null} grain @returns {Moves} */
export function movesOf(slide, grain) {
  return slide.moves[String(grain)] ?? slide.moves.any ?? {};
}
