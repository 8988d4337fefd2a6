// The player shows slides and moves between them. It knows nothing of Apriori.
//
// A place is a query string that says where the user is, and the settings are one that says
// what is being run. The host supplies the slides: the app from its server, a file from itself.

class Player {
  /** @type {Slide | undefined} */
  slide;
  withheld = false; // whether the slide's question is shown in its place
  speed = 0;
  direction = "next";
  playTimer = 0;
  paintRequest = 0;
  queue = Promise.resolve();
  /** @type {Record<string, string>} Where the user last was on each page. */
  lastPlaces = {};
  /** @type {{ page: string, label: string, place: string, settings: string } | null} */
  cameFrom = null;

  /** @param {HTMLElement} root @param {Host} host @param {Partial<PlayerState>} state */
  constructor(root, host, state) {
    this.root = root;
    this.host = host;
    /** @type {PlayerState} */
    this.state = { place: "", settings: "", lang: "en", view: "chart", asks: false, ...state };
    this.grain = host.rememberedGrain?.() ?? null;
    this.deck = new Deck(host);
    this.drafts = new Drafts(root);
    this.toast = new Toast(root);
    this.plots = new Plots(root, host, (place) => this.follow(place));
    this.listening = new AbortController();
    listen(this, root, this.listening.signal);
    new ResizeObserver(() => revealCurrent(root)).observe(root);
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const followSystem = () => this.setTheme(dark.matches ? "dark" : "light");
    dark.addEventListener("change", followSystem);
    followSystem();
    this.enqueue(() => this.open({}));
  }

  /**
   * Commands run one after another, so no press is lost while a slide is on its way.
   * @param {() => Promise<void>} task
   */
  enqueue(task) {
    this.queue = this.queue.then(task).catch((error) => {
      console.warn(error);
      this.setPlaying(false);
      const offline = this.toast.word("offline") || String(error);
      this.toast.show(error instanceof Notice ? error.message : offline, 8000);
    });
    return this.queue;
  }

  /** @param {Partial<PlayerState>} changes */
  async open(changes, { withheld = false } = {}) {
    const state = { ...this.state, ...changes };
    if (state.setAside != null && pageOf(state.place) === "learn")
      Object.assign(state, { settings: state.setAside, setAside: null });
    this.deck.use({
      settings: state.settings,
      lang: state.lang,
      asks: state.asks,
      lattice: state.view === "lattice",
    });
    const slide = await this.toast.whileBusy(this.deck.get(state.place));
    // A refused change leaves the user with the run that they had.
    if (slide.refusal && this.slide && !this.slide.refusal) throw new Notice(slide.refusal);
    if (slide.grain && (!this.grain || slide.grain > this.grain)) this.grain = slide.grain;
    const isNewPlace = slide.place !== this.slide?.place;
    this.state = { ...state, place: slide.place, settings: slide.settings };
    if (slide.sideView && isNewPlace) this.state.view = slide.sideView;
    this.slide = slide;
    this.withheld = withheld && Boolean(slide.question);
    this.lastPlaces[slide.page] = slide.place;
    if (this.cameFrom?.page === slide.page) this.cameFrom = null;
    this.host.remember(this.state, slide, this.grain);
    this.schedulePaint();
    this.deck.prefetch(slide, this.grain, this.direction);
  }

  canStep() {
    return !this.slide || Object.keys(this.slide.moves).length > 0;
  }

  /** @param {string} name */
  move(name) {
    return this.enqueue(async () => {
      if (!this.slide) return;
      if (name === "next" && this.withheld) {
        this.withheld = false;
        return this.schedulePaint();
      }
      const [place, grain] = this.slide.zooms[name] ?? [
        movesOf(this.slide, this.grain)[name],
        this.grain,
      ];
      if (!place) return this.setPlaying(false);
      this.grain = grain;
      if (name === "next" || name === "previous") this.direction = name;
      await this.open({ place }, { withheld: name === "next" || name === "inner" });
    });
  }

  /** @param {number} grain */
  setGrain(grain) {
    this.enqueue(async () => {
      const place = this.slide?.moves[grain]?.here;
      if (!place) return;
      const withheld = this.withheld || grain > Number(this.grain);
      this.grain = grain;
      await this.open({ place }, { withheld });
    });
  }

  /** @param {string} place @param {string} [settings] */
  follow(place, settings) {
    this.enqueue(async () => {
      const { slide, state, grain } = this;
      if (!slide) return;
      if (slide.page !== "steps") this.grain = null;
      // A tour runs its own data, and a link out of it takes that data along. The user's own
      // settings are set aside until they come back to the tours, by whatever way.
      const tours = pageOf(place) === slide.page ? null : slide.ownSettings;
      const lent = tours === null ? {} : { settings: tours, setAside: state.settings };
      await this.open({ place, ...lent, ...(settings != null && { settings }) }).finally(() => {
        this.grain ??= grain;
      });
      if (slide.back && this.slide?.page !== slide.page) {
        this.cameFrom = {
          page: slide.page,
          label: slide.back,
          place: slide.place,
          settings: state.settings,
        };
      }
    });
  }

  /** @param {string} page */
  openPage(page) {
    this.enqueue(() => {
      const isHere = this.slide?.page === page;
      this.cameFrom = null;
      return this.open({ place: (!isHere && this.lastPlaces[page]) || `page=${page}` });
    });
  }

  /** @param {Partial<PlayerState>} changes */
  change(changes) {
    this.enqueue(() => this.open(changes, { withheld: this.withheld }));
  }

  /**
   * The sidebar has new settings: stay at the same step, if the new run has it.
   * @param {string} settings
   */
  changeSettings(settings) {
    this.enqueue(() => {
      this.lastPlaces = { steps: this.lastPlaces.steps };
      this.cameFrom = null;
      return this.open({
        settings,
        setAside: null,
        place: this.slide?.placeAfterChange ?? this.state.place,
      });
    });
  }

  /** @param {string} name */
  command(name) {
    const dialog = this.root.querySelector("dialog");
    /** @type {Record<string, () => unknown>} */
    const commands = {
      play: () => this.setPlaying(!this.playTimer),
      present: () => this.present(!this.root.classList.contains("presenting")),
      ask: () => this.enqueue(() => this.open({ asks: !this.state.asks })),
      theme: () => this.setTheme(this.root.dataset.theme === "dark" ? "light" : "dark"),
      view: () => this.nextView(),
      help: () => (dialog?.open ? dialog.close() : dialog?.showModal()),
      link: () => this.copy(this.host.link?.() ?? location.href),
      back: () => this.enqueue(() => this.goBack()),
      settings: () => this.host.toggleSettings?.(),
    };
    commands[name]();
  }

  nextView() {
    const views = all(this.root, "[data-view]").map((tab) => tab.dataset.view);
    const view = views[(views.indexOf(this.state.view) + 1) % views.length];
    if (view) this.change({ view });
  }

  async goBack() {
    if (this.cameFrom)
      await this.open({ place: this.cameFrom.place, settings: this.cameFrom.settings });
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

  /** @param {string} theme */
  setTheme(theme) {
    this.root.dataset.theme = theme;
    this.schedulePaint();
  }

  /** @param {boolean} presents */
  present(presents) {
    this.root.classList.toggle("presenting", presents);
    // Where full screen is refused, as in some frames, the large type still fills the window.
    if (presents) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.schedulePaint();
  }

  /** @param {string} place @param {(file: File) => unknown} use */
  withFile(place, use) {
    this.enqueue(async () => {
      const settings = this.slide?.ownSettings ?? this.state.settings;
      const fetching = this.host.fetchFile?.({
        place,
        settings,
        lang: this.state.lang,
        grain: this.grain,
      });
      if (fetching) await use(await this.toast.whileBusy(fetching));
    });
  }

  /** @param {string} text */
  async copy(text) {
    await copyText(text);
    this.toast.show(this.toast.word("copied"));
  }

  // Presses may come faster than frames. Each is counted, and the latest is painted.
  schedulePaint() {
    this.paintRequest ||= requestAnimationFrame(() => {
      this.paintRequest = 0;
      if (this.slide) this.paint(this.slide);
    });
  }

  /** @param {Slide} slide */
  paint(slide) {
    const { root, state } = this;
    const { html, figures } = (this.withheld && slide.question) || slide;
    // On a phone, focusing a field unasked would cover the question with the keyboard.
    const opensQuestion =
      slide.page === "practice" &&
      document.activeElement === document.body &&
      matchMedia("(pointer: fine)").matches;
    const hadFocus = root.contains(document.activeElement) || (opensQuestion && slide.back);
    patch(root, html);
    this.drafts.restore(`${state.settings} ${slide.place}`);
    root.lang = state.lang;
    Object.assign(root.dataset, { step: slide.step, shows: slide.page, side: state.view });
    root.classList.toggle("asks", state.asks);
    root.classList.toggle("withheld", this.withheld);
    this.paintControls(slide);
    this.toast.paint();
    revealCurrent(root);
    this.plots.draw(figures);
    if (hadFocus && !root.contains(document.activeElement)) focusFirstField(root);
  }

  /** @param {Slide} slide */
  paintControls(slide) {
    /** @param {string} selector @param {(data: DOMStringMap) => object} properties */
    const set = (selector, properties) => {
      for (const element of all(this.root, selector))
        Object.assign(element, properties(element.dataset));
    };
    /** @type {Moves} */
    const moves = { ...movesOf(slide, this.grain), ...(this.withheld && { next: slide.place }) };
    set("[data-move]", ({ move }) => ({ ariaDisabled: !moves[String(move)] }));
    set("[data-grain]", ({ grain }) => ({ ariaPressed: Number(grain) === this.grain }));
    set("[data-view]", ({ view }) => ({ ariaPressed: view === this.state.view }));
    set(".menu [data-do=ask]", () => ({ ariaPressed: this.state.asks }));
    set("[data-speed]", () => ({ value: this.speed }));
    set("[data-do=back]", () => ({ hidden: !this.cameFrom, textContent: this.cameFrom?.label }));
  }

  stop() {
    this.setPlaying(false);
    this.listening.abort();
  }
}

/** @param {string} place */
function pageOf(place) {
  return new URLSearchParams(place).get("page");
}

/** @param {HTMLElement} root */
function focusFirstField(root) {
  const [field] = all(root, ".panels input:not([type=hidden]), .panels textarea, .extras .main");
  field?.focus();
  const isText = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
  if (isText && field.selectionStart !== null) field.selectionStart = field.value.length;
}
