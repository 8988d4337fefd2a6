// The records of release 0.2.0, in today's shape. state/released.py has the rest of what it left.

/**
 * An older record is replaced in the store, in the transaction that read it.
 * @param {any} record @param {IDBObjectStore} store @returns {Stored[]} What takes its place.
 */
function upToDate(record, store) {
  if (!("label" in record)) return [record];
  const { id, label, source, sum, file } = record;
  store.delete(id);
  if (id.startsWith("answers ")) {
    const tries = JSON.parse(new URLSearchParams(source).get("tries") ?? "[]");
    const answers = { id: `tries 0 ${id}`, settings: id.slice("answers ".length), tries };
    store.put(answers);
    return [answers];
  }
  const isBoxText = id === "typed";
  if (isBoxText && !new TextDecoder().decode(file.content).trim()) return [];
  const [, name, summary = ""] = label
    .match(/^(.*?)(?: \((\d[^(]*)\)|（(\d[^（]*)）)?$/s)
    .filter(Boolean);
  /** @type {Entry} */
  const entry = isBoxText
    ? { ...UNREAD_TEXT, id: `data 0 ${id}`, name: file.name, unread: id }
    : { id: `data 0 ${id}`, name, summary, source, link: source, sum, unread: "" };
  store.put(entry);
  if (file) store.put({ ...file, id: `file ${entry.id}` });
  return [entry];
}
