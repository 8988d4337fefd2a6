// The address bar and the browser's history. A jump adds an entry, and a step does not.

/**
 * Take the player's own fields out of a link. What is left is a place.
 * @param {string} query
 * @returns {Partial<PlayerState> & { place: string }}
 */
function stateIn(query) {
  const fields = new URLSearchParams(query);
  const [side, back] = [fields.get("side"), fields.get("back")];
  return {
    place: withoutFields(query, ["side", "ask", "back"]),
    ...(side && { side }),
    ...(back && { back }),
    ...(fields.has("ask") && { asks: true }),
  };
}

/**
 * A reload goes on with what no link carries, such as the grain and an exercise's answers.
 * @param {string} link @param {string[]} settingsFields @returns {Partial<PlayerState>}
 */
function stateOnLoad(link, settingsFields) {
  const { place, grain = null, setAside = null } = history.state ?? {};
  const state = stateIn(withoutFields(link, [...settingsFields, "lang"]));
  const langChosen = new URLSearchParams(link).has("lang");
  return { ...state, place: place ?? state.place, grain, setAside, langChosen };
}

/** @param {string} query @param {string[]} names */
function withoutFields(query, names) {
  return query
    .split("&")
    .filter((field) => !names.includes(field.split("=")[0]))
    .join("&");
}

/** @param {string} place */
function pageOf(place) {
  return new URLSearchParams(place).get("page") ?? "steps";
}

class Address {
  link = "";
  isJump = false;
  retry = 0;
  /** @type {PlayerState | null} */
  state = null;

  /**
   * @param {"?" | "#"} start What comes before the fields.
   * @param {(state: PlayerState | null) => void} onReturn For the Back and Forward buttons.
   */
  constructor(start, onReturn) {
    this.start = start;
    /** @param {PopStateEvent} event */
    const listener = (event) => {
      event.stopImmediatePropagation(); // Streamlit would run its script for nothing.
      clearTimeout(this.retry);
      onReturn(event.state);
    };
    addEventListener("popstate", listener, { capture: true });
  }

  /** @param {PlayerState} state @param {Slide} slide @param {Arrival} arrival */
  remember(state, slide, arrival) {
    const fields = [
      state.settings,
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
    // After Back the entry is right already, and the user may have gone back further meanwhile.
    if (arrival !== "return") this.write();
  }

  // Browsers refuse a long burst of changes to the address, so we try until it holds.
  write() {
    clearTimeout(this.retry);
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
