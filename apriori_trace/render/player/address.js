// The address bar and the browser's history. A jump adds an entry, and a step does not.

import { preferred } from "./memory.js";

/** @type {PlayerState} */
const FIRST_STATE = {
  place: "",
  settings: "",
  entry: null,
  exercise: null,
  tour: null,
  lang: "en",
  grain: null,
  side: "",
  asks: false,
  back: "",
  edits: false,
};

/**
 * Take the player's own fields out of a link. What is left is a place.
 * @param {string} query
 * @returns {Partial<PlayerState> & { place: string }}
 */
export function stateIn(query) {
  const fields = new URLSearchParams(query);
  const [side, back] = [fields.get("side"), fields.get("back")];
  return {
    place: withoutFields(query, ["side", "back", "ask", "lang"]),
    ...(side && { side }),
    ...(back && { back }),
  };
}

/**
 * The state that the address stands for. If the user has been there before, as after a reload or
 * Back, the history has more of it than the link.
 * @param {string} link @param {Vocabulary} known @returns {PlayerState}
 */
export function stateAt(link, { settingsFields, languages }) {
  const isLink = !history.state?.place;
  const settings = link.split("&").filter((it) => settingsFields.includes(it.split("=")[0]));
  const linked = { ...stateIn(withoutFields(link, settingsFields)), settings: settings.join("&") };
  const chosen = preferred("lang", link, isLink);
  const spoken = [chosen, navigator.language.split("-")[0]].find((it) =>
    languages.includes(it ?? ""),
  );
  return {
    ...FIRST_STATE,
    ...(isLink ? linked : history.state),
    isLink,
    lang: spoken ?? languages[0],
    langChosen: spoken === chosen,
    asks: (preferred("ask", link, isLink) ?? "0") !== "0",
  };
}

/** @param {string} query @param {string[]} names */
function withoutFields(query, names) {
  return query
    .split("&")
    .filter((field) => !names.includes(field.split("=")[0]))
    .join("&");
}

/** @param {string} place */
export function pageOf(place) {
  return new URLSearchParams(place).get("page") ?? "steps";
}

export class Address {
  link = "";
  isJump = false;
  retry = 0;
  /** @type {PlayerState | null} */
  state = null;
  returns = 0; // presses of Back or Forward whose slides are still to come
  hasReturned = false;

  /**
   * @param {"?" | "#"} start What comes before the fields.
   * @param {() => Promise<void>} onReturn For the Back and Forward buttons.
   */
  constructor(start, onReturn) {
    this.start = start;
    /** @param {PopStateEvent} event */
    const listener = async (event) => {
      event.stopImmediatePropagation(); // Streamlit would run its script for nothing.
      this.returns++;
      await onReturn();
      this.returns--;
      this.isJump = false;
      if (this.hasReturned) this.write();
    };
    addEventListener("popstate", listener, { capture: true });
  }

  /** @param {PlayerState} state @param {Slide} slide @param {Arrival} arrival */
  remember(state, slide, arrival) {
    const fields = [
      slide.settings,
      slide.sharedPlace,
      slide.step && state.side && `side=${encodeURIComponent(state.side)}`,
      state.asks && "ask=1",
      state.back && `back=${encodeURIComponent(state.back)}`,
      state.langChosen && `lang=${state.lang}`,
    ];
    const page = location.href.split(/[?#]/)[0];
    this.link = new URL(page + this.start + fields.filter(Boolean).join("&")).href;
    this.state = state;
    this.isJump ||= arrival === "jump";
    this.hasReturned = arrival === "return";
    this.write();
  }

  // Browsers refuse a long burst of changes to the address, so we try until it holds.
  write() {
    clearTimeout(this.retry);
    if (this.returns) return; // The history is at another entry than the one on show.
    const isWritten =
      location.href === this.link && JSON.stringify(history.state) === JSON.stringify(this.state);
    if (isWritten) this.isJump = false;
    if (isWritten || location.protocol === "about:") return;
    this.retry = setTimeout(() => this.write(), 300);
    try {
      history[this.isJump ? "pushState" : "replaceState"](this.state, "", this.link);
      this.isJump = false;
    } catch {}
  }
}
