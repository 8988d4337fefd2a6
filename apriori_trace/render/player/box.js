// The box on the data page: typing, pasting, choosing a file and dropping one.

const TYPED = "typed"; // the id under which the locker keeps the box's text
const TYPING_PAUSE_MS = 250;

class DataBox {
  /** @type {HTMLTextAreaElement | null} The box that has been filled. */
  filled = null;
  sum = ""; // of its text
  pause = 0;
  /** @type {File | null | undefined} Text that has been typed and not read. Null if it is blank. */
  unread;

  /** @param {HTMLElement} root @param {Player} player @param {Locker} locker */
  constructor(root, player, locker) {
    this.root = root;
    this.player = player;
    this.locker = locker;
    root.addEventListener("paste", ({ target }) => {
      // A long last line would leave the starts of the lines out of sight.
      if (target === this.box()) afterPaint(() => this.box()?.scrollTo({ left: 0 }));
    });
    root.addEventListener("input", ({ target }) => {
      if (target === this.box()) this.onTyping();
      if (target instanceof HTMLInputElement && target.matches("[data-pick]")) {
        this.bring(target.files?.[0]);
        target.value = "";
      }
    });
    root.addEventListener("dragover", (event) => this.box() && event.preventDefault());
    root.addEventListener("drop", (event) => {
      if (!this.box() || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.bring(event.dataTransfer.files[0]);
    });
  }

  box() {
    return /** @type {HTMLTextAreaElement | null} */ (this.root.querySelector("[data-box]"));
  }

  onTyping() {
    const box = this.box();
    if (!box) return;
    const file = new File([box.value], box.dataset.name ?? "");
    const entry = { id: TYPED, label: "", source: "", sum: "", file };
    this.locker.put(entry);
    clearTimeout(this.pause);
    this.filled = box;
    this.unread = box.value.trim() ? file : null;
    this.pause = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  /** A button does not wait for the pause after typing. */
  read() {
    const file = this.unread;
    clearTimeout(this.pause);
    this.unread = undefined;
    if (file) this.bring(file, true);
    else if (file === null) this.player.amend(async () => this.shown({ source: "" }, ""));
  }

  /** @param {File | undefined} file */
  bring(file, isTyped = false) {
    const most = Number(this.box()?.dataset.most);
    if (!file) return;
    this.player.amend(async () => {
      if (file.size > most) return { megabytes: String(Math.ceil(file.size / 2 ** 20)) };
      const sum = await this.locker.send(file);
      const entry = this.locker.kept.get(TYPED);
      if (entry && isTyped && entry.file === file) await this.locker.put({ ...entry, sum });
      return isTyped ? this.shown({ file: file.name, sum }, sum) : { file: file.name, sum };
    });
  }

  /** @param {Record<string, string>} fields @param {string} sum Of the text that they stand for. */
  shown(fields, sum) {
    this.sum = sum;
    return fields;
  }

  /** Called after each paint. No slide has the box's text, or the list of what is kept. */
  async show() {
    const box = this.box();
    if (!box) return;
    this.list();
    const isCurrent = box === this.filled && box.dataset.box === this.sum;
    if (isCurrent || this.unread !== undefined || this.player.waiting) return;
    [this.filled, this.sum] = [box, box.dataset.box ?? ""];
    await this.locker.open();
    const typed = box.matches("[data-restores]") ? this.locker.kept.get(TYPED) : undefined;
    const shown = this.sum ? await this.locker.fileWith(this.sum) : undefined;
    // A link to someone else's paste must not show ours in its place.
    const draft = !shown && !(this.sum && typed?.sum) ? typed?.file : undefined;
    const text = (await (shown ?? draft)?.text()) ?? "";
    if (this.unread !== undefined) return;
    box.value = text;
    if (draft && text.trim()) this.bring(draft, true);
    if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
    this.list();
  }

  list() {
    const [list] = all(this.root, "[data-kept]");
    const entries = [...this.locker.kept.values()];
    const links = entries
      .filter(({ label }) => label)
      .map(({ label, source }) => {
        const link = Object.assign(document.createElement("a"), { href: "#", textContent: label });
        link.dataset.go = `page=data&source=${encodeURIComponent(source)}`;
        return link;
      });
    list?.replaceChildren(...links);
    list?.parentElement?.toggleAttribute("hidden", !entries.length);
  }

  async clear() {
    const [button] = all(this.root, "[data-sure]");
    if (!confirm(button.dataset.sure)) return;
    await this.locker.remove(() => true);
    await this.player.host.forgetFiles?.();
    [this.locker.lastSent, this.filled, this.unread] = [null, null, undefined];
    this.player.bookmarks.last = {};
    await this.player.open({ settings: "", place: "page=data", setAside: null, back: "" });
  }
}
