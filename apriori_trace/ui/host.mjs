// The player's host in the app. Slides come from ui/routes.py; Streamlit hears only of new settings.

const CONNECTION = "data-test-connection-state";
const matchSystem = matchMedia.bind(window);

/**
 * @typedef {object} Component What Streamlit hands over. ui/streamlit_page.py fills in the data.
 * @property {{ token: string, changes: number, settings: string, settingsFields: string[], lang: string, errand: { number: number, opens?: string, forgets?: string } }} data
 * @property {HTMLElement & { appHost?: AppHost }} parentElement
 * @property {(name: string, value: object) => void} setTriggerValue
 */

/** @implements {Host} */
class AppHost {
  telling = 0;

  /** @param {HTMLElement} root @param {Component} component */
  constructor(root, component) {
    this.component = component;
    /** @type {{ settings: string, lang: string }} What Streamlit last heard or said. */
    this.heard = component.data;
    const { settings, lang, settingsFields } = component.data;
    const state = stateOnLoad(location.search.slice(1), settingsFields);
    this.address = new Address("?", (state) => state && this.player.change(state, "return"));
    this.player = new Player(root, this, { ...state, settings, lang });
    giveKeysBack(this.player.listening.signal);
    holdEarlyLetters(this.player.listening.signal);
    takeDecimalCommas(this.player.listening.signal);
    // After a restart of the server, Streamlit reconnects but runs nothing until it hears from us.
    const app = root.closest(`[${CONNECTION}]`) ?? root;
    new MutationObserver(() => {
      if (app.getAttribute(CONNECTION) === "CONNECTED")
        this.component.setTriggerValue("news", this.heard);
    }).observe(app, { attributeFilter: [CONNECTION] });
  }

  /**
   * Streamlit calls this after each run of its script.
   * @param {Component} component
   */
  update(component) {
    const old = this.component.data;
    const { token, changes, settings, errand } = component.data;
    this.component = component;
    if (token !== old.token) {
      // The server was restarted, and its new session must learn where we are.
      this.heard = component.data;
      this.tell(this.player.state);
      this.player.deck.slides.clear();
      this.player.change({}, "return"); // That brings the user's file back too.
      return;
    }
    if (changes !== old.changes) {
      this.heard = component.data;
      this.player.changeSettings(settings);
    }
    if (errand.number === old.errand.number) return;
    if (errand.opens) this.player.change({ place: errand.opens });
    if (errand.forgets) this.player.locker.remove(({ source }) => source === errand.forgets);
  }

  /** @param {PlayerState} state */
  tell(state) {
    const { settings, lang } = state;
    if (settings === this.heard.settings && lang === this.heard.lang) return;
    this.heard = { settings, lang };
    this.component.setTriggerValue("news", this.heard);
  }

  /** @param {string} path @param {Asked} asked */
  async post(path, asked) {
    const body = JSON.stringify({ ...asked, token: this.component.data.token });
    const response = await fetch(`player/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    if (response.ok) return response;
    throw response.status === 422
      ? noticeOf(await response.json())
      : new Error(response.statusText);
  }

  /** @param {Asked} asked */
  async fetchSlides(asked) {
    return (await this.post("slides", asked)).json();
  }

  /** @param {Asked} asked */
  async fetchFile(asked) {
    const response = await this.post("file", asked);
    return new File(
      [await response.blob()],
      decodeURIComponent(response.headers.get("x-file-name") ?? ""),
    );
  }

  loadPlotly() {
    return loadScript("player/plotly.js");
  }

  /** @param {PlayerState} state @param {Slide} slide @param {Arrival} arrival */
  remember(state, slide, arrival) {
    this.address.remember(state, slide, arrival);
    clearTimeout(this.telling);
    // Streamlit's script would slow a slider down, so it hears of one only after a pause.
    if (arrival === "turn") this.telling = setTimeout(() => this.tell(state), 700);
    else this.tell(state);
  }

  link() {
    return this.address.link;
  }

  /** @param {File} file */
  async holdFile(file) {
    const headers = {
      "x-token": this.component.data.token,
      "x-file-name": encodeURIComponent(file.name),
    };
    const response = await fetch("player/upload", { method: "POST", headers, body: file });
    if (response.ok) return response.json();
    throw response.status === 413
      ? new Notice(this.player.toast.word("full"))
      : new Error(response.statusText);
  }

  forgetFiles() {
    return this.post("forget", { place: "" });
  }

  // The sidebar was drawn before the file was back.
  onRestored() {
    this.component.setTriggerValue("news", this.heard);
  }

  /**
   * Streamlit has no call that sets its theme. It follows the system's, and looks at that again
   * after printing. So we answer for the system, and say that printing has ended.
   * @param {string} theme
   */
  showTheme(theme) {
    window.matchMedia = (query) =>
      matchSystem(query !== DARK ? query : theme === "dark" ? "all" : "not all");
    dispatchEvent(new Event("afterprint"));
  }

  toggleSettings() {
    const [opener] = all(document, "[data-testid=stExpandSidebarButton]");
    (opener ?? all(document, "[data-testid=stSidebarCollapseButton] button")[0]).click();
  }
}

/** @param {Component} component */
export default function (component) {
  const parent = component.parentElement;
  if (parent.appHost) parent.appHost.update(component);
  else parent.appHost = new AppHost(all(parent, ".player")[0], component);
  return () => {
    parent.appHost?.player.stop();
    delete parent.appHost;
  };
}
