// The player's host in the app. Slides come from ui/routes.py. Streamlit only draws the sidebar:
// it hears what the player has, and sends the user's commands.

import { Address, stateAt } from "../render/player/address.js";
import { all, loadScript } from "../render/player/dom.js";
import { Player } from "../render/player/player.js";
import { DARK } from "../render/player/theme.js";
import { noticeOf } from "../render/player/toast.js";
import { OTHER_DATA, settingsIn } from "../render/player/work.js";
import { giveKeysBack } from "./sidebar.js";

const RECONNECTING_SECONDS = 60;
const matchSystem = matchMedia.bind(window);

/**
 * @typedef {object} Command What was done in the sidebar. ui/sidebar.py makes them.
 * @property {Change} [change]
 * @property {string} [source]
 * @property {string} [entry]
 * @property {string} [removes] An entry.
 * @property {string} [upload] The source of a file that the server has been given.
 * @property {"data" | "editor"} [opens]
 */

/**
 * @typedef {object} Component What Streamlit hands over. ui/streamlit_page.py fills in the data.
 * @property {Vocabulary & { hooks: Record<string, string>, token: string, opening: string, done: number, commands: Command[] }} data
 * @property {HTMLElement & { appHost?: AppHost }} parentElement
 * @property {(name: string, value: object) => void} setTriggerValue
 */

/** @implements {Host} */
class AppHost {
  told = "null"; // what Streamlit last heard, as JSON
  telling = 0;
  isTurning = false;
  taken = 0; // how many commands have been handed to the player

  /** @param {HTMLElement} root @param {Component} component */
  constructor(root, component) {
    this.component = component;
    const asked = () => stateAt(location.search.slice(1) || component.data.opening, component.data);
    this.address = new Address("?", () => this.player.change(asked(), "return"));
    this.player = new Player(root, this, asked());
    this.take(component.data);
    giveKeysBack(component.data.hooks, this.player.listening.signal);
    // After a restart of the server, Streamlit reconnects but runs nothing until it hears from us.
    // It gets the old status at once, because a command may be waiting for the new session.
    const app = root.closest(component.data.hooks.app) ?? root;
    let wasConnected = true;
    new MutationObserver(() => {
      const isConnected = app.matches(component.data.hooks.connected);
      if (isConnected && !wasConnected)
        this.component.setTriggerValue("status", JSON.parse(this.told));
      wasConnected = isConnected;
    }).observe(app, { attributes: true });
  }

  /**
   * Streamlit calls this after each run of its script.
   * @param {Component} component
   */
  update(component) {
    const isRestarted = component.data.token !== this.component.data.token;
    this.component = component;
    if (isRestarted) {
      [this.told, this.taken] = ["null", 0];
      this.player.work.deck.slides.clear();
      this.player.change({}, "return"); // That brings the user's file back too.
    }
    this.take(component.data);
  }

  /** A command is sent until the sidebar hears that it is done. @param {Component["data"]} data */
  take({ done, commands }) {
    for (const command of commands.slice(Math.max(0, this.taken - done)))
      this.player.queue.add(() => this.grant(command));
    this.taken = Math.max(this.taken, done + commands.length);
  }

  /** @param {Command} command */
  async grant({ change, source, entry, removes, upload, opens }) {
    const { player } = this;
    if (opens === "data") return player.open({ place: "page=data", back: "" });
    if (opens === "editor") {
      this.toggleSidebar();
      return player.state.edits && player.editor.table() ? null : player.toggleEditor();
    }
    if (removes) return player.list.remove(removes);
    if (entry) return player.openEntry(entry);
    if (upload) {
      const file = await player.work.files.fetchOriginal(upload);
      return file && player.openFile(file);
    }
    if (!source) return player.open({ place: player.placeAfterChange(), back: "" }, "next", change);
    // Bundled data has nothing to show on the data page, unless it needs a repair.
    const place = player.slide?.page === "data" ? "step=prepare" : player.placeAfterChange();
    return player.open({ ...OTHER_DATA, place }, "next", { source });
  }

  // Streamlit's script would slow a slider or typing down, so it hears of those after a pause.
  onRest() {
    clearTimeout(this.telling);
    this.telling = setTimeout(() => this.tell(), this.isTurning ? 700 : 0);
  }

  /** The same fields as PlayerStatus in state/session.py. */
  tell() {
    const { state, slide, work, toast, problem, queue } = this.player;
    if (queue.waiting || !slide) return;
    const entry = work.entryIn(state);
    const status = {
      settings: settingsIn(state),
      source: entry?.source ?? "",
      lang: state.lang,
      is_reading: slide.page === "data",
      entry: entry?.id ?? "",
      entries: work.entries.labels(toast.word("rows")),
      problem,
      done: this.taken,
    };
    if (JSON.stringify(status) === this.told) return;
    this.told = JSON.stringify(status);
    this.component.setTriggerValue("status", status);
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
    this.isTurning = arrival === "turn";
  }

  link() {
    return this.address.link;
  }

  /** @param {File} file @returns {Promise<string>} */
  async holdFile(file, attempts = RECONNECTING_SECONDS) {
    const headers = {
      "x-token": this.component.data.token,
      "x-file-name": encodeURIComponent(file.name),
    };
    const response = await fetch("player/upload", { method: "POST", headers, body: file });
    if (response.ok) return response.json();
    if (response.status !== 409 || !attempts) throw new Error(response.statusText);
    // The server has been restarted, and our new session has no token yet.
    await new Promise((wake) => setTimeout(wake, 1000));
    return this.holdFile(file, attempts - 1);
  }

  forgetFiles() {
    return this.post("forget", { place: "" });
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

  toggleSidebar() {
    const { sidebar_opener, sidebar_closer } = this.component.data.hooks;
    (all(document, sidebar_opener)[0] ?? all(document, `${sidebar_closer} button`)[0]).click();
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
