// The host of the static site. The state is in the address's fragment, which no server is sent.

import { Address, stateAt } from "./address.js";
import { afterPaint, all, loadScript } from "./dom.js";
import { Engine } from "./engine.js";
import { unpack, unpackedSlide } from "./pack.js";
import { Player } from "./player.js";
import { noticeOf } from "./toast.js";

/** @import { Pack } from "./pack.js" */

/** @type {Plan} */
const plan = JSON.parse(document.getElementById("plan")?.textContent ?? "");
/** @type {Pack} */
const pack = JSON.parse(await unpack("slides"));
const address = new Address("#", () => player.change(askedState(), "return"));

function askedState() {
  return stateAt(location.hash.slice(1) || location.search.slice(1), plan);
}

/**
 * A slide that was built ahead needs no Python.
 * @param {Asked} asked
 */
function builtAhead({ settings, place, lang = "en", asks, side, source, change }) {
  const wanted = place || (settings ? "step=prepare" : "page=start");
  const found = pack.lists[lang].find((it) => it.place === wanted && it.settings === settings);
  if (!found || asks || source || change) return null;
  // A tour's stop brings the side that it opens, and the one before it may have left another open.
  const slide = unpackedSlide(pack, found);
  const isStop = slide.opens !== null && slide.scene !== player.slide?.scene;
  return !side || isStop || slide.opens === side ? [slide] : null;
}

/** @param {Omit<WorkerRequest, "number">} asked */
async function ask(asked) {
  const reply = await engine.ask(asked);
  if (reply.status === 200) return reply;
  throw reply.status === 422 ? noticeOf(jsonIn(reply)) : new Error(String(reply.status));
}

/** @param {Reply} reply */
function jsonIn(reply) {
  return JSON.parse(new TextDecoder().decode(reply.content));
}

/** @type {Host} */
const host = {
  fetchSlides: async (asked) =>
    builtAhead(asked) ?? jsonIn(await ask({ wanted: "slides", body: JSON.stringify(asked) })),
  fetchFile: async (asked) => {
    const { content, name } = await ask({ wanted: "file", body: JSON.stringify(asked) });
    return new File([content], name);
  },
  holdFile: async (file) =>
    jsonIn(await ask({ file: { name: file.name, content: await file.arrayBuffer() } })),
  forgetFiles: () => ask({ wanted: "forget", body: "{}" }),
  loadPlotly: () =>
    new Promise((done) => afterPaint(() => done(loadScript(`${plan.folder}plotly.js`)))),
  remember: (state, slide, arrival) => address.remember(state, slide, arrival),
  link: () => address.link,
  showTheme: (theme) => document.documentElement.style.setProperty("color-scheme", theme),
};

// A page that was opened from the disk may not start a worker.
if (location.protocol === "file:") {
  document.body.textContent = plan.words[askedState().lang].from_disk;
  throw new Error(document.body.textContent);
}

const engine = new Engine(
  plan,
  () => plan.words[player.state.lang],
  () => player.queue.waiting > 0,
);
const player = new Player(all(document, ".player")[0], host, askedState());
