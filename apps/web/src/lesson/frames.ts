// Turns the core's events into the frames that a learner steps through. The core decides every step. This file only
// keeps track of what the events mean, and puts it into words.

import { EventKind, type Search } from "../core/calls";
import { counted } from "../dom";
import type { Chapter } from "./chapters";

const mudCost = 3;

/** What the screen shows at one moment. */
export interface Frame {
  /** The `step:` comment of the lines of code to light. */
  step: "begin" | "take" | "add" | "goal" | "walk" | "carve" | "back" | "end";
  text: string;
  /** The cell that the algorithm is working on. */
  current: number | null;
  /** The cell that has just been added to the waiting cells, or that the digger has just backed out of. */
  changed: number | null;
  /** The stack or the frontier, with the next cell to be taken first. */
  waiting: number[];
  /** Each cell that has been reached, with the cell that it was reached from and its steps or cost from the start. */
  reached: Map<number, { from: number; cost: number }>;
  /** The part of the path that has been walked back, from the goal. */
  path: number[];
}

/** The results of the other searches that a chapter is compared with, in the same maze. */
export type Rivals = Record<"bfs" | "dijkstra", Search>;

/** A lesson's maze. Its cells are numbered along each row in turn, as they are in the core. */
export class SmallMaze {
  readonly width: number;
  readonly symbols: string;

  constructor(readonly rows: string[]) {
    this.width = rows[0]?.length ?? 1;
    this.symbols = rows.join("");
  }

  place(cell: number): [column: number, row: number] {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** Names a cell as on a chessboard. The letter is small, so that e2 is not mistaken for the goal, E. */
  name(cell: number): string {
    const [column, row] = this.place(cell);
    return `${String.fromCharCode(97 + column)}${row + 1}`;
  }

  stepsToGoal(cell: number): number {
    const [[x, y], [goalX, goalY]] = [this.place(cell), this.place(this.symbols.indexOf("E"))];
    return Math.abs(x - goalX) + Math.abs(y - goalY);
  }
}

function eventsIn(numbers: number[]): { kind: EventKind; cell: number; from: number }[] {
  return Array.from({ length: numbers.length / 3 }, (_, i) => ({ kind: numbers[3 * i] ?? 0, cell: numbers[3 * i + 1] ?? -1, from: numbers[3 * i + 2] ?? -1 }));
}

/** Collects frames. Each begins as a copy of the one before. */
class Film {
  readonly frames: Frame[] = [];
  last: Frame = { step: "begin", text: "", current: null, changed: null, waiting: [], reached: new Map(), path: [] };

  add(step: Frame["step"], text: string, changes: Partial<Frame> = {}): void {
    this.last = { ...this.last, changed: null, ...changes, step, text };
    this.frames.push(this.last);
  }

  reachedWith(cell: number, from: number, cost: number): Frame["reached"] {
    return new Map(this.last.reached).set(cell, { from, cost });
  }
}

export function carvingFrames(maze: SmallMaze, events: number[]): Frame[] {
  const film = new Film();
  for (const { kind, cell, from } of eventsIn(events)) {
    const { waiting } = film.last;
    const name = maze.name(cell);
    if (film.frames.length === 0) {
      film.add("begin", `The digger starts at ${name}, which is the only cell on the stack. Press Step, or tap the maze to add rock.`, { current: cell, waiting: [cell], reached: film.reachedWith(cell, cell, 0) });
    } else if (kind === EventKind.Carve) {
      film.add("carve", `The digger at ${maze.name(from)} picks ${name}, a neighbour that it has not seen, and breaks the wall.`, { reached: film.reachedWith(cell, from, 0) });
    } else if (kind === EventKind.Visit) {
      film.add("add", `It moves to ${name}, and puts ${name} on top of the stack.`, { current: cell, changed: cell, waiting: [cell, ...waiting] });
    } else {
      const below = waiting[1];
      const then = below === undefined ? "" : `, and backs up to ${maze.name(below)}`;
      film.add("back", `Stuck: ${name} has no unseen neighbour. The digger takes ${name} off the stack${then}.`, { current: below ?? null, changed: cell, waiting: waiting.slice(1) });
    }
  }
  const steps = film.frames.map(({ step }) => step);
  const retreats = steps.slice(0, steps.lastIndexOf("carve")).filter((step) => step === "back").length;
  const effort = retreats === 0 ? "never had to back up" : `backed up ${counted(retreats, "step")}`;
  film.add("end", `The stack is empty, so the maze is finished. The digger ${effort} on its way to reach all ${film.last.reached.size} cells.`);
  return film.frames;
}

type Algorithm = Exclude<Chapter["algorithm"], "carve">;

const takenCount = ({ events }: Search): number => eventsIn(events).filter(({ kind }) => kind === EventKind.Visit).length;

/** Says what the search found. It stays true however the learner has changed the maze. */
function conclusion(algorithm: Algorithm, result: Search, { bfs, dijkstra }: Rivals): string {
  const steps = counted(result.path.length - 1, "step");
  const fewest = bfs.path.length - 1;
  if (algorithm === "bfs") return `The shortest path has ${steps}. If there were a shorter one, E would have been in an earlier ring.`;
  if (algorithm === "dfs") {
    return result.path.length === bfs.path.length ? `This path has ${steps}. This time the stack was lucky: that is also the shortest path.` : `This path has ${steps}, but the shortest has only ${fewest}. The queue would have found that one.`;
  }
  if (algorithm === "dijkstra") {
    const other = bfs.cost > result.cost ? `Breadth-first search ignores mud: its path has ${counted(fewest, "step")}, but costs ${bfs.cost}.` : "Here the fewest steps are also the cheapest.";
    return `The cheapest path has ${steps}, and costs ${result.cost}. ${other}`;
  }
  return `The cheapest path costs ${result.cost}. A* found it after taking ${counted(takenCount(result), "cell")} from the frontier. Without the guess, Dijkstra's algorithm needs ${takenCount(dijkstra)}.`;
}

export function searchFrames(maze: SmallMaze, algorithm: Algorithm, result: Search, rivals: Rivals): Frame[] {
  const film = new Film();
  const list = { bfs: "queue", dfs: "stack", dijkstra: "frontier", astar: "frontier" }[algorithm];
  const costOf = (cell: number, { reached }: Pick<Frame, "reached"> = film.last): number => reached.get(cell)?.cost ?? 0;
  const sum = (cell: number, cost: number): string => `${cost} + ${maze.stepsToGoal(cell)} = ${cost + maze.stepsToGoal(cell)}`;

  const withWaiting = (cell: number, reached: Frame["reached"]): number[] => {
    const others = film.last.waiting.filter((other) => other !== cell);
    const byCost = (a: number, b: number): number => costOf(a, { reached }) - costOf(b, { reached });
    const byGuess = (a: number, b: number): number => maze.stepsToGoal(a) - maze.stepsToGoal(b);
    if (algorithm === "astar") return [...others, cell].sort((a, b) => byCost(a, b) + byGuess(a, b) || byGuess(a, b) || a - b);
    return algorithm === "dfs" ? [cell, ...others] : [...others, cell].sort(byCost);
  };
  const whyTaken = (cell: number): string =>
    ({
      bfs: `It has waited longest. It is in ring ${costOf(cell)}.`,
      dfs: "It is the newest cell.",
      dijkstra: `No waiting cell has a lower cost than its ${costOf(cell)}.`,
      astar: `No waiting cell has a lower sum than its ${sum(cell, costOf(cell))}.`,
    })[algorithm];
  const whatIsAdded = (cell: number, from: number, cost: number): string =>
    ({
      bfs: `It gets the number ${cost} and an arrow to ${maze.name(from)}, and joins the back of the queue.`,
      dfs: `It gets the number ${cost} and an arrow to ${maze.name(from)}, and goes on top of the stack.`,
      dijkstra: `It is ${maze.symbols[cell] === "~" ? "mud" : "dry"}, so its cost is ${costOf(from)} + ${cost - costOf(from)} = ${cost}. It joins the frontier.`,
      astar: `Its cost so far plus the guess is ${sum(cell, cost)}. It joins the frontier.`,
    })[algorithm];

  const events = eventsIn(result.events);
  events.forEach(({ kind, cell, from }, i) => {
    const name = maze.name(cell);
    if (i === 0) {
      film.add("begin", `The search begins with only the start, ${name}, in the ${list}. Press Step, or tap the maze to change it.`, { waiting: [cell], reached: film.reachedWith(cell, cell, 0) });
    } else if (kind === EventKind.Visit) {
      const isIdle = events[i + 1]?.kind !== EventKind.Frontier && maze.symbols[cell] !== "E";
      const waiting = film.last.waiting.filter((other) => other !== cell);
      film.add("take", `Take ${name} from the ${list}. ${whyTaken(cell)}${isIdle ? " It has no new neighbours." : ""}`, { current: cell, waiting });
    } else {
      const cost = costOf(from) + (maze.symbols[cell] === "~" ? mudCost : 1);
      const reached = film.reachedWith(cell, from, cost);
      const news = film.last.reached.has(cell) ? `This is a cheaper way to ${name}.` : `Its neighbour ${name} is new.`;
      film.add("add", `${news} ${whatIsAdded(cell, from, cost)}`, { changed: cell, reached, waiting: withWaiting(cell, reached) });
    }
  });
  if (!result.solved) {
    film.add("end", `The ${list} is empty, and E was never found. The search tried every cell that it could reach, so there is no path.`, { current: null });
    return film.frames;
  }
  const backward = result.path.toReversed();
  backward.forEach((cell, i) => {
    const path = backward.slice(0, i + 1);
    if (i === 0) film.add("goal", "That is the goal! Now follow the arrows back to the start.", { path });
    else film.add("walk", `The arrow of ${maze.name(backward[i - 1] ?? cell)} points to ${maze.name(cell)}, so walk back there.`, { current: cell, path });
  });
  film.add("walk", conclusion(algorithm, result, rivals), { current: null });
  return film.frames;
}
