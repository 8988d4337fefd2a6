// Where the user last was on each page, and in each section of a page, for each of their data.
// It outlasts a reload.

import { pageOf } from "./address.js";
import { acrossReloads } from "./memory.js";

const FOR_ANY_DATA = ["learn", "latest"];

export class Bookmarks {
  /** @type {Record<string, { settings: string, place: string, placeAfterChange: string }>} */
  marks = acrossReloads("bookmarks", () => this.marks) ?? {};

  /** @param {Slide} slide @param {string} data Its entry, or else its source. */
  note({ page, section, settings, place, placeAfterChange }, data) {
    const names = page === "settings" || page === "refusal" ? [] : [page, section, "latest"];
    for (const name of names)
      this.marks[markName(name, data)] = { settings, place, placeAfterChange };
  }

  /**
   * A question about one run means nothing in another, but a step or a filter has a counterpart.
   * @param {string} name Of a page or a section. @param {string} data @param {string} settings
   */
  placeIn(name, data, settings) {
    const mark = this.marks[markName(name, data)];
    if (!mark || mark.settings === settings || name === "learn") return mark?.place;
    const staysThere = pageOf(mark.placeAfterChange) === pageOf(mark.place);
    return staysThere || name === "latest" ? mark.placeAfterChange : undefined;
  }

  clear() {
    this.marks = {};
  }
}

/** @param {string} name @param {string} data */
function markName(name, data) {
  return FOR_ANY_DATA.includes(name) ? name : `${name} ${data}`;
}
