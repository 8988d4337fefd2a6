// Copying a link: this page's own, or the same one for a published site.

import { all, copyText } from "./dom.js";
import { memorise, recall } from "./memory.js";
/** @import { Player } from "./player.js" */

/** @param {Player} player */
export async function copyLink(player, link = player.host.link()) {
  await copyText(link);
  const hasFile = /[?#&]file=/.test(link);
  player.toast.show(player.toast.word(hasFile ? "unshared" : "copied"), hasFile ? 8000 : 2000);
}

/** @param {Player} player */
export function copySiteLink(player) {
  const [{ dataset: words }] = all(player.root, "[data-do=share]");
  const known = recall("localStorage", "site") ?? "";
  const site = prompt(words.question, known)?.trim().split(/[?#]/)[0];
  if (site === undefined) return;
  if (!/^https?:\/\/\S+$/.test(site)) return player.toast.show(words.wrong ?? "", 8000);
  memorise("localStorage", "site", site);
  return copyLink(player, `${site}#${new URL(player.host.link()).search.slice(1)}`);
}
