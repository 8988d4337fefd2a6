// The slides that the browser holds. It fetches ahead, so that a key press waits for nothing.

const MOST_SLIDES = 300;
const BATCH = 8;
const HURRIED_MS = 400;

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
    for (const slide of loaded) if (slide.isReusable) slides.set(slide.place, slide);
    for (const place of slides.keys()) if (slides.size > MOST_SLIDES) slides.delete(place);
    return loaded;
  }

  // Keep the next and the previous slide in hand. Only someone in a hurry gets whole batches,
  // so a room full of readers costs the server about one slide a step.
  prefetch(slide, grain, direction) {
    const now = performance.now();
    this.wish = { slide, grain, direction, count: now - this.wish?.when < HURRIED_MS ? BATCH : 1, when: now };
    this.fetchWished();
  }

  fetchWished() {
    if (this.fetching) return;
    const { slide, grain, direction, count: ahead } = this.wish;
    for (const [move, count] of [[direction, ahead], [direction === "next" ? "previous" : "next", 1]]) {
      const place = this.firstMissing(slide, grain, move, count);
      if (!place) continue;
      const done = (goesOn) => {
        if (this.fetching !== fetching) return;
        this.fetching = null;
        if (goesOn) this.fetchWished();
      };
      const loading = this.load({ place, grain, move, batch: count });
      const fetching = loading.then(() => done(this.slides.has(place)), () => done(false));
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
