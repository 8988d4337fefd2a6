// The player moves between slides. It knows nothing of Apriori.
//
// A place is a query string that says where the user is, and the settings are one that says
// what is being run. The host supplies the slides: the app from its server, a file from itself.

/** @type {PlayerState} */
const FIRST_STATE = {
  place: "",
  settings: "",
  lang: "en",
  grain: null,
  side: "",
  asks: false,
  back: "",
  setAside: null,
};

class Player {
  /** @type {Slide | undefined} */
  slide;
  speed = 0;
  direction = "next";
  playTimer = 0;
  queue = Promise.resolve();
  waiting = 0; // commands in the queue
  /** @type {Set<string>} With Ask first on, every other step opens on its question. */
  answered = new Set();
  /** @type {Turn | null} The latest turn of a dial, until it is taken up. */
  wantedTurn = null;
  /** @type {string | null} Where the user was when they began to turn it. */
  placeBeforeTurns = null;

  /** @param {HTMLElement} root @param {Host} host @param {Partial<PlayerState>} state */
  constructor(root, host, state) {
    this.root = Object.assign(root, { player: this }); // for the tests, and the browser's console
    this.host = host;
    this.state = { ...FIRST_STATE, ...state };
    this.toast = new Toast(root);
    this.locker = new Locker(host, () => this.toast.show(this.toast.word("unkept"), 8000));
    this.bookmarks = new Bookmarks(this.locker);
    this.deck = new Deck(this.locker);
    this.box = new DataBox(root, this, this.locker);
    this.live = new LiveFields(root, this);
    this.display = new Display(root, host, this);
    this.theme = new Theme((theme) => {
      root.dataset.theme = theme;
      host.showTheme?.(theme);
      this.display.repaint();
    });
    this.listening = new AbortController();
    listen(this, root, this.listening.signal);
    this.enqueue(() => this.open(state));
  }

  /**
   * Commands run one after another, so no press is lost while a slide is on its way.
   * @param {() => Promise<void>} task
   */
  enqueue(task) {
    this.waiting++;
    this.queue = this.queue
      .then(task)
      .catch((error) => this.report(error))
      .then(() => {
        if (!--this.waiting) this.display.paintNow();
      })
      .catch(reportError);
    return this.queue;
  }

  /** @param {unknown} error */
  report(error) {
    console.warn(error);
    this.setPlaying(false);
    const offline = this.toast.word("offline") || String(error);
    this.toast.show(error instanceof Notice ? error.message : offline, 8000);
    this.display.repaint();
  }

  /**
   * @param {Partial<PlayerState>} changes @param {Arrival} arrival
   * @param {{ dial: string, to: string }} [turn] It changes the settings.
   */
  async open(changes, arrival = "next", turn) {
    const [state, old] = [{ ...this.state, ...changes }, this.slide];
    if (state.setAside !== null && pageOf(state.place) === "learn")
      Object.assign(state, { settings: state.setAside, setAside: null });
    let slide = await this.toast.whileBusy(this.deck.get(state, turn));
    const resumed = await this.bookmarks.resumed(slide);
    if (resumed)
      slide = await this.deck.get({ ...state, settings: slide.settings, place: resumed });
    // A refused change leaves the user with the run that they had. A link opens as it is.
    if (slide.refusal && old && !old.refusal && arrival !== "return")
      throw new Notice(slide.refusal);
    if (slide.grain && slide.grain > (state.grain ?? 0)) state.grain = slide.grain;
    if (slide.scene !== old?.scene && !changes.side) state.side = slide.opens ?? state.side;
    if (pageOf(state.back) === slide.page) state.back = "";
    const isElsewhere = slide.section !== old?.section || slide.settings !== old.settings;
    if (arrival === "next" && old && !old.refusal && isElsewhere) arrival = "jump";
    if (arrival !== "turn") this.placeBeforeTurns = null;
    this.state = { ...state, place: slide.place, settings: slide.settings };
    this.slide = slide;
    this.bookmarks.note(slide);
    if (slide.keeps) this.locker.keep(slide.keeps).then(() => this.box.list(), console.warn);
    this.show(slide, arrival);
    this.host.remember(this.state, slide, arrival);
    if (arrival !== "turn") afterPaint(() => this.prefetch());
  }

  prefetch() {
    if (this.slide) this.deck.prefetch(this.state, this.slide, this.direction);
  }

  /** @param {Slide} slide @param {Arrival} arrival */
  show(slide, arrival) {
    this.display.show({ slide, state: this.state, isWithheld: this.isWithheld(), arrival });
  }

  isWithheld() {
    return Boolean(this.state.asks && this.slide?.question && !this.answered.has(this.stepName()));
  }

  stepName() {
    return `${this.state.settings} ${this.slide?.step}`;
  }

  /** A slide that is still on its way may have steps, so a press for it is not dropped. */
  canStep() {
    return this.waiting > 0 || Object.keys(this.slide?.moves ?? {}).length > 0;
  }

  /** @param {string} name */
  move(name) {
    return this.enqueue(async () => {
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
    this.enqueue(async () => {
      const place = this.slide?.moves[grain]?.here;
      if (place) await this.open({ place, grain });
    });
  }

  /** @param {string} link @param {string} [settings] @param {Arrival} [arrival] */
  follow(link, settings, arrival) {
    this.enqueue(async () => {
      const [slide, changes] = [this.slide, stateIn(link)];
      if (!slide) return;
      if (pageOf(changes.place) !== slide.page) {
        if (pageOf(changes.place) === "steps") changes.grain = null;
        if (slide.offersWayBack) changes.back = slide.sharedPlace;
        // A tour runs its own data, and a link out of it takes that data along. The user's own
        // settings are set aside until they come back to the tours, by whatever way.
        if (slide.ownSettings !== null)
          Object.assign(changes, { settings: slide.ownSettings, setAside: this.state.settings });
      }
      await this.open({ ...changes, ...(settings !== undefined && { settings }) }, arrival);
    });
  }

  /** @param {string} page */
  openPage(page) {
    this.enqueue(() => {
      const last = this.slide?.page !== page && this.bookmarks.placeOn(page, this.state.settings);
      return this.open({ place: last || `page=${page}`, back: "" });
    });
  }

  /** @param {Partial<PlayerState>} changes @param {Arrival} [arrival] */
  change(changes, arrival) {
    this.enqueue(() => this.open(changes, arrival));
  }

  /**
   * Add fields to the place that the user is at once the commands before this one are done.
   * @param {() => Promise<Record<string, string>>} fields
   */
  amend(fields) {
    const page = this.slide?.page;
    this.enqueue(async () => {
      if (this.slide?.page !== page) return;
      const more = Object.entries(await this.toast.whileBusy(fields()));
      const place = new URLSearchParams(this.state.place);
      for (const [name, value] of more) place.set(name, value);
      await this.open({ place: place.toString(), ...(page !== "results" && { grain: null }) });
    });
  }

  /**
   * The sidebar has new settings: stay at the same step, if the new run has it.
   * @param {string} settings
   */
  changeSettings(settings) {
    this.enqueue(() => {
      const place = this.slide?.placeAfterChange ?? this.state.place;
      return this.open({ settings, place, setAside: null, back: "" });
    });
  }

  /**
   * Of the turns that come while a slide is on its way, only the last one counts.
   * @param {Turn} turn
   */
  turn(turn) {
    const isQueued = this.isTurning();
    this.wantedTurn = turn;
    if (isQueued) return;
    this.enqueue(async () => {
      const latest = this.wantedTurn;
      this.wantedTurn = null;
      if (!latest || !this.slide) return;
      if ("place" in latest) return this.open(latest, "turn");
      this.placeBeforeTurns ??= this.slide.placeAfterChange;
      await this.open({ place: this.placeBeforeTurns }, "turn", latest);
    });
  }

  isTurning() {
    return this.wantedTurn !== null;
  }

  /** @param {string} name */
  command(name) {
    const dialog = this.root.querySelector("dialog");
    /** @type {Record<string, () => unknown>} */
    const commands = {
      play: () => this.setPlaying(!this.playTimer),
      present: () => this.present(!this.root.classList.contains("presenting")),
      ask: () => this.enqueue(() => this.toggleAsking()),
      theme: () => this.theme.toggle(),
      view: () => this.enqueue(() => this.openNextSide()),
      help: () => (dialog?.open ? dialog.close() : dialog?.showModal()),
      link: () => copyLink(this),
      share: () => copySiteLink(this),
      clear: () => this.enqueue(() => this.box.clear()),
      again: () => this.enqueue(() => this.startAgain()),
      print: () => print(),
      back: () => this.enqueue(() => this.goBack()),
      settings: () => this.host.toggleSettings?.(),
    };
    commands[name]();
  }

  /** The step that is on show has been seen, so the questions begin with the next one. */
  toggleAsking() {
    this.answered = new Set([this.stepName()]);
    return this.open({ asks: !this.state.asks });
  }

  /** @param {string} side */
  toggleSide(side) {
    this.enqueue(() => this.open({ side: side === this.state.side ? "" : side }));
  }

  openNextSide() {
    const sides = all(this.root, "[data-side]:enabled").map((button) => button.dataset.side);
    return this.open({ side: sides[sides.indexOf(this.state.side) + 1] ?? "" });
  }

  /** The last place on that page has the answers that a link leaves out. */
  goBack() {
    const { back, settings } = this.state;
    return this.open({ place: this.bookmarks.placeOn(pageOf(back), settings) ?? back });
  }

  async startAgain() {
    await this.bookmarks.forgetRecord(this.state.settings);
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

  /** @param {string} place @param {(file: File) => unknown} use */
  withFile(place, use) {
    this.enqueue(async () => {
      const { lang, grain } = this.state;
      const settings = this.slide?.ownSettings ?? this.state.settings;
      const file = await this.toast.whileBusy(
        this.locker.fetchFile({ place, settings, lang, grain }),
      );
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
