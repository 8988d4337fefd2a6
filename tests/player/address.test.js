import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Address, pageOf, stateAt, stateIn } from "../../apriori_trace/render/player/address.js";
import { prefer } from "../../apriori_trace/render/player/memory.js";

const KNOWN = { settingsFields: ["data", "options"], languages: ["en", "zh"] };
const SLIDE = { settings: "data=vote", sharedPlace: "step=c2", step: "c2" };

function storage() {
  const items = new Map();
  return { getItem: (name) => items.get(name) ?? null, setItem: items.set.bind(items) };
}

/** A new tab of the same browser. */
function openTab(language = "en-GB") {
  const entries = [];
  const write = (state, _, href) => {
    history.state = structuredClone(state);
    location.href = href;
  };
  Object.defineProperty(globalThis, "navigator", { value: { language }, configurable: true });
  Object.assign(globalThis, {
    window: { localStorage: globalThis.window?.localStorage ?? storage() },
    location: { href: "http://localhost/?old", protocol: "http:" },
    addEventListener: mock.fn(),
    history: {
      entries,
      state: null,
      replaceState: write,
      pushState: (...given) => entries.push(location.href) && write(...given),
    },
  });
  window.sessionStorage = storage();
}

beforeEach(() => {
  globalThis.window = undefined;
  mock.timers.enable();
  openTab();
});
afterEach(() => mock.timers.reset());

test("a link is taken apart into settings, a place and the player's own fields", () => {
  const state = stateAt("step=c2&data=vote&side=code&options=-N+5&back=page%3Dlearn&ask=1", KNOWN);
  assert.deepEqual(
    [state.settings, state.place, state.side, state.back, state.asks, state.isLink],
    ["data=vote&options=-N+5", "step=c2", "code", "page=learn", true, true],
  );
});

test("a place keeps its spelling, since slides are found by it", () => {
  assert.deepEqual(stateIn("step=c1/k2&q=a+%3D%3E+b&lang=zh"), {
    place: "step=c1/k2&q=a+%3D%3E+b",
  });
  assert.deepEqual(["step=c1", "page=learn&stop=2"].map(pageOf), ["steps", "learn"]);
});

test("after a reload the history says more than the link", () => {
  history.state = { place: "step=c3", settings: "", grain: 4, entry: "data 1" };
  const { place, grain, entry, isLink } = stateAt("step=c2&data=vote", KNOWN);
  assert.deepEqual([place, grain, entry, isLink], ["step=c3", 4, "data 1", false]);
});

test("the language is the browser's, if we have it, until one is chosen", () => {
  const spoken = (language, link) => {
    openTab(language);
    const { lang, langChosen } = stateAt(link, KNOWN);
    return [lang, langChosen];
  };
  assert.deepEqual(spoken("zh-CN", ""), ["zh", false]);
  assert.deepEqual(spoken("de-DE", "lang=xx"), ["en", false]);
  assert.deepEqual(spoken("en-GB", "lang=zh"), ["zh", true]);
});

test("the user's language and Ask first reach a new tab, but a link wins in its own", () => {
  const chosen = (link) => {
    const { lang, asks } = stateAt(link, KNOWN);
    return [lang, asks];
  };
  prefer("lang", "zh");
  prefer("ask", "1");
  openTab();
  assert.deepEqual(chosen("step=c2&lang=en&ask=0"), ["en", false]);
  history.state = { place: "step=c2" };
  assert.deepEqual(chosen("step=c2"), ["en", false]);
  openTab();
  assert.deepEqual(chosen("step=c3"), ["zh", true]);
});

test("the link that is written opens the same state", () => {
  const state = stateAt("data=vote&step=c2&side=code&ask=1&back=page%3Dlearn&lang=zh", KNOWN);
  const address = new Address("?", async () => {});
  address.remember(state, SLIDE, "next");
  openTab();
  assert.deepEqual(stateAt(new URL(address.link).search.slice(1), KNOWN), state);
});

test("a jump adds to the history, and a step does not", () => {
  const address = new Address("#", async () => {});
  for (const [step, arrival] of [
    ["c1", "next"],
    ["c2", "jump"],
    ["c3", "next"],
  ])
    address.remember({ place: step }, { ...SLIDE, sharedPlace: `step=${step}` }, arrival);
  assert.deepEqual(history.entries, ["http://localhost/#data=vote&step=c1"]);
  assert.equal(location.href, "http://localhost/#data=vote&step=c3");
});

test("an address that the browser refuses is written again", () => {
  const { replaceState } = history;
  history.replaceState = () => assert.fail("too many changes");
  new Address("?", async () => {}).remember({ place: "step=c2" }, SLIDE, "next");
  assert.equal(location.href, "http://localhost/?old");
  history.replaceState = replaceState;
  mock.timers.tick(300);
  assert.equal(location.href, "http://localhost/?data=vote&step=c2");
});
