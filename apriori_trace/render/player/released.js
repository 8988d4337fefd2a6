// The records of release 0.2.0, in today's shape. state/released.py has the rest of what it left.

import { UNREAD_TEXT } from "./entries.js";

const RELEASED_LABEL = /^(.*?)(?: \(([\d,]+) rows?\)|（([\d,]+) 行）)?$/s;

/**
 * An older record is replaced in the store, in the transaction that read it.
 * @param {any} record @param {IDBObjectStore} store @returns {Stored}
 */
export function upToDate(record, store) {
  if (!("label" in record)) return record;
  const today = record.id.startsWith("answers ") ? asTries(record) : asEntry(record);
  store.put(today);
  if (record.file) store.put({ ...record.file, id: `file ${today.id}` });
  store.delete(record.id);
  return today;
}

/** @param {any} record @returns {Tries} */
function asTries({ id, source }) {
  const tries = JSON.parse(new URLSearchParams(source).get("tries") ?? "[]");
  return { id: `tries 0 ${id}`, settings: id.slice("answers ".length), tries };
}

/** The text of the box was a record apart from the list. @param {any} record @returns {Entry} */
function asEntry({ id, label, source, sum, file }) {
  const entry = { ...UNREAD_TEXT, id: `data 0 ${id}` };
  if (id === "typed") return { ...entry, name: file.name, unread: id };
  const [, name, english, chinese] = label.match(RELEASED_LABEL);
  const rows = Number((english ?? chinese ?? "").replaceAll(",", ""));
  return { ...entry, name, rows, source, link: source, digest: sum, unread: "" };
}
