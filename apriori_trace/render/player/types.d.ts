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

interface OwnData {
  name: string;
  rows: number;
  first: string;
  link: string;
  digest: string;
}

/** One item in the list of the user's data. Its file, if it has one, is a record of its own. */
interface Entry extends OwnData {
  id: string;
  /** As the user has made it: with the digest of its text, its reading and its repairs. */
  source: string;
  /** Not empty while its file is newer than its source. It differs with each key. */
  unread: string;
}

interface StoredFile {
  id: string;
  name: string;
  content: ArrayBuffer | string;
}

interface Tries {
  id: string;
  settings: string;
  tries: unknown[];
}

type Stored = Entry | Tries;

/** Fields for pages/changes.py. */
type Change = Record<string, string>;

/** What is needed to take a link apart. */
interface Vocabulary {
  settingsFields: string[];
  languages: string[];
}

/** The same as view/slide.py. A test compares the two. */
interface Slide extends Picture {
  question: Picture | null;
  page: string;
  place: string;
  sharedPlace: string;
  placeAfterChange: string;
  settings: string;
  source: string;
  lends: string | null;
  step: string;
  grain: number | null;
  moves: Record<string, Moves>;
  zooms: Record<string, [place: string, grain: number]>;
  scene: string;
  section: string;
  opens: string | null;
  offersWayBack: boolean;
  ownData: OwnData | null;
  tried: string;
  missing: string;
  isReusable: boolean;
  refusal: string | null;
}

/** The same as Asked in answer.py. */
interface Asked {
  settings?: string;
  source?: string;
  change?: string;
  place: string;
  lang?: string;
  token?: string;
  asks?: boolean;
  side?: string;
  tries?: string;
  grain?: number | null;
  move?: string;
  batch?: number;
}

interface PlayerState {
  place: string;
  /** The user's own. */
  settings: string;
  /** In the list of their data. Its data replaces that of the settings, which may be older. */
  entry: string | null;
  /** The settings of a new exercise, until the user chooses other data. */
  exercise: string | null;
  /** The settings of a tour's run, while the user looks around in it. */
  tour: string | null;
  /** Whether it comes from a link that has just been opened. */
  isLink?: boolean;
  lang: string;
  langChosen?: boolean;
  grain: number | null;
  /** What is open in place of the picture. */
  side: string;
  asks: boolean;
  /** The place in a tour, in the results or in an exercise that the user came from. */
  back: string;
  /** Whether the editor is open. */
  edits: boolean;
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
  toggleSidebar?(): void;
  /** It gives the digest of the file. */
  holdFile?(file: File): Promise<string>;
  forgetFiles?(): Promise<unknown>;
  /** No command is waiting. */
  onRest?(): void;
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
interface Plan extends Vocabulary {
  folder: string;
  start: Start;
  words: Record<string, Record<string, string>>;
}

/** The first thing that the site's worker hears: Pyodide's folder, and what there is to download. */
interface Start {
  runtime: string;
  files: string[];
  bytes: number;
}

/** From the site's page to its worker. */
interface WorkerRequest {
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
interface WorkerMessage {
  word: "loading" | "starting" | "working" | "failed";
  text?: string;
  share?: number;
  reply?: Reply;
}
