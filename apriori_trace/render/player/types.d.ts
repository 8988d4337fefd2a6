// The shapes that the player's files share. Only the type checker reads this file.

/** Where "next", "previous", "first", "last" and "here" lead. */
type Moves = Record<string, string | null>;

interface Axis {
  ticktext?: string[];
}

interface Figure {
  data: object[];
  layout: { xaxis: Axis };
}

interface Picture {
  html: string;
  figures: Figure[];
}

interface Keepsake {
  id: string;
  label: string;
  source: string;
  sum: string;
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
  scene: string;
  section: string;
  opens: string | null;
  offersWayBack: boolean;
  keeps: Keepsake | null;
  record: string | null;
  missing: string;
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
  side?: string;
  dial?: string;
  to?: string;
  grain?: number | null;
  move?: string;
  batch?: number;
}

interface PlayerState {
  place: string;
  settings: string;
  lang: string;
  langChosen?: boolean;
  grain: number | null;
  /** What is open in place of the picture. */
  side: string;
  asks: boolean;
  /** The place in a tour, in the results or in an exercise that the user came from. */
  back: string;
  /** The user's own settings, while they step through a tour's run. No link carries them. */
  setAside: string | null;
}

/** How the user came to a slide. Only a jump adds to the browser's history. */
type Arrival = "next" | "previous" | "jump" | "turn" | "return";

/** What the player needs from the page that it is in. An exported file has only the first four. */
interface Host {
  fetchSlides(asked: Asked): Promise<Slide[]>;
  loadPlotly(): Promise<unknown>;
  remember(state: PlayerState, slide: Slide, arrival: Arrival): void;
  link(): string;
  fetchFile?(asked: Asked): Promise<File>;
  toggleSettings?(): void;
  /** It gives the digest of the file. */
  holdFile?(file: File): Promise<string>;
  forgetFiles?(): Promise<unknown>;
  onRestored?(): void;
  showTheme?(theme: string): void;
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

/** What the static site's page is told about its files. handouts/site/folder.py writes it. */
interface Plan {
  folder: string;
  start: Start;
  settingsFields: string[];
  words: Record<string, Record<string, string>>;
}

/** The first thing that the site's worker hears: Pyodide's folder, and what there is to download. */
interface Start {
  runtime: string;
  files: string[];
  bytes: number;
}

/** From the site's page to its worker. */
interface Errand {
  number: number;
  wanted?: string;
  body?: string;
  file?: { name: string; content: ArrayBuffer };
}

/** The same as Reply in answer.py. */
interface Reply {
  number: number;
  status: number;
  content: Uint8Array<ArrayBuffer>;
  name: string;
}

/** From the worker to the page. */
interface Told {
  word: "loading" | "starting" | "working" | "failed";
  text?: string;
  share?: number;
  reply?: Reply;
}
