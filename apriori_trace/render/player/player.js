// The player moves between slides. It knows nothing of Apriori.
//
// A place is a query string that says where the user is, and the settings are one that says
// what is being run. The host supplies the slides: the app from its server, a file from itself.
//
// The state changes only in `open`, and only once the host has answered with a slide.

import { pageOf, stateIn } from "./address.js";
import { Bookmarks } from "./bookmarks.js";
import { DataBox } from "./box.js";
import { movesOf } from "./deck.js";
import { Display } from "./display.js";
import { afterPaint, all, copyText } from "./dom.js";
import { Editor } from "./editor.js";
import { listen } from "./input.js";
import { DataList } from "./list.js";
import { LiveFields } from "./live.js";
import { prefer } from "./memory.js";
import { Queue } from "./queue.js";
import { copyLink, copySiteLink } from "./sharing.js";
import { Store } from "./store.js";
import { Theme } from "./theme.js";
import { Notice, Toast } from "./toast.js";
import { OTHER_DATA, settingsIn, Work } from "./work.js";
/** @import { Turn } from "./dials.js" */

export class Player {
  /** @type {Slide | undefined} */
  slide;
  speed = 0;
  direction = "next";
  playTimer = 0;
  problem = ""; // why the latest command failed
  /** @type {Set<string>} With Ask first on, every other step opens on its question. */
  answered = new Set();
  /** @type {Turn | null} The latest turn of a dial. */
  wantedTurn = null;
  /** @type {string | null} Where the user was when they began to turn it. */
  placeBeforeTurns = null;

  /** @param {HTMLElement} root @param {Host} host @param {PlayerState} state */
  constructor(root, host, state) {
    this.root = Object.assign(root, { player: this }); // for the tests, and the browser's console
    this.host = host;
    this.state = state;
    this.toast = new Toast(root);
    this.queue = new Queue(
      (error) => this.report(error),
      () => {
        this.display.repaint();
        this.display.paintNow();
        host.onRest?.();
      },
    );
    const store = new Store(
      () => this.toast.show(this.toast.word("unkept"), 8000),
      () => this.queue.gather(this.refresh),
    );
    this.work = new Work(host, store);
    this.bookmarks = new Bookmarks();
    this.box = new DataBox(root, this);
    this.list = new DataList(root, this);
    this.editor = new Editor(root, this);
    this.live = new LiveFields(root, this);
    this.display = new Display(root, host, this);
    this.theme = new Theme((theme) => {
      root.dataset.theme = theme;
      host.showTheme?.(theme);
      this.display.repaint();
    });
    this.listening = new AbortController();
    listen(this, root, this.listening.signal);
    this.change({}, "return");
  }

  /** @param {unknown} error */
  report(error) {
    console.warn(error);
    this.setPlaying(false);
    this.problem = this.toast.wordsFor(error);
    // Beside fields, a problem stays until it is mended. Elsewhere it is a toast.
    const [box] = all(this.root, "[data-problem]");
    if (box) afterPaint(() => box.scrollIntoView({ block: "nearest" }));
    else this.toast.show(this.problem, 8000);
  }

  /**
   * @param {Partial<PlayerState>} changes @param {Arrival} arrival
   * @param {Change} [change] To the settings on show. The host makes it, or refuses it.
   */
  async open(changes, arrival = "next", change = {}) {
    const [state, old] = [{ ...this.state, ...changes }, this.slide];
    const slide = await this.toast.whileBusy(this.work.fetchSlide(state, change));
    // A refused change leaves the user with the run that they had. A link opens as it is.
    if (slide.refusal && old && !old.refusal && arrival !== "return")
      throw new Notice(slide.refusal);
    if (slide.grain && slide.grain > (state.grain ?? 0)) state.grain = slide.grain;
    // What a tour's stop has opened closes when the user leaves it.
    if (slide.scene !== old?.scene && !changes.side)
      state.side = slide.opens ?? (old?.opens ? "" : state.side);
    if (pageOf(state.back) === slide.page) state.back = "";
    const isElsewhere = slide.section !== old?.section || slide.settings !== old.settings;
    if (arrival === "next" && old && !old.refusal && isElsewhere) arrival = "jump";
    if (arrival !== "turn") this.placeBeforeTurns = null;
    const isNewEntry = arrival === "turn" && state.entry !== this.state.entry;
    this.state = { ...state, place: slide.place, isLink: false };
    [this.slide, this.problem] = [slide, ""];
    this.bookmarks.note(slide, this.dataOnShow());
    this.show(slide, arrival);
    this.host.remember(this.state, slide, isNewEntry ? "jump" : arrival);
    if (arrival !== "turn") afterPaint(() => this.prefetch());
  }

  /** Another tab has changed the list or the answers. */
  refresh = async () => {
    const isSame =
      JSON.stringify(this.work.contextOf(this.state)) === JSON.stringify(this.work.deck.context);
    if (!isSame && !this.work.entryIn(this.state)?.unread) await this.open({}, "turn");
  };

  prefetch() {
    const { state, slide } = this;
    if (slide)
      this.work.deck.prefetch(this.work.contextOf(state), slide, state.grain, this.direction);
  }

  /** @param {Slide} slide @param {Arrival} arrival */
  show(slide, arrival) {
    this.display.show({ slide, state: this.state, isWithheld: this.isWithheld(), arrival });
  }

  isWithheld() {
    return Boolean(this.state.asks && this.slide?.question && !this.answered.has(this.stepName()));
  }

  stepName() {
    return `${settingsIn(this.state)} ${this.slide?.step}`;
  }

  /** A slide that is still on its way may have steps, so a press for it is not dropped. */
  canStep() {
    return this.queue.waiting > 0 || Object.keys(this.slide?.moves ?? {}).length > 0;
  }

  /** @param {string} name */
  move(name) {
    return this.queue.add(async () => {
      const { slide, state } = this;
      if (!slide) return;
      if (name === "next" && this.isWithheld()) {
        this.answered.add(this.stepName());
        return this.show(slide, "next");
      }
      const [place, grain] = slide.zooms[name] ?? [movesOf(slide, state.grain)[name], state.grain];
      if (!place) return this.setPlaying(false);
      if (name === "next" || name === "previous") this.direction = name;
      await this.open({ place, grain }, name === "previous" ? name : "next");
    });
  }

  /** @param {number} grain */
  setGrain(grain) {
    this.queue.add(async () => {
      const place = this.slide?.moves[grain]?.here;
      if (place) await this.open({ place, grain });
    });
  }

  /**
   * @param {string} link
   * @param {{ settings?: string, change?: Change, arrival?: Arrival }} [more]
   */
  follow(link, { settings, change, arrival } = {}) {
    this.queue.add(async () => {
      const [slide, changes] = [this.slide, stateIn(link)];
      if (!slide) return;
      if (pageOf(changes.place) !== slide.page) {
        if (pageOf(changes.place) === "steps") changes.grain = null;
        if (slide.offersWayBack) changes.back = slide.sharedPlace;
        if (slide.page === "learn") changes.tour = slide.lends;
      }
      const other = settings !== undefined && { ...OTHER_DATA, settings };
      await this.open({ ...changes, ...other }, arrival, change);
    });
  }

  /** @param {string} page */
  openPage(page) {
    this.queue.add(() => {
      const last = this.slide?.page !== page && this.lastPlaceIn(page);
      return this.open({ place: last || `page=${page}`, back: "" });
    });
  }

  /** @param {string} name Of a page or a section, or "latest". */
  lastPlaceIn(name) {
    return this.bookmarks.placeIn(name, this.dataOnShow(), settingsIn(this.state));
  }

  dataOnShow() {
    return this.work.entryIn(this.state)?.id ?? this.slide?.source ?? "";
  }

  /** @param {Partial<PlayerState>} changes @param {Arrival} [arrival] */
  change(changes, arrival) {
    return this.queue.add(() => this.open(changes, arrival));
  }

  /** Change the settings from a page that has fields for them, and stay. @param {Change} change */
  set(change) {
    this.queue.add(() => this.open({}, "turn", change));
  }

  /** The same step, if the new run has it. A page that has fields for the settings stays. */
  placeAfterChange() {
    const stays = !this.slide || ["data", "settings"].includes(this.slide.page);
    return (!stays && this.slide?.placeAfterChange) || this.state.place;
  }

  /** A step that one turn takes away may come back with the next. */
  placeWhileTurning() {
    this.placeBeforeTurns ??= this.placeAfterChange();
    return this.placeBeforeTurns;
  }

  /** @param {string} entry */
  openEntry(entry) {
    const place = this.slide?.page === "data" ? "page=data" : this.placeAfterChange();
    return this.open({ ...OTHER_DATA, entry, place });
  }

  /** On the data page, a link may be waiting for this file. @param {File} file */
  async openFile(file) {
    const entry = await this.toast.whileBusy(this.work.entries.addFile(file));
    const isAwaited = this.slide?.page === "data" && this.slide.missing;
    const place = isAwaited ? this.state.place : "page=data";
    await this.open({ ...OTHER_DATA, entry, place, grain: null });
  }

  /** @param {Turn} turn */
  turn(turn) {
    this.wantedTurn = turn;
    this.queue.gather(this.takeTurn);
  }

  /** Of the turns that come while a slide is on its way, only the last one counts. */
  takeTurn = async () => {
    const turn = this.wantedTurn;
    if (!turn) return;
    if ("place" in turn) await this.open(turn, "turn");
    else await this.open({ place: this.placeWhileTurning() }, "turn", { [turn.dial]: turn.to });
  };

  isTurning() {
    return this.queue.gathering.has(this.takeTurn);
  }

  /** @param {string} name */
  command(name) {
    const dialog = this.root.querySelector("dialog");
    /** @type {Record<string, () => unknown>} */
    const commands = {
      play: () => this.setPlaying(!this.playTimer),
      present: () => this.present(!this.root.classList.contains("presenting")),
      ask: () => this.queue.add(() => this.toggleAsking()),
      theme: () => this.theme.toggle(),
      view: () => this.queue.add(() => this.openNextSide()),
      help: () => (dialog?.open ? dialog.close() : dialog?.showModal()),
      link: () => copyLink(this),
      share: () => copySiteLink(this),
      edit: () => this.queue.add(() => this.toggleEditor()),
      empty: () => this.box.empty(),
      clear: () => this.queue.add(() => this.list.clear()),
      again: () => this.queue.add(() => this.startAgain()),
      print: () => print(),
      back: () => this.queue.add(() => this.goBack()),
      settings: () =>
        this.host.toggleSidebar
          ? this.host.toggleSidebar()
          : this.queue.add(() => this.toggleSettingsPage()),
    };
    commands[name]();
  }

  /** The step that is on show has been seen, so the questions begin with the next one. */
  toggleAsking() {
    this.answered = new Set([this.stepName()]);
    prefer("ask", this.state.asks ? "0" : "1");
    return this.open({ asks: !this.state.asks });
  }

  /** @param {string} lang */
  speak(lang) {
    prefer("lang", lang);
    this.change({ lang, langChosen: true });
  }

  /** The editor stands beside a step or the results. From any other page it opens the steps. */
  toggleEditor() {
    if (!this.host.holdFile) return Promise.resolve(); // An exported file cannot mine.
    if (this.editor.table()) return this.open({ edits: !this.state.edits });
    const place = this.lastPlaceIn("steps") ?? "step=prepare";
    return this.open({ edits: true, place, grain: null });
  }

  /** What is still in its fields goes along, and if that is refused, the page stays. */
  async toggleSettingsPage() {
    if (this.slide?.page !== "settings") return this.open({ place: "page=settings" });
    await this.live.change();
    await this.open({ place: this.lastPlaceIn("latest") ?? "step=prepare" });
  }

  /** @param {string} side */
  toggleSide(side) {
    this.queue.add(() => this.open({ side: side === this.state.side ? "" : side }));
  }

  openNextSide() {
    const sides = all(this.root, "[data-side]:enabled").map((button) => button.dataset.side);
    return this.open({ side: sides[sides.indexOf(this.state.side) + 1] ?? "" });
  }

  goBack() {
    const { back } = this.state;
    return this.open({ place: this.lastPlaceIn(pageOf(back)) ?? back });
  }

  async startAgain() {
    if (!confirm(this.toast.word("sure_of_answers"))) return;
    this.work.answers.clear(settingsIn(this.state));
    await this.open({ place: "page=practice&q=1" }, "jump");
  }

  /** @param {boolean} plays */
  setPlaying(plays) {
    clearTimeout(this.playTimer);
    const tick = () => this.move("next").then(() => this.playTimer && this.setPlaying(true));
    const pause = this.slide?.grain ? 1000 : 10000; // A tour's stop takes longer to read than a step.
    this.playTimer = plays && this.canStep() ? setTimeout(tick, pause / 2 ** this.speed) : 0;
    this.root.classList.toggle("playing", Boolean(this.playTimer));
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    if (this.playTimer) this.setPlaying(true);
  }

  /** @param {boolean} presents */
  present(presents) {
    for (const it of [this.root, this.root.parentElement])
      it?.classList.toggle("presenting", presents);
    // Where full screen is refused, as in some frames, the large type still fills the window.
    if (presents) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.display.repaint();
  }

  /** A tour's stop gives the files of its own run. @param {string} place */
  fetchFile(place) {
    const [lent, { grain }] = [this.slide?.lends, this.state];
    const run = typeof lent === "string" && { settings: lent, source: "" };
    const asked = { ...this.work.contextOf(this.state), ...run, place, grain };
    return this.toast.whileBusy(this.work.files.fetchFile(asked));
  }

  /** @param {string} place @param {(file: File) => unknown} use */
  withFile(place, use) {
    this.queue.add(async () => {
      const file = await this.fetchFile(place);
      if (file) await use(file);
    });
  }

  /** @param {string} place */
  copyFile(place) {
    this.copy(new Promise((resolve) => this.withFile(place, (file) => resolve(file.text()))));
  }

  /** @param {string | Promise<string>} text */
  async copy(text) {
    await copyText(text);
    this.toast.show(this.toast.word("copied"));
  }

  stop() {
    this.setPlaying(false);
    this.listening.abort();
  }
}
