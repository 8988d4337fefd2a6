// Where the user last was on each page, and the answers that they gave for each exercise.

class Bookmarks {
  /** @type {Record<string, Slide>} By page. */
  last = {};

  /** @param {Locker} locker */
  constructor(locker) {
    this.locker = locker;
  }

  /** @param {Slide} slide */
  note(slide) {
    this.last[slide.page] = slide;
    // The browser's Back button can lead to a shorter record, which must not replace the whole.
    if (slide.record && slide.record.length > this.recordFor(slide.settings).length)
      this.locker.put({ id: recordId(slide.settings), label: "", source: slide.record, sum: "" });
  }

  /**
   * A question or an answer about one run means nothing in another. A step has a counterpart.
   * @param {string} page @param {string} settings
   */
  placeOn(page, settings) {
    const slide = this.last[page];
    if (slide && (slide.settings === settings || slide.ownSettings !== null)) return slide.place;
    return page === "steps" ? slide?.placeAfterChange : undefined;
  }

  /**
   * @param {Slide} slide
   * @returns Its place with the answers of an earlier visit, if it has none and there are some.
   */
  async resumed(slide) {
    if (slide.record === null) return "";
    await this.locker.open();
    const record = !slide.record && this.recordFor(slide.settings);
    return record ? `${slide.place}&${record}` : "";
  }

  /** @param {string} settings */
  recordFor(settings) {
    return this.locker.kept.get(recordId(settings))?.source ?? "";
  }

  /** @param {string} settings */
  forgetRecord(settings) {
    return this.locker.remove(({ id }) => id === recordId(settings));
  }
}

/** @param {string} settings */
function recordId(settings) {
  return `answers ${settings}`;
}
