import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck, movesOf } from "../../apriori_trace/render/player/deck.js";

const GRAIN = 2;
const VOTE = { settings: "data=vote" };

/** The slides of a run are numbered, and each leads to its neighbours. */
function slideAt(number) {
  const moves = { next: String(number + 1), previous: number ? String(number - 1) : null };
  return { place: String(number), moves: { [GRAIN]: moves }, isReusable: true };
}

function deckWith(slideOf = slideAt) {
  const asked = [];
  const fetchSlides = async (request) => {
    asked.push(request);
    const { place, batch = 1, move } = request;
    const step = move === "previous" ? -1 : 1;
    return Array.from({ length: batch }, (_, index) => slideOf(Number(place) + index * step));
  };
  return { deck: new Deck({ fetchSlides }), asked };
}

async function fetched(deck) {
  while (deck.fetching) await deck.fetching.done;
  return [...deck.slides.keys()].map(Number).sort((a, b) => a - b);
}

test("a slide is fetched once, and again in another context", async () => {
  const { deck, asked } = deckWith();
  for (const context of [VOTE, { ...VOTE }, { ...VOTE, lang: "zh" }]) await deck.get(context, "5");
  assert.deepEqual(
    asked.map(({ lang }) => lang),
    [undefined, "zh"],
  );
});

test("neither a slide that is not reusable nor one after a change is kept", async () => {
  const { deck } = deckWith((number) => ({ ...slideAt(number), isReusable: number > 1 }));
  await deck.get(VOTE, "1");
  await deck.get(VOTE, "2", "min_metric=0.5");
  assert.deepEqual(await fetched(deck), []);
});

test("a reader gets one slide on each side, and someone in a hurry gets a batch", async () => {
  const { deck } = deckWith();
  deck.prefetch(VOTE, slideAt(20), GRAIN, "next");
  assert.deepEqual(await fetched(deck), [19, 21]);
  deck.prefetch(VOTE, slideAt(21), GRAIN, "next");
  assert.deepEqual(await fetched(deck), [19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]);
});

test("a press waits for the slide that is on its way, and does not ask again", async () => {
  const { deck, asked } = deckWith();
  deck.prefetch(VOTE, slideAt(0), GRAIN, "next");
  assert.equal((await deck.get(VOTE, "1")).place, "1");
  assert.equal(asked.length, 1);
});

test("a slide that comes after the context has changed is not kept", async () => {
  const { deck } = deckWith();
  const late = deck.get(VOTE, "1");
  await deck.get({ settings: "" }, "2");
  await late;
  assert.deepEqual(await fetched(deck), [2]);
});

test("a failed fetch ahead is quiet and is not repeated, and the press reports it", async () => {
  const { deck, asked } = deckWith(() => assert.fail("offline"));
  deck.prefetch(VOTE, slideAt(0), GRAIN, "next");
  assert.deepEqual([await fetched(deck), asked.length], [[], 1]);
  await assert.rejects(deck.get(VOTE, "1"), /offline/);
});

test("the oldest slides make room", async () => {
  const { deck } = deckWith();
  for (let number = 0; number < 310; number++) await deck.get(VOTE, String(number));
  const held = await fetched(deck);
  assert.deepEqual([held.length, held[0]], [300, 10]);
});

test("a tour's moves serve at any grain", () => {
  assert.equal(movesOf({ moves: { any: { next: "stop=2" } } }, GRAIN).next, "stop=2");
  assert.deepEqual(movesOf({ moves: {} }, null), {});
});
