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

/** @typedef {{ html: number[], figures: number[] }} PackedPicture */
/** @typedef {Omit<Slide, keyof Picture | "question"> & PackedPicture & { question: PackedPicture | null }} PackedSlide */

/** @type {{ pieces: string[], plain: PackedSlide[], asking: PackedSlide[] }} */
const slides = JSON.parse(await unpack("slides"));
const numbers = new Map(slides.plain.map((slide, number) => [slide.place, number]));

/**
 * A step that is finer than the file's grain opens at its nearest ancestor.
 * @param {string} place
 */
function numberOf(place) {
  while (!numbers.has(place) && place.includes("/")) place = place.replace(/\/[^/]*$/, "");
  return numbers.get(place) ?? 0;
}

/** @param {PackedPicture} packed */
function pictureOf({ html, figures }) {
  return {
    html: html.map((number) => slides.pieces[number]).join(""),
    figures: figures.map((number) => JSON.parse(slides.pieces[number])),
  };
}

/** @param {Asked} asked @returns {Slide} */
function slideFor({ place, asks }) {
  const slide = slides[asks ? "asking" : "plain"][numberOf(place)];
  return { ...slide, ...pictureOf(slide), question: slide.question && pictureOf(slide.question) };
}

function askedState() {
  const link = location.hash.slice(1) || location.search.slice(1);
  const fields = new URLSearchParams(link);
  const stop = slides.plain[Number(fields.get("stop")) - 1] ?? slides.plain[0];
  const place = fields.has("step") ? `step=${fields.get("step")}` : stop.place;
  return { ...stateIn(link), place, grain: link ? null : Number(document.body.dataset.grain) };
}

const address = new Address("#", (state) => player.change(state ?? askedState(), "return"));
const player = new Player(
  all(document, ".player")[0],
  {
    fetchSlides: async (asked) => [slideFor(asked)],
    loadPlotly: async () => {
      if (!document.getElementById("plotly")?.textContent) return;
      const script = document.createElement("script");
      script.textContent = await unpack("plotly");
      document.head.append(script);
    },
    remember: (state, slide, arrival) => address.remember(state, slide, arrival),
    link: () => address.link,
  },
  { ...askedState(), lang: document.documentElement.lang },
);

// This makes the file a module, which may use await at its top.
export {};
