// The rows of the data as ordinary fields, beside the step: a line per basket, a cell per value.
// While the user types, the fields are the truth. Each change sends all of them to pages/editor.py.

import { all, targetOf } from "./dom.js";
import { fieldsOf } from "./drafts.js";
import { acrossReloads } from "./memory.js";
import { Stopped } from "./toast.js";
/** @import { Player } from "./player.js" */

/** @typedef {{ header: string[] | null, rows: string[][] }} Cells */

export class Editor {
  /** @type {{ source: string | null, isFromNothing: boolean, unsaved: Cells | null }} */
  draft = acrossReloads("cells", () => this.draft) ?? draftOf(null);
  refusal = ""; // why the unsaved cells are not data yet
  /** @type {[row: HTMLElement, next: Element | null][]} */
  removed = [];

  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
    root.addEventListener("input", (event) => {
      const row = targetOf(event).closest("[data-cells] tr");
      if (!row) return;
      const field = /** @type {HTMLInputElement} */ (event.target);
      field.defaultValue = field.value;
      if (row.matches("tbody > :last-child")) this.addRow([]);
      this.send();
    });
    root.addEventListener("keydown", (event) => this.onKey(event));
    root.addEventListener("paste", (event) => this.onPaste(event));
    root.addEventListener("click", (event) => {
      const button = targetOf(event).closest("[data-edit]");
      if (button instanceof HTMLElement) this.onButton(button);
    });
  }

  table() {
    return /** @type {HTMLTableElement} */ (this.root.querySelector("[data-cells]"));
  }

  /** @param {string} name */
  word(name) {
    return this.table().dataset[name] ?? "";
  }

  /** Called after each paint. Cells that were not saved come back, even after a reload. */
  show() {
    const { player } = this;
    const [table, source] = [player.state.edits && this.table(), player.slide?.source ?? null];
    if (!table) return;
    all(this.root, "[data-refusal]")[0].textContent = this.refusal;
    all(this.root, "[data-edit=undo]")[0].hidden = !this.removed.length;
    if (player.queue.waiting || (this.draft.source === source && table.hasChildNodes())) return;
    if (this.draft.source === source && this.draft.unsaved) {
      this.fill(this.draft.unsaved);
      return this.send();
    }
    [this.draft, this.refusal] = [draftOf(source), ""];
    table.replaceChildren(document.createElement("tbody"));
    player.queue.add(async () => {
      try {
        const file = await player.fetchFile("what=cells");
        if (file && table.isConnected) this.fill(JSON.parse(await file.text()));
      } catch (error) {
        this.refusal = player.toast.wordsFor(error);
      }
    });
  }

  /** @param {Cells} cells */
  fill({ header, rows }) {
    const table = this.table();
    table.replaceChildren();
    this.removed = [];
    this.root.classList.toggle("edits-table", Boolean(header));
    if (header) {
      const row = table.createTHead().insertRow();
      row.insertCell();
      for (const [column, name] of header.entries()) {
        const letters = Math.max(
          Math.min(name.length, 11),
          ...rows.map((cells) => cells[column].length),
        );
        this.addField(row, name).style.minWidth = `${Math.min(letters, 16) + 1.5}ch`;
      }
    }
    table.createTBody();
    for (const row of rows) this.addRow(row).classList.add("known");
    this.addRow([]);
    this.nameFields();
  }

  /** @param {HTMLTableRowElement} row @param {string} value */
  addField(row, value) {
    const field = Object.assign(document.createElement("input"), { type: "text" });
    field.defaultValue = value; // This, unlike its value, can hold the line breaks of a label.
    for (const name of ["autocomplete", "autocapitalize"]) field.setAttribute(name, "off");
    field.spellcheck = false;
    return row.insertCell().appendChild(field);
  }

  /** @param {string[]} values */
  addRow(values) {
    const table = this.table();
    const row = table.tBodies[0].insertRow();
    const remover = Object.assign(document.createElement("button"), { textContent: "×" });
    remover.dataset.edit = "remove";
    row.insertCell().append(remover);
    const width = table.tHead ? fieldsOf(table.tHead).length : 1;
    for (let column = 0; column < width; column++) this.addField(row, values[column] ?? "");
    return row;
  }

  /** For a screen reader. */
  nameFields() {
    const table = this.table();
    const header = table.tHead ? fieldsOf(table.tHead) : [];
    const [heading, row, remove] = ["column", "row", "remove"].map((name) => this.word(name));
    for (const [column, field] of header.entries()) field.ariaLabel = `${heading} ${column + 1}`;
    for (const [index, line] of [...table.tBodies[0].rows].entries()) {
      const name = `${row} ${index + 1}`;
      all(line, "button")[0].ariaLabel = `${remove}: ${name}`;
      for (const [column, field] of fieldsOf(line).entries())
        field.ariaLabel = header.length ? `${name}, ${header[column].value}` : name;
    }
  }

  /** @returns {Cells} A row that was added, and is still empty, is not a row yet. */
  cells() {
    const table = this.table();
    const texts = (/** @type {HTMLElement} */ row) => fieldsOf(row).map((it) => it.defaultValue);
    const rows = [...table.tBodies[0].rows].filter(
      (row) => row.matches(".known") || texts(row).join("").trim(),
    );
    return { header: table.tHead && texts(table.tHead), rows: rows.map(texts) };
  }

  send() {
    this.draft.unsaved = this.cells();
    this.player.queue.gather(this.save);
  }

  save = async () => {
    const [{ player }, { source, isFromNothing, unsaved }] = [this, this.draft];
    if (!unsaved?.rows.length) return;
    // If other data has come on show meanwhile, these rows must not overwrite it.
    const isNew = isFromNothing || source !== player.slide?.source;
    const name = isNew ? player.work.entries.freeName(player.toast.word("typed")) : "";
    const changes = { ...(isNew && { entry: null }), place: player.placeWhileTurning() };
    try {
      await player.open(changes, "turn", { cells: JSON.stringify({ ...unsaved, name }) });
    } catch (error) {
      this.refusal = player.toast.wordsFor(error);
      if (error instanceof Stopped) throw error;
      return;
    }
    const newer = this.draft.unsaved === unsaved ? null : this.draft.unsaved;
    this.draft = { ...draftOf(player.slide?.source ?? null), unsaved: newer };
    this.refusal = "";
    if (this.table()?.tBodies.length) this.nameFields();
  };

  /** @param {HTMLElement} button */
  onButton(button) {
    const [table, what] = [this.table(), button.dataset.edit];
    if (what === "remove") {
      const row = /** @type {HTMLElement} */ (button.closest("tr"));
      all(row.nextElementSibling ?? table, "button")[0].focus();
      this.removed.push([row, row.nextElementSibling]);
      row.remove();
      return this.send();
    }
    if (what === "undo") {
      const [row, next] = this.removed.pop() ?? [];
      if (row) next?.before(row);
      return this.send();
    }
    if (what === "column") {
      for (const row of table.rows) this.addField(row, "");
      this.nameFields();
      return all(table, "thead input").at(-1)?.focus();
    }
    this.player.queue.add(async () => {
      [this.draft.isFromNothing, this.draft.unsaved, this.refusal] = [true, null, ""];
      const header = [1, 2].map((number) => `${this.word("column")} ${number}`);
      this.fill({ header: what === "table" ? header : null, rows: [] });
      fieldsOf(this.table().tBodies[0])[0].focus();
    });
  }

  /** Enter and the arrows go up and down, as in a spreadsheet. @param {KeyboardEvent} event */
  onKey(event) {
    // With no field to act on, the browser would undo the typing in some other row.
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (isUndo && targetOf(event).matches("[data-edit]")) {
      event.preventDefault();
      return all(this.root, "[data-edit=undo]")[0].click();
    }
    const [cell, step] = [cellOf(event), { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (!cell || !step || event.isComposing) return;
    event.preventDefault();
    const next = this.table().rows[cell.row + step]?.cells[cell.column].querySelector("input");
    next?.focus();
    next?.select();
  }

  /**
   * A field would join several lines into one, so they go into the rows from here down.
   * @param {ClipboardEvent} event
   */
  onPaste(event) {
    const [cell, table] = [cellOf(event), this.table()];
    const text = event.clipboardData?.getData("text").replace(/[\r\n]+$/, "") ?? "";
    if (!cell || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    for (const [down, line] of text.split(/\r?\n/).entries()) {
      if (cell.row + down === table.rows.length - 1) this.addRow([]);
      const values = table.tHead ? line.split("\t") : [line.replaceAll("\t", ", ")];
      const fields = fieldsOf(table.rows[cell.row + down]).slice(cell.column - 1);
      for (const [column, field] of fields.entries())
        if (column < values.length) field.value = field.defaultValue = values[column];
    }
    this.send();
  }
}

/** The row and column of the editor's field that an event is for. @param {Event} event */
function cellOf(event) {
  const field = targetOf(event);
  const [row, cell] = [field.closest("tr"), field.closest("td")];
  if (!row || !cell || !field.matches("[data-cells] input")) return null;
  return { row: row.rowIndex, column: cell.cellIndex };
}

/** @param {string | null} source Of the data that the fields came from. */
export function draftOf(source) {
  return { source, isFromNothing: false, unsaved: null };
}
