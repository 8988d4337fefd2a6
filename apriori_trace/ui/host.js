// The player's host in the app. Slides come from ui/routes.py; Streamlit hears only of new settings.

class AppHost {
  constructor(root, component) {
    this.component = component;
    this.heard = component.data;
    const query = new URLSearchParams(location.search);
    const langChosen = query.has("lang");
    for (const name of [...component.data.settingsFields, "lang"]) query.delete(name);
    const { settings, lang } = component.data;
    this.player = new Player(root, this, { place: query.toString(), settings, lang, langChosen, setAside: history.state?.setAside });
    giveKeysBack(this.player.listening.signal);
    holdEarlyLetters(this.player.listening.signal);
    // After a restart of the server, Streamlit reconnects but runs nothing until it hears from us.
    const app = root.closest("[data-test-connection-state]");
    new MutationObserver(() => {
      if (app.dataset.testConnectionState === "CONNECTED") this.component.setTriggerValue("news", this.heard);
    }).observe(app, { attributeFilter: ["data-test-connection-state"] });
  }

  // Streamlit calls this after each run of its script.
  update(component) {
    const old = this.component.data;
    const { token, changes, settings } = component.data;
    this.component = component;
    if (token !== old.token) {
      // The server was restarted, and its new session must learn where we are.
      this.heard = component.data;
      this.tell(this.player.state);
    } else if (changes !== old.changes) {
      this.heard = component.data;
      this.player.changeSettings(settings);
    }
  }

  tell({ settings, lang }) {
    if (settings === this.heard.settings && lang === this.heard.lang) return;
    this.heard = { settings, lang };
    this.component.setTriggerValue("news", this.heard);
  }

  async post(path, request) {
    const body = JSON.stringify({ ...request, token: this.component.data.token });
    const response = await fetch(`player/${path}`, { method: "POST", headers: { "content-type": "application/json" }, body });
    if (response.ok) return response;
    throw response.status === 422 ? await response.json() : new Error(response.statusText);
  }

  async fetchSlides(request) {
    return (await this.post("slides", request)).json();
  }

  async fetchFile(request) {
    const response = await this.post("file", request);
    return new File([await response.blob()], decodeURIComponent(response.headers.get("x-file-name")));
  }

  loadPlotly() {
    return new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src: "player/plotly.js", onload }));
    });
  }

  // A link opens at its address's grain, but a reload goes on at the one that the user had.
  rememberedGrain() {
    return history.state?.grain;
  }

  remember(state, slide, grain) {
    this.kept = { grain, setAside: state.setAside };
    const parts = [state.settings, slide.sharedPlace, state.langChosen && `lang=${state.lang}`];
    this.address = new URL(`?${parts.filter(Boolean).join("&")}`, location.href).href;
    this.writeAddress();
    this.tell(state);
  }

  // Replacing, not pushing, lets the Back button leave the page. Browsers refuse a long burst of
  // changes to the address, so we try until it holds.
  writeAddress() {
    clearTimeout(this.retry);
    if (location.href === this.address && JSON.stringify(history.state) === JSON.stringify(this.kept)) return;
    this.retry = setTimeout(() => this.writeAddress(), 300);
    try {
      history.replaceState(this.kept, "", this.address);
    } catch {}
  }

  link() {
    return this.address;
  }

  toggleSettings() {
    const opener = document.querySelector("[data-testid=stExpandSidebarButton]");
    (opener ?? document.querySelector("[data-testid=stSidebarCollapseButton] button")).click();
  }
}

export default function (component) {
  const parent = component.parentElement;
  if (parent.appHost) parent.appHost.update(component);
  else parent.appHost = new AppHost(parent.querySelector(".player"), component);
  return () => {
    parent.appHost.player.stop();
    delete parent.appHost;
  };
}
