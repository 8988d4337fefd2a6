// Slides that travel inside the page. handouts/packing.py packs them.

/** @typedef {{ html: number[], figures: number[] }} PackedPicture */
/** @typedef {Omit<Slide, keyof Picture | "question"> & PackedPicture & { question: PackedPicture | null }} PackedSlide */
/** @typedef {{ pieces: string[], lists: Record<string, PackedSlide[]> }} Pack */

/** @param {string} id Of the element that holds it. */
export async function unpack(id) {
  const letters = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
}

/** @param {Pack} pack @param {PackedSlide} slide @returns {Slide} */
export function unpackedSlide({ pieces }, slide) {
  /** @param {PackedPicture} packed */
  const picture = ({ html, figures }) => ({
    html: html.map((number) => pieces[number]).join(""),
    figures: figures.map((number) => JSON.parse(pieces[number])),
  });
  return { ...slide, ...picture(slide), question: slide.question && picture(slide.question) };
}
