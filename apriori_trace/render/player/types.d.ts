// The shapes that the player's files share. Only the type checker reads this file.

/** Where "next", "previous", "first", "last" and "here" lead. */
type Moves = Record<string, string | null>;

interface Figure {
  data: object[];
  layout: object;
}

interface Picture {
  html: string;
  figures: Figure[];
}

/** The same as view/slide.py. A test compares the two. */
interface Slide extends Picture {
  question: Picture | null;
  page: string;
  place: string;
  sharedPlace: string;
  placeAfterChange: string;
  settings: string;
  ownSettings: string | null;
  step: string;
  grain: number | null;
  moves: Record<string, Moves>;
  zooms: Record<string, [place: string, grain: number]>;
  sideView: string;
  back: string | null;
  isReusable: boolean;
  refusal: string | null;
}

/** The same as Asked in answer.py. */
interface Asked {
  settings?: string;
  place: string;
  lang?: string;
  token?: string;
  asks?: boolean;
  lattice?: boolean;
  grain?: number | null;
  move?: string;
  batch?: number;
}

interface PlayerState {
  place: string;
  settings: string;
  lang: string;
  langChosen?: boolean;
  view: string;
  asks: boolean;
  /** The user's own settings, while they step through a tour's run. */
  setAside?: string | null;
}

/** What the player needs from the page that it is in. An exported file has only the first three. */
interface Host {
  fetchSlides(asked: Asked): Promise<Slide[]>;
  loadPlotly(): Promise<unknown>;
  remember(state: PlayerState, slide: Slide, grain: number | null): void;
  rememberedGrain?(): number | undefined;
  fetchFile?(asked: Asked): Promise<File>;
  link?(): string;
  toggleSettings?(): void;
}

interface PlotElement extends HTMLElement {
  on(event: "plotly_click", listener: (click: { points: { customdata: string }[] }) => void): void;
}

declare var Plotly:
  | {
      react(plot: HTMLElement, data: object[], layout: object, config: object): void;
      purge(plot: HTMLElement): void;
    }
  | undefined;
