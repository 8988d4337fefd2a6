// The user's tries at the questions of each exercise. A try is a record of its own, so nothing
// ever rewrites one: not the Back button, and not another tab.

/** @import { Store } from "./store.js" */

export class Answers {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} settings Of the exercise. @returns {Tries[]} */
  records(settings) {
    return this.store.ofKind("tries").filter((record) => record.settings === settings);
  }

  /** @param {string} settings @returns As pages/practice/record.py reads them. */
  of(settings) {
    return JSON.stringify(this.records(settings).flatMap(({ tries }) => tries));
  }

  /** @param {string} settings @param {string} tried As pages/practice/record.py writes it. */
  add(settings, tried) {
    this.store.put({ id: this.store.newId("tries"), settings, tries: [JSON.parse(tried)] });
  }

  /** @param {string} settings */
  clear(settings) {
    this.store.remove(this.records(settings).map(({ id }) => id));
  }
}
