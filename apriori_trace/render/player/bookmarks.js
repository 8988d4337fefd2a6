// Where the user last was on each page, and in each section of a page. It outlasts a reload.

class Bookmarks {
  /** @type {Record<string, { settings: string, place: string, placeAfterChange: string }>} */
  marks = JSON.parse(recall("sessionStorage", "bookmarks") ?? "{}");

  constructor() {
    addEventListener("pagehide", () =>
      memorise("sessionStorage", "bookmarks", JSON.stringify(this.marks)),
    );
  }

  /** @param {Slide} slide */
  note({ page, section, settings, place, placeAfterChange }) {
    const mark = { settings, place, placeAfterChange };
    Object.assign(this.marks, { [page]: mark, [section]: mark });
    if (page !== "settings" && page !== "refusal") this.marks.latest = mark;
  }

  /**
   * A question about one run means nothing in another, but a step or a filter has a counterpart.
   * @param {string} name Of a page or a section. @param {string} settings
   */
  placeIn(name, settings) {
    const mark = this.marks[name];
    if (!mark || mark.settings === settings || name === "learn") return mark?.place;
    const staysThere = pageOf(mark.placeAfterChange) === pageOf(mark.place);
    return staysThere || name === "latest" ? mark.placeAfterChange : undefined;
  }

  clear() {
    this.marks = {};
  }
}
