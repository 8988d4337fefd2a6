// The player shows slides and moves between them. It knows nothing of Apriori.
//
// A slide is { place, page, step, grain, html, figures, moves, … }, made by pages/slides.py.
// A place is a query string that says where the user is, and the settings are one that says
// what is being run. The host supplies the slides: the app from its server, a file from itself.

class Player {
  constructor(root, host, state) {
    this.root = root;
    this.host = host;
    this.state = { place: "", settings: "", lang: "en", view: "chart", asks: false, ...state };
    this.grain = host.rememberedGrain?.() ?? null;
    this.speed = 0;
    this.direction = "next";
    this.lastPlaces = {};
    this.queue = Promise.resolve();
    this.deck = new Deck((request) => host.fetchSlides(request));
    this.drafts = new Drafts(root);
    this.plots = new Plots(root, () => host.loadPlotly(), (place) => this.follow(place));
    this.listening = new AbortController();
    listen(this, root, this.listening.signal);
    new ResizeObserver(() => revealCurrent(root)).observe(root);
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.onchange = () => this.setTheme(dark.matches ? "dark" : "light");
    dark.onchange();
    this.enqueue(() => this.open({}));
  }

  // Commands run one after another, so no press is lost while a slide is on its way.
  enqueue(task) {
    this.queue = this.queue.then(task).catch((error) => {
      console.warn(error);
      this.setPlaying(false);
      this.toast(error.notice ?? this.words().offline ?? String(error), 8000);
    });
    return this.queue;
  }

  async open(changes, { withheld = false } = {}) {
    const state = { ...this.state, ...changes };
    if (state.setAside != null && pageOf(state.place) === "learn") Object.assign(state, { settings: state.setAside, setAside: null });
    this.deck.use({ settings: state.settings, lang: state.lang, asks: state.asks, lattice: state.view === "lattice" });
    const slide = await this.whileBusy(this.deck.get(state.place));
    // A refused change leaves the user with the run that they had.
    if (slide.refusal && this.slide && !this.slide.refusal) throw { notice: slide.refusal };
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

  async whileBusy(promise) {
    let isSlow = false;
    const timer = setTimeout(() => ((isSlow = true), this.toast(this.words().busy, 60000)), 400);
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      if (isSlow) this.toast("");
    }
  }

  canStep() {
    return !this.slide || Object.keys(this.slide.moves).length > 0;
  }

  move(name) {
    return this.enqueue(async () => {
      if (name === "next" && this.withheld) {
        this.withheld = false;
        return this.schedulePaint();
      }
      const [place, grain] = this.slide.zooms[name] ?? [movesOf(this.slide, this.grain)[name], this.grain];
      if (!place) return this.setPlaying(false);
      this.grain = grain;
      if (name === "next" || name === "previous") this.direction = name;
      await this.open({ place }, { withheld: name === "next" || name === "inner" });
    });
  }

  setGrain(grain) {
    this.enqueue(async () => {
      const place = this.slide.moves[grain]?.here;
      if (!place) return;
      const withheld = this.withheld || grain > this.grain;
      this.grain = grain;
      await this.open({ place }, { withheld });
    });
  }

  follow(place, settings) {
    this.enqueue(async () => {
      const { slide, state, grain } = this;
      if (slide.page !== "steps") this.grain = null;
      // A tour runs its own data, and a link out of it takes that data along. The user's own
      // settings are set aside until they come back to the tours, by whatever way.
      const leavesTour = slide.ownSettings != null && pageOf(place) !== slide.page;
      const lent = leavesTour ? { settings: slide.ownSettings, setAside: state.settings } : {};
      await this.open({ place, ...lent, ...(settings != null && { settings }) }).finally(() => (this.grain ??= grain));
      if (slide.back && this.slide.page !== slide.page) {
        this.cameFrom = { page: slide.page, label: slide.back, place: slide.place, settings: state.settings };
      }
    });
  }

  openPage(page) {
    this.enqueue(() => {
      const isHere = this.slide.page === page;
      this.cameFrom = null;
      return this.open({ place: (!isHere && this.lastPlaces[page]) || `page=${page}` });
    });
  }

  change(changes) {
    this.enqueue(() => this.open(changes, { withheld: this.withheld }));
  }

  // The sidebar has new settings: stay at the same step, if the new run has it.
  changeSettings(settings) {
    this.enqueue(() => {
      this.lastPlaces = { steps: this.lastPlaces.steps };
      this.cameFrom = null;
      return this.open({ settings, setAside: null, place: this.slide?.placeAfterChange ?? this.state.place });
    });
  }

  setView(view) {
    this.change({ view });
  }

  command(name) {
    const views = () => [...this.root.querySelectorAll("[data-view]")].map((tab) => tab.dataset.view);
    const dialog = this.root.querySelector("dialog");
    const commands = {
      play: () => this.setPlaying(!this.timer),
      present: () => this.present(!this.root.classList.contains("presenting")),
      ask: () => this.enqueue(() => this.open({ asks: !this.state.asks })),
      theme: () => this.setTheme(this.root.dataset.theme === "dark" ? "light" : "dark"),
      view: () => views().length && this.setView(views()[(views().indexOf(this.state.view) + 1) % views().length]),
      help: () => (dialog.open ? dialog.close() : dialog.showModal()),
      link: () => copyText(this.host.link()).then(() => this.toast(this.words().copied)),
      back: () => this.enqueue(() => this.open({ place: this.cameFrom.place, settings: this.cameFrom.settings })),
      settings: () => this.host.toggleSettings(),
    };
    commands[name]();
  }

  setPlaying(plays) {
    clearTimeout(this.timer);
    const tick = () => this.move("next").then(() => this.timer && this.setPlaying(true));
    const pause = this.slide?.grain ? 1000 : 10000; // A tour's stop takes longer to read than a step.
    this.timer = plays && this.canStep() ? setTimeout(tick, pause / 2 ** this.speed) : null;
    this.root.classList.toggle("playing", Boolean(this.timer));
  }

  setSpeed(speed) {
    this.speed = speed;
    if (this.timer) this.setPlaying(true);
  }

  setTheme(theme) {
    this.root.dataset.theme = theme;
    this.schedulePaint();
  }

  present(presents) {
    this.root.classList.toggle("presenting", presents);
    // Where full screen is refused, as in some frames, the large type still fills the window.
    if (presents) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.schedulePaint();
  }

  fetchFile(place) {
    const settings = this.slide.ownSettings ?? this.state.settings;
    return this.whileBusy(this.host.fetchFile({ place, settings, lang: this.state.lang, grain: this.grain }));
  }

  download(place) {
    this.enqueue(async () => {
      const file = await this.fetchFile(place);
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    });
  }

  copyFile(place) {
    this.enqueue(async () => {
      await copyText(await (await this.fetchFile(place)).text());
      this.toast(this.words().copied);
    });
  }

  words() {
    return this.root.querySelector(".toast")?.dataset ?? {};
  }

  toast(message, duration = 2000) {
    this.message = message;
    clearTimeout(this.toastTimer);
    if (message) this.toastTimer = setTimeout(() => this.toast(""), duration);
    const element = this.root.querySelector(".toast") ?? this.root;
    element.textContent = message ?? "";
  }

  // Presses may come faster than frames. Each is counted, and the latest is painted.
  schedulePaint() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      if (this.slide) this.paint();
    });
  }

  paint() {
    const { root, slide, state } = this;
    const { html, figures } = this.withheld ? slide.question : slide;
    // On a phone, focusing a field unasked would cover the question with the keyboard.
    const opensQuestion = slide.page === "practice" && document.activeElement === document.body && matchMedia("(pointer: fine)").matches;
    const hadFocus = root.contains(document.activeElement) || (opensQuestion && slide.back);
    patch(root, html);
    this.drafts.restore(`${state.settings} ${slide.place}`);
    root.lang = state.lang;
    Object.assign(root.dataset, { step: slide.step, shows: slide.page, side: state.view });
    root.classList.toggle("asks", state.asks);
    root.classList.toggle("withheld", this.withheld);
    this.paintControls();
    revealCurrent(root);
    this.plots.draw(figures);
    if (hadFocus && !root.contains(document.activeElement)) {
      const field = root.querySelector(".panels input:not([type=hidden]), .panels textarea, .extras .main");
      field?.focus();
      if (field?.selectionStart != null) field.selectionStart = field.value.length;
    }
  }

  paintControls() {
    const each = (selector, action) => this.root.querySelectorAll(selector).forEach(action);
    const moves = movesOf(this.slide, this.grain);
    const canMove = (move) => Boolean(moves[move]) || (move === "next" && this.withheld);
    each("[data-move]", (button) => (button.ariaDisabled = !canMove(button.dataset.move)));
    each("[data-grain]", (button) => (button.ariaPressed = +button.dataset.grain === this.grain));
    each("[data-view]", (button) => (button.ariaPressed = button.dataset.view === this.state.view));
    each(".menu [data-do=ask]", (button) => (button.ariaPressed = this.state.asks));
    each("[data-speed]", (slider) => (slider.value = this.speed));
    each("[data-do=back]", (button) => Object.assign(button, { hidden: !this.cameFrom, textContent: this.cameFrom?.label }));
    each(".toast", (toast) => (toast.textContent = this.message ?? ""));
  }

  stop() {
    this.setPlaying(false);
    this.listening.abort();
  }
}

function pageOf(place) {
  return new URLSearchParams(place).get("page");
}
