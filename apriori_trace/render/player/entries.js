// The one list of the user's own data. An entry owns its data: a page of the history only names
// the entry, so Back never brings an older version to be edited.

/** @import { HostFiles } from "./files.js" */
/** @import { Store } from "./store.js" */

export const UNREAD_TEXT = { rows: 0, first: "", source: "typed=1", link: "", digest: "" };

export class Entries {
  /** @param {Store} store @param {HostFiles} files */
  constructor(store, files) {
    this.store = store;
    this.files = files;
  }

  /** @returns {Entry[]} */
  all() {
    return this.store.ofKind("data");
  }

  /** @param {string | null} id */
  get(id) {
    return /** @type {Entry | undefined} */ (this.store.records.get(id ?? ""));
  }

  /**
   * Entries that share a name, as when two tabs made them at once, are numbered.
   * @param {string} rowsWord
   */
  labels(rowsWord) {
    /** @type {string[]} */
    const taken = [];
    return this.all().map(({ id, name, rows, first, source }) => {
      taken.push(freeName(name, taken));
      const parts = [taken.at(-1), rows && rowsWord + rows.toLocaleString("en"), first];
      return { id, source, label: parts.filter(Boolean).join(" · ") };
    });
  }

  /** @param {string} name @param {string} [id] Of the entry that is to have it. */
  freeName(name, id) {
    const others = this.all().filter((entry) => entry.id !== id);
    return freeName(
      name,
      others.map((entry) => entry.name),
    );
  }

  /** @param {Entry} entry */
  fileOf(entry) {
    return this.store.file(`file ${entry.id}`);
  }

  /**
   * Text is kept from its first letter, before the host has read it.
   * @param {string | null} id With none, it is a new entry. @param {string} name @param {string} text
   */
  type(id, name, text) {
    const unread = this.store.newId("data");
    const entry = this.get(id) ?? { ...UNREAD_TEXT, id: unread, name: this.freeName(name) };
    this.store.put(
      { ...entry, unread },
      { id: `file ${entry.id}`, name: entry.name, content: text },
    );
    return entry.id;
  }

  /**
   * A file that is in the list already keeps its reading and its repairs.
   * @param {File} file @returns The id of its entry.
   */
  async addFile(file) {
    const digest = await this.files.send(file);
    const known = this.all().findLast((entry) => entry.digest === digest && !entry.unread);
    if (known) return known.id;
    const id = this.store.newId("data");
    const entry = { ...UNREAD_TEXT, source: "", id, name: this.freeName(file.name), unread: id };
    this.store.put(entry, await storable(entry, file));
    this.store.files.set(`file ${id}`, file); // This very file need not be sent again.
    return id;
  }

  /**
   * Send the host what it has not read of an entry.
   * @param {Entry | undefined} entry @returns {Promise<Change>} The change that makes it read that.
   */
  async sendUnread(entry) {
    const file = entry?.unread && (await this.fileOf(entry));
    if (!file) return {};
    const digest = await this.files.send(file);
    return entry.digest
      ? { text: digest }
      : { file: file.name, digest, typed: isTyped(entry) ? "1" : "" };
  }

  /**
   * Bring the list up to date with a slide.
   * @param {Slide} slide
   * @param {Entry | undefined} asked The entry that it was asked for, as that was then.
   * @param {boolean} isNew Whether the user has just made its data, or opened a link to it.
   * @returns {Promise<string | null>} The id of the entry that it shows.
   */
  async take({ ownData, source, missing }, asked, isNew) {
    if (missing) return asked?.id ?? null;
    // The app may have been started with this very file. The entry and its copy are still the user's.
    if (asked?.digest && new URLSearchParams(source).get("sum") === asked.digest)
      ownData = { ...asked, ...ownData, digest: asked.digest };
    if (!ownData) {
      if (asked) this.remove(asked.id); // Its last repair was undone, so it is bundled data again.
      return null;
    }
    if (asked && this.get(asked.id)?.source === asked.source)
      return this.put(asked, ownData, source);
    // If another tab has changed the entry meanwhile, a change from here must not overwrite that.
    if (asked && !isNew) return asked.id;
    const same = this.all().find((entry) => entry.link === ownData.link || entry.source === source);
    if (same || !isNew) return same?.id ?? null;
    const empty = { ...UNREAD_TEXT, id: this.store.newId("data"), name: "", unread: "" };
    return this.put(empty, ownData, source);
  }

  /** @param {Entry} old @param {OwnData} data @param {string} source */
  async put(old, { name, ...data }, source) {
    const { digest } = data;
    const isHostsFile = digest && digest !== old.digest && !old.unread; // such as a large edit
    const file =
      isHostsFile && ((await this.fileWith(digest)) ?? (await this.files.fetchOriginal(source)));
    const stored = file ? await storable(old, file) : undefined;
    const keepsName = old.name === name || old.name.startsWith(`${name} `);
    const latest = this.get(old.id)?.unread ?? "";
    const unread = latest === old.unread ? "" : latest;
    const entry = { ...old, ...data, source, unread };
    if (!keepsName) entry.name = this.freeName(name, old.id);
    if (JSON.stringify(entry) !== JSON.stringify(old)) this.store.put(entry, stored);
    if (old.digest && !digest) this.store.remove([`file ${old.id}`]);
    return old.id;
  }

  /** @param {string} id */
  remove(id) {
    this.store.remove([id, `file ${id}`]);
  }

  /** @param {string} digest */
  async fileWith(digest) {
    const entry = this.all().find((it) => it.digest === digest && !it.unread);
    return entry && this.fileOf(entry);
  }
}

/** @param {Entry} entry */
export function isTyped(entry) {
  return new URLSearchParams(entry.source).has("typed");
}

/** @param {Entry} entry @param {File} file @returns {Promise<StoredFile>} */
async function storable(entry, file) {
  return { id: `file ${entry.id}`, name: file.name, content: await file.arrayBuffer() };
}

/** @param {string} name @param {string[]} taken */
function freeName(name, taken) {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return free;
}
