import { capitalised } from "./dom";

const titles: Record<string, string | undefined> = {
  bfs: "Breadth-first search",
  dfs: "Depth-first search",
  dijkstra: "Dijkstra's algorithm",
  astar: "A* search",
  bidirectional: "Bidirectional search",
  greedy: "Greedy best-first search",
  jps: "Jump point search",
  tremaux: "Trémaux's algorithm",
  "dead-end-fill": "Dead-end filling",
  backtracker: "Recursive backtracker",
  prim: "Prim's algorithm",
  kruskal: "Kruskal's algorithm",
  wilson: "Wilson's algorithm",
  "aldous-broder": "Aldous–Broder",
  eller: "Eller's algorithm",
  division: "Recursive division",
  hex: "Hexagon",
};

/** Returns the display name for one of the core's choices. */
export const titleOf = (name: string): string => titles[name] ?? capitalised(name.replaceAll("-", " "));

export const withTitles = (names: string[] = []): [string, string][] => names.map((name) => [name, titleOf(name)]);
