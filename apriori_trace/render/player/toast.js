// A short message over the controls. Its words come with each slide, in the slide's language.

import { all } from "./dom.js";

/** An error whose message is for the user. */
export class Notice extends Error {}

/** The user has stopped the work. */
export class Stopped extends Notice {}

/**
 * Its cause is the digest of a file that the host has lost, if that is why it refused.
 * @param {{ notice: string, missing: string }} refusal
 */
export function noticeOf({ notice, missing }) {
  return new Notice(notice, { cause: missing });
}

const SLOW_MS = 400;

export class Toast {
  message = "";
  timer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {string} name */
  word(name) {
    return all(this.root, ".toast")[0]?.dataset[name] ?? "";
  }

  /** @param {unknown} error */
  wordsFor(error) {
    return error instanceof Notice ? error.message : this.word("offline") || String(error);
  }

  /** @param {string} message */
  show(message, duration = 2000) {
    this.message = message;
    clearTimeout(this.timer);
    if (message) this.timer = setTimeout(() => this.show(""), duration);
    this.paint();
  }

  // Before the first slide there is no toast, so the message takes the whole player.
  paint() {
    (this.root.querySelector(".toast") ?? this.root).textContent = this.message;
  }

  /** @template T @param {Promise<T>} work */
  async whileBusy(work) {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.root.classList.add("outdated");
      this.show(this.word("busy"), 60000);
    }, SLOW_MS);
    try {
      return await work;
    } finally {
      this.root.classList.remove("outdated");
      clearTimeout(timer);
      if (isSlow) this.show("");
    }
  }
}
