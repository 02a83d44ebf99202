// The requests and replies of the C++ core, which are implemented in apps/web/binding. Points are in drawing units, in
// which square cells are 100 apart.

/** Option values, by the names that the command uses. */
export type Options = Record<string, string>;
/** Like Options, but a flag is true or false, and a list repeats an option. */
export type Arguments = Record<string, string | string[] | boolean>;

export interface Point {
  x: number;
  y: number;
}

export interface AlgorithmInfo {
  name: string;
  summary: string;
}

export interface Tables {
  generators: AlgorithmInfo[];
  solvers: AlgorithmInfo[];
  outlines: string[];
  /** `inRings` lists the shapes whose size is a number of rings, and `inOutlines` those that can fill an outline. */
  inRings: string[];
  inOutlines: string[];
  /** The names that each option accepts. */
  choices: Record<string, string[]>;
  /** The example plans, in TOML. */
  plans: Record<string, string>;
}

/** A maze of cells or tiles. */
export interface Board {
  /** The centre of each cell, as a flat list: x, y, x, y and so on. */
  centres: number[];
  /** The width of the narrowest corridor. */
  room: number;
  isGrid: boolean;
  fitsText: boolean;
  cellsPerFloor: number;
  /** The cost of entering each cell. A cell past the end of the list costs 1. */
  costs: number[];
  start: number;
  goals: number[];
  solvers: string[];
  generators: string[];
  recipe: Options | null;
}

/** One of the plausible readings of a file. Only the readings in an error have a preview. */
export interface Alternative {
  options: Record<string, string[]>;
  steps: number | null;
  preview: string;
}

/** How a file was understood. */
export interface Reading {
  notes: string[];
  wall: string;
  floor: string;
  alternatives: Alternative[];
}

/** A path through a picture, in the picture's pixels. */
export interface Route {
  path: Point[];
  /** The start, and then the goals. */
  ends: Point[];
  corridor: number;
  unclearWalls: Point[];
}

/** The values must be in the same order as hedgerow::Event::Kind. */
export const enum EventKind {
  Frontier,
  Visit,
  Discard,
  Carve,
  Wall,
  Clear,
}

export interface Search {
  solved: boolean;
  gaveUp: boolean;
  path: number[];
  cost: number;
  explored: number;
  /** A flat list with three numbers for each event: kind, cell and from. -1 means no cell. */
  events: number[];
}

export interface Edit {
  tool: "wall" | "erase" | "mud" | "switchWall" | "switchMud" | "end";
  stroke: Point[];
  /** The cell of the end to move. */
  end?: number;
}

/** How an edited maze differs from the one that its recipe gives. See binding/differences.hpp. */
export type Differences = [ends: number[], walls: number[], mud: number[]];

export interface Shape {
  path: string;
  color: string;
  filled: boolean;
  strokeWidth: number;
  lineCap: CanvasLineCap;
  lineJoin: CanvasLineJoin;
}

export interface Text {
  text: string;
  /** The top of the text, at its left, centre or right according to `align`. */
  at: Point;
  size: number;
  bold: boolean;
  align: "left" | "center" | "right";
  color: string;
  /** The width and height that the text is wrapped and shrunk to fit, if any. */
  box: Point | null;
  /** The number of clockwise quarter turns about `at`. */
  turns: number;
  /** If true, the ink itself is fitted to the box and centred. Text that cannot fit is left out. */
  isMeasuredByInk: boolean;
}

export interface Image<Pixels> {
  pixels: Pixels;
  centre: Point;
  size: Point;
  ground: string;
  turns: number;
}

export interface DisplayList<Pixels = ImageBitmap> {
  width: number;
  height: number;
  pointsPerUnit: number;
  background: string | null;
  layers: { name: string; shapes: Shape[]; images: Image<Pixels>[]; texts: Text[] }[];
}

export interface Book {
  title: string;
  warnings: string[];
  /** The book, and then any cover. */
  parts: { pages: DisplayList[]; pdf: Blob }[];
  fonts: Record<"plain" | "bold", Uint8Array<ArrayBuffer>>;
}

/** Files by name. The core can read them only during the call that they come with. */
export type Files = Record<string, Uint8Array | ImageBitmap>;

type EmptyRequest = Record<string, never>;

export interface Calls {
  /** `labels` gives the name that messages use for each option that has a control on the page. */
  start: [{ labels: Options }, null];
  tables: [EmptyRequest, Tables];
  /** `picture` names the file that the outline was traced from, to draw under the maze. */
  make: [{ options: Options; edits: Differences; picture: string }, Board];
  read: [{ file: string; options: Arguments; isPicture?: boolean }, { reading: Reading; route: Route | null; board: Board | null }];
  traced: [{ options: Options }, Options];
  generatorsFor: [{ options: Options }, string[]];
  drawing: [{ options: Arguments; edit?: Edit }, DisplayList];
  /** Text and JSON hold a maze that has its own openings as tiles, unless `keepsCells` is set. */
  file: [{ options: Arguments; keepsCells?: boolean }, { text: string; notes: string[] }];
  search: [{ algorithm?: string; from?: number; watch?: boolean }, Search];
  carving: [EmptyRequest, number[]];
  neighbours: [{ cell: number; openOnly: boolean }, number[]];
  shortWay: [{ from: number; to: Point; mostSteps: number }, number[]];
  corridorWay: [{ from: number; to: Point }, number[]];
  hasLoops: [EmptyRequest, boolean];
  /** Returns the edits of a generated maze, or any other maze as JSON. Returns null if the edit changes nothing. */
  edited: [Edit, { edits: Differences } | { json: string } | null];
  /** The lesson's mazes are rows of text. These calls leave the page's own maze alone. */
  lessonSearch: [{ rows: string[]; algorithm: string; watch: boolean }, Search];
  lessonCarving: [{ rows: string[]; seed: number }, number[]];
  checkClassList: [{ text: string }, null];
  /** Only the book worker answers this call. */
  book: [{ plan: string; cover: boolean }, Book];
}

export type Call = <Name extends keyof Calls>(name: Name, request: Calls[Name][0], files?: Files) => Promise<Calls[Name][1]>;

/** A message to a worker. The first message also carries the WebAssembly module. */
export interface Job {
  name: keyof Calls;
  request: object;
  files: Files;
  wasm?: ArrayBuffer;
}

/** How far a book has come. `done` counts the pictures, mazes or pages of the stage. */
export interface Progress {
  stage: "pictures" | "mazes" | "layout" | "pdf";
  done: number;
  total: number;
}

/**
 * A worker's reply. `readings` lists the ways to read a file that was refused as ambiguous, and `rings` the places in a
 * picture that the error speaks of.
 */
export type Reply = { value: unknown } | { error: string; readings?: Alternative[]; rings?: Point[]; isFatal?: boolean };
