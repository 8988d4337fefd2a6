// The list of the user's data, on the data page and on the site's page of settings.

import { all } from "./dom.js";
import { draftOf } from "./editor.js";
import { patch } from "./patch.js";
import { OTHER_DATA, USUAL_DATA } from "./work.js";
/** @import { Player } from "./player.js" */

export class DataList {
  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
  }

  /** Called after each paint, since no slide has the list. */
  show() {
    const [list] = all(this.root, "[data-entries]");
    if (!list) return;
    const { work, state, toast } = this.player;
    const [pattern] = all(this.root, "[data-entry-pattern] > li");
    const items = work.entries.labels(toast.word("rows")).map(({ id, label }) => {
      const item = /** @type {HTMLElement} */ (pattern.cloneNode(true));
      const [opener, remover] = all(item, "a, button");
      opener.textContent = label;
      opener.ariaCurrent = String(id === work.entryIn(state)?.id);
      opener.dataset.entry = remover.dataset.remove = id;
      remover.ariaLabel = `${remover.textContent}: ${label}`;
      return item;
    });
    const fresh = new DocumentFragment();
    fresh.append(...items);
    const isChanged = list.textContent !== fresh.textContent;
    patch(list, fresh);
    list.parentElement?.toggleAttribute("hidden", !work.store.records.size);
    const [current] = all(list, "[aria-current=true]");
    if (isChanged && current) list.scrollTop = current.offsetTop;
  }

  /** @param {string} id */
  async remove(id) {
    const { player } = this;
    const label = player.work.entries.get(id)?.name;
    if (!label || !confirm(`${label}\n${player.toast.word("sure_of_entry")}`)) return;
    player.work.entries.remove(id);
    await player.work.files.forget();
    if (id !== player.state.entry) return;
    const place = player.placeAfterChange();
    await player.open({ ...OTHER_DATA, place }, "next", USUAL_DATA);
  }

  async clear() {
    const { player } = this;
    if (!confirm(player.toast.word("sure_of_all"))) return;
    for (const { id } of player.work.entries.all()) player.work.entries.remove(id);
    player.work.store.remove([...player.work.store.records.keys()]);
    player.bookmarks.clear();
    player.display.drafts.clear();
    player.editor.draft = draftOf(null);
    await player.work.files.forget();
    await player.open({ ...OTHER_DATA, settings: "", place: "page=data" });
  }
}
