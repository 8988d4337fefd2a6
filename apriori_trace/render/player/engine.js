// Python in a worker, as the page sees it: requests, their progress, stopping, and starting again.

import { all, targetOf } from "./dom.js";
import { Stopped } from "./toast.js";

const PATIENCE_MS = 500; // A shorter wait is not shown.

export class Engine {
  /** @type {Map<number, { request: WorkerRequest, resolve: (reply: Reply) => void, reject: (error: Error) => void }>} */
  pending = new Map();
  count = 0;
  /** @type {WorkerMessage} */
  latest = { word: "loading", share: 0 };
  waitingSince = 0;

  /** @param {Plan} plan @param {() => Record<string, string>} words @param {() => boolean} isAwaited Whether the user is waiting. */
  constructor(plan, words, isAwaited) {
    this.plan = plan;
    this.words = words;
    this.isAwaited = isAwaited;
    this.box = all(document, ".status")[0];
    this.worker = this.start();
    this.box.addEventListener("click", (event) => this.onButton(targetOf(event).dataset.word));
    setInterval(() => this.show(), 100);
  }

  start() {
    const { folder, start } = this.plan;
    const worker = new Worker(`${folder}worker.js`, { type: "module" });
    worker.onerror = () => this.hear({ word: "failed" });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.postMessage({ ...start, runtime: new URL(start.runtime, location.href).href });
    this.latest = { word: "loading", share: 0 };
    return worker;
  }

  /** @param {WorkerMessage} message */
  hear(message) {
    if (this.latest.word !== "failed") this.latest = message;
    if (!message.reply) return;
    this.pending.get(message.reply.number)?.resolve(message.reply);
    this.pending.delete(message.reply.number);
  }

  /** @param {Omit<WorkerRequest, "number">} asked @returns {Promise<Reply>} */
  ask(asked) {
    const request = { ...asked, number: ++this.count };
    this.worker.postMessage(request);
    return new Promise((resolve, reject) =>
      this.pending.set(request.number, { request, resolve, reject }),
    );
  }

  /**
   * A worker can only be stopped by ending it. The next one gets the user's file again.
   * @param {string | undefined} word
   */
  async onButton(word) {
    if (!word) return;
    // After the site has been published anew, the files of this page's version are gone.
    if (word === "retry" && (await this.isOutdated())) return location.reload();
    this.worker.terminate();
    this.worker = this.start();
    for (const [number, { request, reject }] of this.pending) {
      if (word === "retry") this.worker.postMessage(request);
      else this.pending.delete(number) && reject(new Stopped(this.words().stopped));
    }
    if (word === "home") location.hash = "page=start";
  }

  async isOutdated() {
    const page = await fetch(location.pathname, { cache: "reload" }).catch(() => null);
    return Boolean(page?.ok) && !(await page?.text())?.includes(this.plan.folder);
  }

  show() {
    const { word, text, share } = this.latest;
    const [words, isWaiting] = [this.words(), this.pending.size > 0 && this.isAwaited()];
    this.waitingSince = isWaiting ? this.waitingSince || performance.now() : 0;
    this.box.hidden = !isWaiting || performance.now() - this.waitingSince < PATIENCE_MS;
    if (this.box.hidden) return;
    const [[label], [bar]] = [all(this.box, "p"), all(this.box, "progress")];
    const hasSlide = Boolean(document.querySelector(".sentence"));
    /** @type {Record<string, boolean>} */
    const offered = {
      retry: word === "failed",
      stop: hasSlide && (word === "working" || word === "failed"),
      home: !hasSlide,
    };
    if (label.textContent !== (text ?? words[word])) label.textContent = text ?? words[word];
    bar.hidden = word === "failed";
    if (share === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", String(share));
    for (const button of all(this.box, "button")) {
      const name = button.dataset.word ?? "";
      if (button.textContent !== words[name]) button.textContent = words[name];
      button.hidden = !offered[name];
    }
  }
}
