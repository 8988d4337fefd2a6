import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, mock, test } from "node:test";
import { IDBFactory } from "fake-indexeddb";
import { Answers } from "../../apriori_trace/render/player/answers.js";
import { Entries } from "../../apriori_trace/render/player/entries.js";
import { Store } from "../../apriori_trace/render/player/store.js";

const RELEASED = JSON.parse(
  readFileSync(new URL("../pages/released-storage.json", import.meta.url), "utf-8"),
);
const HOST = { send: async (file) => `digest of ${await file.text()}` };
const stores = [];

/** What a tab has once it is loaded. All the tabs of a test share one browser. */
async function openTab() {
  const [onFailure, changes] = [mock.fn(), new EventTarget()];
  const store = new Store(onFailure, () => changes.dispatchEvent(new Event("change")));
  stores.push(store);
  await store.open();
  const hearsOfChange = () => new Promise((done) => changes.addEventListener("change", done));
  const [entries, answers] = [new Entries(store, HOST), new Answers(store)];
  return { store, entries, answers, onFailure, hearsOfChange };
}

/** The slide that the host gives for a paste. */
function slideOf(text, name = "pasted") {
  const [digest, link] = [`digest of ${text}`, `rows=${text}`];
  const source = `file=${name}&sum=${digest}&typed=1`;
  return { source, missing: "", ownData: { name, rows: 1, first: text, link, digest } };
}

async function paste({ entries }, text) {
  const id = entries.type(null, "pasted", text);
  return entries.take(slideOf(text), entries.get(id), true);
}

const names = ({ entries }) => entries.labels("rows: ").map(({ label }) => label);
const textOf = async ({ entries }, id) => (await entries.fileOf(entries.get(id))).text();

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});
afterEach(async () => {
  for (const store of stores.splice(0)) {
    await store.read(""); // It comes after the writes that are still under way.
    store.otherTabs.close();
  }
});

test("text is kept before the host has read it, and is sent after a reload", async () => {
  const id = (await openTab()).entries.type(null, "pasted", "tea, jam");
  const { entries } = await openTab();
  const change = { file: "pasted", digest: "digest of tea, jam", typed: "1" };
  assert.deepEqual(await entries.sendUnread(entries.get(id)), change);
});

test("each paste has an entry and a text of its own", async () => {
  const tab = await openTab();
  const ids = [await paste(tab, "tea"), await paste(tab, "jam")];
  const later = await openTab();
  assert.deepEqual(names(later), ["pasted · rows: 1 · tea", "pasted 2 · rows: 1 · jam"]);
  assert.deepEqual(await Promise.all(ids.map((id) => textOf(later, id))), ["tea", "jam"]);
});

test("letters that are typed while a slide is on its way are still to be read", async () => {
  const { entries } = await openTab();
  const id = entries.type(null, "pasted", "te");
  const asked = entries.get(id);
  entries.type(id, "pasted", "tea");
  await entries.take(slideOf("te"), asked, true);
  assert.deepEqual(await entries.sendUnread(entries.get(id)), { text: "digest of tea" });
});

test("a file that is in the list already is not added again", async () => {
  const tab = await openTab();
  const id = await paste(tab, "tea");
  assert.equal(await tab.entries.addFile(new File(["tea"], "again.txt")), id);
  assert.notEqual(await tab.entries.addFile(new File(["jam"], "other.txt")), id);
});

test("a removed entry takes its file with it", async () => {
  const tab = await openTab();
  const id = await paste(tab, "tea");
  tab.entries.remove(id);
  const later = await openTab();
  assert.deepEqual([names(later), await later.store.file(`file ${id}`)], [[], undefined]);
});

test("two tabs add their tries to the same exercise, and clearing leaves others alone", async () => {
  const [one, other] = [await openTab(), await openTab()];
  const heard = Promise.all([one.hearsOfChange(), other.hearsOfChange()]);
  one.answers.add("data=a", '["count", {}]');
  other.answers.add("data=a", '["merge", {}]');
  await heard;
  const kinds = (tab, settings) => JSON.parse(tab.answers.of(settings)).map(([kind]) => kind);
  for (const tab of [one, other]) assert.deepEqual(kinds(tab, "data=a").sort(), ["count", "merge"]);
  one.answers.add("data=b", '["prune", {}]');
  one.answers.clear("data=a");
  const later = await openTab();
  assert.deepEqual([kinds(later, "data=a"), kinds(later, "data=b")], [[], ["prune"]]);
});

test("with no storage, work lasts as long as the page, and the user is told", async () => {
  globalThis.indexedDB = undefined;
  const tab = await openTab();
  assert.equal(await textOf(tab, await paste(tab, "tea")), "tea");
  assert.ok(tab.onFailure.mock.callCount());
});

test("what a release stored is brought up to date once, and is whole", async () => {
  const database = await (await openTab()).store.open();
  const kept = database.transaction("kept", "readwrite").objectStore("kept");
  for (const record of RELEASED.records) kept.put(record);
  const [first, second] = [await openTab(), await openTab()];
  assert.deepEqual(second.store.records, first.store.records);
  assert.equal(second.store.records.size, RELEASED.records.length);

  const upload = RELEASED.records.find(({ file }) => file);
  assert.equal(await (await second.entries.fileWith(upload.sum)).text(), upload.file.content);
  assert.ok(names(second).includes("stall.csv · rows: 40"));
  const { id, source } = RELEASED.records.find(({ id }) => id.startsWith("answers "));
  assert.deepEqual(
    JSON.parse(second.answers.of(id.slice("answers ".length))),
    JSON.parse(new URLSearchParams(source).get("tries")),
  );
});
