// The C++ core, compiled to WebAssembly. binding/calls.cpp answers these calls.
// Places are in the units of the core's SVG, in which square cells are 100 apart.

export type Options = Record<string, string>;

export interface Place {
  x: number;
  y: number;
}

export interface Described {
  name: string;
  summary: string;
}

export interface Tables {
  shapes: Described[];
  generators: (Described & { anyLayout: boolean })[];
  solvers: Described[];
  levels: string[];
  ends: string[];
}

export interface Layout {
  /** x, y, x, y... by cell. */
  centres: number[];
  /** The width of the narrowest corridor. */
  room: number;
  isGrid: boolean;
  solvers: string[];
  cellsPerFloor: number;
}

export interface State {
  start: number;
  goals: number[];
  recipe: Options | null;
}

/** In the order of hedgerow::Event::Kind. */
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
  path: number[];
  cost: number;
  explored: number;
  summary: string;
  /** kind, cell, from, kind, cell, from... with -1 for no cell. */
  events: number[];
}

export interface Style {
  look: string;
  solution: boolean;
  distances: boolean;
  wall?: number;
  floor?: number;
}

type Nothing = Record<string, never>;

interface Calls {
  tables: [Nothing, Tables];
  layout: [Nothing, Layout];
  state: [Nothing, State];
  make: [{ options: Options }, null];
  load: [{ bytes: number[] }, string];
  mask: [{ rows: string[]; options: Options }, Options];
  drawing: [Style, string];
  file: [{ format: "text" | "json"; solution: boolean }, string];
  search: [{ algorithm?: string; from?: number; to?: number; watch?: boolean }, Search];
  carving: [Nothing, number[]];
  cellNear: [Place, number | null];
  neighbours: [{ cell: number; openOnly: boolean }, number[]];
  checkpoint: [Nothing, null];
  undo: [Nothing, boolean];
  setWall: [Place & { on?: boolean }, boolean];
  setMud: [{ cell: number; on?: boolean }, boolean];
  moveEnd: [{ cell: number; isStart: boolean }, boolean];
}

/** Throws an Error with the core's own message. */
export type Core = <Name extends keyof Calls>(name: Name, request: Calls[Name][0]) => Calls[Name][1];

interface Module {
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _hedgerow_call(request: number): number;
  _free(address: number): void;
}

declare function loadHedgerow(): Promise<Module>;

export async function loadCore(): Promise<Core> {
  const module = await loadHedgerow();
  return (name, request) => {
    const address = module.stringToNewUTF8(JSON.stringify({ ...request, call: name }));
    const text = module.UTF8ToString(module._hedgerow_call(address));
    module._free(address);
    const reply = JSON.parse(text) as { value: never; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value;
  };
}
