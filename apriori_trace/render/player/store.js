// The records that the browser keeps for the user. Where it allows no storage, they last as long
// as the page. A record's id begins with its kind: "data", "file" or "tries".

import { upToDate } from "./released.js";

export class Store {
  /** @type {Map<string, Stored>} All but the files, which are large and are read when needed. */
  records = new Map();
  /** @type {Map<string, File>} */
  files = new Map();
  /** @type {Promise<IDBDatabase | null> | undefined} */
  opening;
  writes = 0;
  otherTabs = new BroadcastChannel("apriori-trace");

  /** @param {() => void} onFailure @param {() => void} onChangeElsewhere */
  constructor(onFailure, onChangeElsewhere) {
    this.onFailure = onFailure;
    this.otherTabs.onmessage = async ({ data: ids }) => {
      for (const id of ids) {
        this.files.delete(id);
        if (!id.startsWith("file ")) this.hold(id, await this.read(id));
      }
      onChangeElsewhere();
    };
  }

  open() {
    this.opening ??= (async () => {
      const request = indexedDB.open("apriori-trace");
      request.onupgradeneeded = () => request.result.createObjectStore("kept", { keyPath: "id" });
      const database = await outcome(request);
      const store = database.transaction("kept", "readwrite").objectStore("kept");
      const ids = /** @type {string[]} */ (await outcome(store.getAllKeys()));
      const wanted = ids.filter((id) => !id.startsWith("file "));
      const stored = await Promise.all(wanted.map((id) => outcome(store.get(id))));
      for (const record of stored.map((it) => upToDate(it, store))) this.hold(record.id, record);
      return database;
    })().catch(() => null);
    return this.opening;
  }

  /** @param {string} id @param {Stored | undefined} record */
  hold(id, record) {
    if (record) this.records.set(id, record);
    else this.records.delete(id);
  }

  /** @param {string} id */
  async read(id) {
    const store = (await this.open())?.transaction("kept").objectStore("kept");
    return store && outcome(store.get(id));
  }

  /** @param {"data" | "tries"} kind @returns {any[]} From the oldest to the newest. */
  ofKind(kind) {
    const ids = [...this.records.keys()].filter((id) => id.startsWith(`${kind} `));
    return ids.sort().map((id) => this.records.get(id));
  }

  /** @param {string} id */
  async file(id) {
    const stored = this.files.has(id) ? null : await this.read(id);
    if (stored && !this.files.has(id)) this.files.set(id, new File([stored.content], stored.name));
    return this.files.get(id);
  }

  /**
   * A record and its file are stored together or not at all. A file is stored as its
   * content, because WebKit's private windows refuse to store a File.
   * @param {Stored} record @param {StoredFile} [file]
   */
  put(record, file) {
    this.hold(record.id, record);
    if (file) this.files.set(file.id, new File([file.content], file.name));
    const written = file ? [file, record] : [record];
    this.write(
      written.map(({ id }) => id),
      (store) => written.map((it) => store.put(it)),
    );
  }

  /** @param {string[]} ids */
  remove(ids) {
    for (const id of ids) {
      this.records.delete(id);
      this.files.delete(id);
    }
    this.write(ids, (store) => ids.map((id) => store.delete(id)));
  }

  /** @param {string[]} ids @param {(store: IDBObjectStore) => void} change */
  async write(ids, change) {
    const transaction = (await this.open())?.transaction("kept", "readwrite");
    if (!transaction) return this.onFailure();
    transaction.onabort = this.onFailure;
    transaction.oncomplete = () => this.otherTabs.postMessage(ids);
    change(transaction.objectStore("kept"));
    transaction.commit(); // It then outlasts a reload that comes at once.
  }

  /** Ids sort by their age, and no two tabs make the same one. @param {"data" | "tries"} kind */
  newId(kind) {
    const count = String(++this.writes).padStart(6, "0");
    return `${kind} ${Date.now()} ${count} ${Math.random().toString(36).slice(2)}`;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
