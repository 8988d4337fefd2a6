// Python in a worker, as the page sees it: requests, their progress, stopping, and starting again.

const PATIENCE_MS = 500; // A shorter wait is not shown.

class Engine {
  /** @type {Map<number, { errand: Errand, resolve: (reply: Reply) => void, reject: (error: Error) => void }>} */
  pending = new Map();
  count = 0;
  /** @type {Told} */
  told = { word: "loading", share: 0 };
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
    this.told = { word: "loading", share: 0 };
    return worker;
  }

  /** @param {Told} told */
  hear(told) {
    if (this.told.word !== "failed") this.told = told;
    if (!told.reply) return;
    this.pending.get(told.reply.number)?.resolve(told.reply);
    this.pending.delete(told.reply.number);
  }

  /** @param {Omit<Errand, "number">} wish @returns {Promise<Reply>} */
  ask(wish) {
    const errand = { ...wish, number: ++this.count };
    this.worker.postMessage(errand);
    return new Promise((resolve, reject) =>
      this.pending.set(errand.number, { errand, resolve, reject }),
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
    for (const [number, { errand, reject }] of this.pending) {
      if (word === "retry") this.worker.postMessage(errand);
      else this.pending.delete(number) && reject(new Stopped(this.words().stopped));
    }
    if (word === "home") location.hash = "page=start";
  }

  async isOutdated() {
    const page = await fetch(location.pathname, { cache: "reload" }).catch(() => null);
    return Boolean(page?.ok) && !(await page?.text())?.includes(this.plan.folder);
  }

  show() {
    const { word, text, share } = this.told;
    const [words, isWaiting] = [this.words(), this.pending.size > 0 && this.isAwaited()];
    this.waitingSince = isWaiting ? this.waitingSince || performance.now() : 0;
    this.box.hidden = !isWaiting || performance.now() - this.waitingSince < PATIENCE_MS;
    if (this.box.hidden) return;
    const [[message], [bar]] = [all(this.box, "p"), all(this.box, "progress")];
    const hasSlide = Boolean(document.querySelector(".sentence"));
    /** @type {Record<string, boolean>} */
    const offered = {
      retry: word === "failed",
      stop: hasSlide && (word === "working" || word === "failed"),
      home: !hasSlide,
    };
    if (message.textContent !== (text ?? words[word])) message.textContent = text ?? words[word];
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
