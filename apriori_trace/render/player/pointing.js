// Pointing at an itemset or a rule lights its rows in the data.

import { all, stageOf, targetOf } from "./dom.js";

/** @param {HTMLElement} root */
export function listenForPointing(root) {
  for (const type of ["pointerover", "focusin"])
    root.addEventListener(type, (event) => pointAt(root, targetOf(event)));
  root.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") pointAt(root, root); // A finger leaves as soon as it is lifted.
  });
}

/** @param {HTMLElement} root @param {HTMLElement} target */
function pointAt(root, target) {
  // In a question, finding the rows is the student's work.
  const items = root.matches(".withheld, [data-shows=practice]") ? [] : itemsAt(target);
  for (const lit of all(root, ".pointed")) lit.classList.remove("pointed");
  delete root.dataset.peek;
  if (!items.length) return;
  for (const row of all(root, "[data-holds]")) {
    const held = row.dataset.holds?.split(" ") ?? [];
    if (!items.every((item) => held.includes(item))) continue;
    const chips = all(row, ".chip").filter((chip) => items.includes(chip.dataset.item ?? ""));
    for (const lit of [row, ...chips]) lit.classList.add("pointed");
  }
  // A picture without the data gets a small copy of it, on the side away from the pointer.
  if (all(stageOf(root), "[data-holds]")[0]?.offsetParent) return;
  const [whole, box] = [root.getBoundingClientRect(), target.getBoundingClientRect()];
  root.dataset.peek = box.x + box.width / 2 < whole.x + whole.width * 0.6 ? "right" : "left";
}

/** @param {HTMLElement} target */
function itemsAt(target) {
  if (target.closest("[data-holds]")) return [];
  const chips = target.closest(".chips");
  if (chips) return all(chips, ".chip").map((chip) => chip.dataset.item ?? "");
  const owner = target.matches("td") ? null : target.closest("[data-items]");
  return owner?.getAttribute("data-items")?.split(" ") ?? [];
}
