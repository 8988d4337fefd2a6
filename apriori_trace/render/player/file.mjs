// The host of an exported file: every slide, and Plotly, are packed inside the page.

/** @param {string} id */
async function unpack(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id)?.textContent ?? ""), (letter) =>
    letter.charCodeAt(0),
  );
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
}

/** @type {Slide[]} */
const slides = JSON.parse(await unpack("slides"));
const byPlace = new Map(slides.map((slide) => [slide.place, slide]));

/**
 * A step that is finer than the file's grain opens at its nearest ancestor.
 * @param {string} place
 */
function nearest(place) {
  while (!byPlace.has(place) && place.includes("/")) place = place.replace(/\/[^/]*$/, "");
  return byPlace.get(place) ?? slides[0];
}

function askedPlace() {
  const query = new URLSearchParams(location.hash.slice(1) || location.search);
  return query.has("step")
    ? `step=${query.get("step")}`
    : (slides[Number(query.get("stop")) - 1] ?? slides[0]).place;
}

const player = new Player(
  all(document, ".player")[0],
  {
    fetchSlides: async ({ place, asks }) => [
      { ...nearest(place), ...(!asks && { question: null }) },
    ],
    loadPlotly: async () => {
      const script = document.createElement("script");
      script.textContent = await unpack("plotly");
      document.head.append(script);
    },
    remember: (state) => {
      if (location.protocol !== "about:") history.replaceState(null, "", `#${state.place}`);
    },
  },
  { place: askedPlace(), lang: document.documentElement.lang },
);
if (!location.hash && !location.search) player.grain = Number(document.body.dataset.grain);
addEventListener("hashchange", () => player.follow(askedPlace()));

// This makes the file a module, which may use await at its top.
export {};
