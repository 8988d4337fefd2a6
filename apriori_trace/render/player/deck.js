// The slides that the browser holds. It fetches ahead, so that a key press waits for nothing.

const MOST_SLIDES = 300;
const AHEAD = 6;
const LOW_WATER = 6;

class Deck {
  constructor(fetchSlides) {
    this.fetchSlides = fetchSlides;
    this.context = null;
  }

  // A context is everything but the place that a slide depends on.
  use(context) {
    if (JSON.stringify(context) === JSON.stringify(this.context)) return;
    this.context = context;
    this.slides = new Map();
    this.fetching = null;
  }

  async get(place) {
    const slides = this.slides;
    if (!slides.has(place) && this.fetching?.isFor === place) await this.fetching;
    return slides.get(place) ?? (await this.load({ place }))[0];
  }

  async load(request) {
    const slides = this.slides;
    const loaded = await this.fetchSlides({ ...this.context, ...request });
    for (const slide of loaded) if (slide.keep) slides.set(slide.place, slide);
    for (const place of slides.keys()) if (slides.size > MOST_SLIDES) slides.delete(place);
    return loaded;
  }

  // Keep some slides in hand in the direction of travel, and one or two in the other.
  prefetch(slide, grain, direction) {
    if (this.fetching) return;
    const other = direction === "next" ? "previous" : "next";
    for (const [move, wanted, count] of [[direction, LOW_WATER, AHEAD], [other, 1, 2]]) {
      const place = this.firstMissing(slide, grain, move, wanted);
      if (!place) continue;
      const done = () => this.fetching === fetching && (this.fetching = null);
      const fetching = this.load({ place, grain, move, count }).then(done, done);
      this.fetching = Object.assign(fetching, { isFor: place });
      return;
    }
  }

  firstMissing(slide, grain, move, within) {
    for (let ahead = 0; ahead < within; ahead++) {
      const place = movesOf(slide, grain)[move];
      slide = this.slides.get(place);
      if (!slide) return place;
    }
    return null;
  }
}

function movesOf(slide, grain) {
  return slide.moves[grain] ?? slide.moves.any ?? {};
}
