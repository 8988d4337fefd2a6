// The player's commands run one after another, so no press is lost while a slide is on its way.

import { Stopped } from "./toast.js";

export class Queue {
  done = Promise.resolve();
  waiting = 0;
  stops = 0;
  /** @type {Set<() => Promise<void>>} Those that take whatever is latest when their turn comes. */
  gathering = new Set();
  quietFrom = 0;

  /** @param {(error: unknown) => void} onError @param {() => void} onEmpty */
  constructor(onError, onEmpty) {
    this.onError = onError;
    this.onEmpty = onEmpty;
  }

  /** @param {() => Promise<unknown>} task */
  add(task) {
    const stops = this.stops;
    this.waiting++;
    this.done = this.done
      .then(() => stops === this.stops && task())
      .catch((error) => {
        if (error instanceof Stopped) this.dropWaiting();
        this.onError(error);
      })
      .then(() => {
        if (!--this.waiting) this.onEmpty();
      })
      .catch(reportError);
    return this.done;
  }

  /**
   * For typing and dragging. The task runs once for a burst of calls: after a pause in them, or as
   * soon as another command is waiting behind it.
   * @param {() => Promise<void>} task
   */
  gather(task, pause = 0) {
    this.quietFrom = performance.now() + pause;
    if (this.gathering.has(task)) return;
    this.gathering.add(task);
    this.add(async () => {
      while (this.waiting === 1 && performance.now() < this.quietFrom)
        await new Promise((wake) => setTimeout(wake, 10));
      this.gathering.delete(task);
      await task();
    });
  }

  /** What was asked for behind a stopped run would often start it again. */
  dropWaiting() {
    this.stops++;
    this.gathering.clear();
  }
}
