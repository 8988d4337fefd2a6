// The user's own data, kept in their browser. The host holds a file only in memory, so after a
// reload or a restart it gets the file again from here.

/** @typedef {Keepsake & { file?: File }} Kept */

class Locker {
  /** @type {Map<string, Kept>} What is stored, by id. */
  kept = new Map();
  /** @type {{ sum: string, file: File } | null} */
  lastSent = null;
  /** @type {Promise<IDBDatabase | null> | undefined} */
  opening;

  /** @param {Host} host @param {() => void} onFailure */
  constructor(host, onFailure) {
    this.host = host;
    this.onFailure = onFailure;
  }

  /** Where the browser allows no storage, the data lasts as long as the page. */
  open() {
    this.opening ??= (async () => {
      const request = indexedDB.open("apriori-trace");
      request.onupgradeneeded = () => request.result.createObjectStore("kept", { keyPath: "id" });
      const database = await outcome(request);
      const stored = await outcome(database.transaction("kept").objectStore("kept").getAll());
      for (const { file, ...entry } of stored)
        this.kept.set(entry.id, { ...entry, file: file && new File([file.content], file.name) });
      return database;
    })().catch(() => null);
    return this.opening;
  }

  /** @param {(store: IDBObjectStore) => void} change */
  async store(change) {
    const transaction = (await this.open())?.transaction("kept", "readwrite");
    if (!transaction) return this.onFailure();
    transaction.onabort = this.onFailure;
    change(transaction.objectStore("kept"));
  }

  /**
   * A file is stored as its bytes, because WebKit's private windows refuse to store a File.
   * @param {Kept} entry
   */
  async put(entry) {
    await this.open();
    this.kept.set(entry.id, entry);
    const file = entry.file && { name: entry.file.name, content: await entry.file.arrayBuffer() };
    if (this.kept.get(entry.id) === entry)
      await this.store((store) => store.put({ ...entry, file }));
  }

  /** @param {(entry: Kept) => boolean} goes */
  async remove(goes) {
    await this.open();
    const ids = [...this.kept.values()].filter(goes).map(({ id }) => id);
    for (const id of ids) this.kept.delete(id);
    await this.store((store) => ids.map((id) => store.delete(id)));
  }

  /** @param {string} sum */
  async fileWith(sum) {
    await this.open();
    if (this.lastSent?.sum === sum) return this.lastSent.file;
    return [...this.kept.values()].find((entry) => entry.sum === sum && entry.file)?.file;
  }

  /**
   * Give a file to the host.
   * @param {File} file @returns {Promise<string>} Its digest.
   */
  async send(file) {
    const sum = (await this.host.holdFile?.(file)) ?? "";
    this.lastSent = { sum, file };
    return sum;
  }

  /**
   * A file that came from the sidebar or its grid has to be fetched first.
   * @param {Keepsake} keepsake
   */
  async keep(keepsake) {
    await this.open();
    if (this.kept.get(keepsake.id)?.source === keepsake.source) return;
    const place = `what=original&source=${encodeURIComponent(keepsake.source)}`;
    const { sum } = keepsake;
    const file = sum
      ? ((await this.fileWith(sum)) ?? (await this.host.fetchFile?.({ place })))
      : undefined;
    await this.put({ ...keepsake, file });
  }

  /** @param {Asked} asked */
  async fetchSlides(asked) {
    const slides = await this.host.fetchSlides(asked);
    return (await this.restore(slides[0].missing)) ? this.host.fetchSlides(asked) : slides;
  }

  /** @param {Asked} asked */
  async fetchFile(asked) {
    try {
      return await this.host.fetchFile?.(asked);
    } catch (error) {
      if (error instanceof Notice && (await this.restore(error.cause)))
        return this.host.fetchFile?.(asked);
      throw error;
    }
  }

  /** @param {unknown} sum Of a file that the host has lost. @returns Whether it has it again. */
  async restore(sum) {
    const file = sum && (await this.fileWith(String(sum)));
    if (!(file instanceof File)) return false;
    await this.send(file);
    this.host.onRestored?.();
    return true;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
