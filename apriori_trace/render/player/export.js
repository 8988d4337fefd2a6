// The host of an exported file: every slide, and Plotly, are packed inside the page.

import { Address, stateAt } from "./address.js";
import { all } from "./dom.js";
import { unpack, unpackedSlide } from "./pack.js";
import { Player } from "./player.js";

/** @import { Pack } from "./pack.js" */

/** @type {Pack} */
const pack = JSON.parse(await unpack("slides"));
const slides = pack.lists;
const numbers = new Map(slides.plain.map((slide, number) => [slide.place, number]));
/** @type {Map<string | null, string>} The place of each stop, in a tour. */
const stops = new Map(Object.entries(JSON.parse(document.body.dataset.stops ?? "")));

/**
 * A step that is finer than the file's grain opens at its nearest ancestor.
 * @param {string} place
 */
function numberOf(place) {
  while (!numbers.has(place) && place.includes("/")) place = place.replace(/\/[^/]*$/, "");
  return numbers.get(place) ?? 0;
}

function askedState() {
  const link = location.hash.slice(1) || location.search.slice(1);
  const known = { settingsFields: [], languages: [document.documentElement.lang] };
  // A file opens with Ask first off, whatever was chosen in another, unless its link says not.
  const [state, fields] = [stateAt(`${link}&ask=0`, known), new URLSearchParams(link)];
  if (!state.isLink) return state;
  const place = fields.has("step") ? `step=${fields.get("step")}` : stops.get(fields.get("stop"));
  return {
    ...state,
    place: place ?? slides.plain[0].place,
    grain: link ? null : Number(document.body.dataset.grain),
  };
}

const address = new Address("#", () => player.change(askedState(), "return"));
const player = new Player(
  all(document, ".player")[0],
  {
    fetchSlides: async ({ place, asks }) => [
      unpackedSlide(pack, slides[asks ? "asking" : "plain"][numberOf(place)]),
    ],
    loadPlotly: async () => {
      if (!document.getElementById("plotly")?.textContent) return;
      const script = document.createElement("script");
      script.textContent = await unpack("plotly");
      document.head.append(script);
    },
    remember: (state, slide, arrival) => address.remember(state, slide, arrival),
    link: () => address.link,
  },
  askedState(),
);
