// The list of the user's data, on the data page and on the site's page of settings.

class DataList {
  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
  }

  /** Called after each paint, since no slide has the list. */
  show() {
    const [list] = all(this.root, "[data-entries]");
    if (!list) return;
    const { entries, store, state } = this.player;
    const [pattern] = all(this.root, "[data-entry-pattern] > li");
    const items = entries.labels().map(({ id, label }) => {
      const item = /** @type {HTMLElement} */ (pattern.cloneNode(true));
      const [opener, remover] = all(item, "a, button");
      opener.textContent = label;
      opener.ariaCurrent = String(id === state.entry && ownerIn(state) === "settings");
      opener.dataset.entry = remover.dataset.remove = id;
      remover.ariaLabel = `${remover.textContent}: ${label}`;
      return item;
    });
    const fresh = new DocumentFragment();
    fresh.append(...items);
    patch(list, fresh);
    list.parentElement?.toggleAttribute("hidden", !store.records.size);
  }

  /** @param {string} id */
  async remove(id) {
    const { player } = this;
    const label = player.entries.labels().find((it) => it.id === id)?.label;
    if (!label || !confirm(`${label}\n${player.toast.word("sure_of_entry")}`)) return;
    player.entries.remove(id);
    await this.forgetFiles();
    if (id !== player.state.entry) return player.display.repaint();
    const place = player.placeAfterChange();
    await player.open({ ...OTHER_DATA, place }, "next", { source: "data=weather.nominal" });
  }

  async clear() {
    const { player } = this;
    if (!confirm(player.toast.word("sure_of_all"))) return;
    for (const { id } of player.entries.all()) player.entries.remove(id);
    player.store.remove([...player.store.records.keys()]);
    player.bookmarks.clear();
    player.display.drafts.clear();
    await this.forgetFiles();
    await player.open({ ...OTHER_DATA, settings: "", place: "page=data" });
  }

  forgetFiles() {
    this.player.entries.lastSent = null;
    return this.player.host.forgetFiles?.();
  }
}
