// What the user has made: their settings, their data and their answers. A request takes what it
// needs from here, and what is new in its slide is kept here.

import { pageOf } from "./address.js";
import { Answers } from "./answers.js";
import { Deck } from "./deck.js";
import { Entries } from "./entries.js";
import { HostFiles } from "./files.js";
/** @import { Context } from "./deck.js" */
/** @import { Store } from "./store.js" */

/** Choosing data is a change to the user's own settings, whatever was on show. */
export const OTHER_DATA = { entry: null, exercise: null, tour: null, back: "" };
export const USUAL_DATA = { source: "data=weather.nominal" };
const PAGES_OF_A_RUN = ["steps", "results", "practice", "settings"];

/**
 * An exercise and a tour lend their settings, and the user's own stay as they are underneath.
 * @param {PlayerState} state @returns The field that has the settings on show.
 */
function ownerIn(state) {
  if (state.tour !== null) return "tour";
  return state.exercise === null ? "settings" : "exercise";
}

/** @param {PlayerState} state */
export function settingsIn(state) {
  return state[ownerIn(state)] ?? "";
}

export class Work {
  /** @param {Host} host @param {Store} store */
  constructor(host, store) {
    this.host = host;
    this.store = store;
    this.files = new HostFiles(host, (digest) => this.entries.fileWith(digest));
    this.entries = new Entries(store, this.files);
    this.answers = new Answers(store);
    this.deck = new Deck(this.files);
  }

  /** @param {PlayerState} state */
  entryIn(state) {
    return ownerIn(state) === "settings" ? this.entries.get(state.entry) : undefined;
  }

  /** @param {PlayerState} state @returns {Context} */
  contextOf(state) {
    const [{ lang, asks, side }, settings] = [state, settingsIn(state)];
    const tries = pageOf(state.place) === "practice" ? this.answers.of(settings) : "";
    const entry = this.entryIn(state);
    // An entry has no link until it has been read, and so no data to replace that of the settings.
    return { settings, source: entry?.link ? entry.source : "", lang, asks, side, tries };
  }

  /**
   * It gives `state` the slide's settings and entry, and keeps what the user has just made.
   * @param {PlayerState} state @param {Change} change
   */
  async fetchSlide(state, change) {
    if (!PAGES_OF_A_RUN.includes(pageOf(state.place))) state.tour = null;
    if (this.host.holdFile) await this.store.open(); // An exported file keeps nothing.
    const [entry, context] = [this.entryIn(state), this.contextOf(state)];
    const fields = new URLSearchParams({ ...(await this.entries.sendUnread(entry)), ...change });
    const slide = await this.deck.get(context, state.place, fields.toString());
    if (slide.refusal) return slide;
    if (slide.ownData) state.tour = state.exercise = null; // What was lent has been edited.
    if (ownerIn(state) === "settings") {
      const isNew = Boolean(state.isLink || fields.toString());
      state.entry = await this.entries.take(slide, entry, isNew);
    }
    state[ownerIn(state)] = slide.settings;
    if (slide.tried) this.answers.add(slide.settings, slide.tried);
    const isExercise = slide.page === "practice" && slide.lends !== null;
    if (isExercise) Object.assign(state, { exercise: slide.lends, tour: null });
    // Only now may it be known whose answers, or whose text, belong to the slide.
    const known = this.contextOf({ ...state, place: slide.place });
    const lacksTries = !slide.tried && known.tries !== context.tries;
    const lacksText = known.source && known.source !== slide.source && !slide.missing;
    return isExercise || lacksTries || lacksText ? this.deck.get(known, slide.place) : slide;
  }
}
