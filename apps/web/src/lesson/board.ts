// Draws a frame of the lesson as SVG. A cell is 100 units wide.

import { type Attributes, shape } from "../dom";
import type { Chapter } from "./chapters";
import type { Frame, SmallMaze } from "./frames";

/** The colours of the rings, in turn. None is red, which is for the path. */
const ringHues = [205, 135, 52, 270];

const groundNames: Record<string, string | undefined> = { "#": "rock", "~": "mud" };
const symbolNames: typeof groundNames = { ...groundNames, S: "start", E: "goal" };

function centre(maze: SmallMaze, cell: number): { x: number; y: number } {
  const [column, row] = maze.place(cell);
  return { x: 100 * column + 50, y: 100 * row + 50 };
}

function square(maze: SmallMaze, cell: number, kind: string, inset = 0, more: Attributes = {}): SVGElement {
  const { x, y } = centre(maze, cell);
  return shape("rect", { class: kind, x: x - 50 + inset, y: y - 50 + inset, width: 100 - 2 * inset, height: 100 - 2 * inset, rx: inset, ...more });
}

function line(maze: SmallMaze, cells: number[], kind: string): SVGElement {
  // The first point is repeated, so that a single cell shows as a dot.
  const points = [...cells.slice(0, 1), ...cells].map((cell) => centre(maze, cell));
  return shape("polyline", { class: kind, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
}

const cellsOf = (maze: SmallMaze): number[] => Array.from(maze.symbols, (_, cell) => cell);

function carving(maze: SmallMaze, { step, reached, waiting, current, changed }: Frame): SVGElement[] {
  const isOpen = (a: number, b: number): boolean => reached.get(a)?.from === b || reached.get(b)?.from === a;
  let walls = `M0 0h${100 * maze.width}v${100 * maze.rows.length}H0z`;
  for (const cell of cellsOf(maze)) {
    const { x, y } = centre(maze, cell);
    if (!isOpen(cell, cell + 1)) walls += `M${x + 50} ${y - 50}v100`;
    if (!isOpen(cell, cell + maze.width)) walls += `M${x - 50} ${y + 50}h100`;
  }
  // Dots mark each passage that the digger has backed out of, until the maze is finished.
  const retreats = [...reached].filter(([cell]) => step !== "end" && !waiting.includes(cell) && !(step === "carve" && cell === [...reached.keys()].at(-1)));
  const digger = current === null ? null : centre(maze, current);
  return [
    ...cellsOf(maze).map((cell) => square(maze, cell, maze.symbols[cell] === "#" ? "rock" : reached.has(cell) ? "floor" : "unvisited")),
    shape("path", { class: "wall", d: walls }),
    ...retreats.map(([cell, { from }]) => line(maze, [cell, from], "retreat")),
    line(maze, waiting, "stack"),
    ...(step === "back" && changed !== null && current !== null ? [arrow(maze, changed, current, 2)] : []),
    ...(digger ? [shape("circle", { class: "digger", cx: digger.x, cy: digger.y, r: 26 })] : []),
  ];
}

/** Returns an arrow on the edge between two cells, which points to the second. */
function arrow(maze: SmallMaze, from: number, to: number, scale = 1): SVGElement {
  const [a, b] = [centre(maze, from), centre(maze, to)];
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const transform = `translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2}) rotate(${degrees}) scale(${scale})`;
  return shape("polygon", { class: "arrow", points: "15,0 0,-11 0,-3 -14,-3 -14,3 0,3 0,11", transform });
}

function search(maze: SmallMaze, algorithm: Chapter["algorithm"], { reached, waiting, current, path }: Frame): SVGElement[] {
  const isMud = (cell: number): boolean => maze.symbols[cell] === "~";
  const shapes = cellsOf(maze).map((cell) => square(maze, cell, groundNames[maze.symbols[cell] ?? ""] ?? "floor"));
  for (const { x, y } of cellsOf(maze).filter(isMud).map((cell) => centre(maze, cell))) {
    shapes.push(shape("path", { class: "ripple", d: `M${x - 36} ${y + 32}q6-8 12 0t12 0m24 0q6-8 12 0t12 0` }));
  }
  for (const [cell, { cost }] of reached) {
    const hue = ringHues[algorithm === "bfs" ? cost % ringHues.length : 0] ?? 0;
    shapes.push(square(maze, cell, `${waiting.includes(cell) ? "waiting" : "taken"} ${isMud(cell) ? "in-mud" : ""}`, 6, { style: `--hue: ${hue}` }));
  }
  shapes.push(line(maze, path, "route"));
  if (current !== null) shapes.push(square(maze, current, "current", 5));
  for (const [cell, { from, cost }] of reached) {
    if (from !== cell) shapes.push(arrow(maze, cell, from));
    const isSum = algorithm === "astar";
    shapes.push(shape("text", { class: isSum ? "sum" : "number", ...centre(maze, cell) }, isSum ? `${cost}+${maze.stepsToGoal(cell)}` : String(cost)));
  }
  for (const [letter, kind] of [["S", "start"], ["E", "goal"]] as const) {
    const cell = maze.symbols.indexOf(letter);
    const middle = centre(maze, cell);
    // The letter moves to the corner when the cell gets a number.
    const [x, y] = reached.has(cell) ? [middle.x - 36, middle.y - 36] : [middle.x, middle.y];
    shapes.push(shape("circle", { class: kind, cx: x, cy: y, r: reached.has(cell) ? 21 : 30 }), shape("text", { class: "end-letter", x, y }, letter));
  }
  return shapes;
}

export class LessonBoard {
  private readonly svg = shape("svg", { role: "group", "aria-label": "The lesson's maze" });
  private readonly picture = shape("g", { "aria-hidden": "true" });
  /** A button over each cell. They outlast the picture, so that one of them can keep the keyboard's focus. */
  private readonly targets = shape("g", {});

  constructor(
    box: HTMLElement,
    private readonly onTap: (cell: number) => void,
  ) {
    this.svg.append(this.picture, this.targets);
    box.append(this.svg);
  }

  show(maze: SmallMaze, algorithm: Chapter["algorithm"], frame: Frame): void {
    this.svg.setAttribute("viewBox", `-40 -42 ${100 * maze.width + 50} ${100 * maze.rows.length + 50}`);
    const columns = Array.from({ length: maze.width }, (_, i) => shape("text", { class: "axis", x: 100 * i + 50, y: -24 }, maze.name(i).charAt(0)));
    const rows = maze.rows.map((_, i) => shape("text", { class: "axis", x: -24, y: 100 * i + 50 }, String(i + 1)));
    this.picture.replaceChildren(...columns, ...rows, ...(algorithm === "carve" ? carving(maze, frame) : search(maze, algorithm, frame)));
    if (this.targets.childElementCount !== maze.symbols.length) this.targets.replaceChildren(...cellsOf(maze).map((cell) => this.target(maze, cell)));
    [...this.targets.children].forEach((target, cell) => target.setAttribute("aria-label", `${maze.name(cell)}, ${symbolNames[maze.symbols[cell] ?? ""] ?? "open"}`));
  }

  private target(maze: SmallMaze, cell: number): SVGElement {
    const target = square(maze, cell, "target", 0, { role: "button", tabindex: 0 });
    target.addEventListener("click", () => this.onTap(cell));
    target.addEventListener("keydown", ({ key }) => (key === "Enter" || key === " ") && this.onTap(cell));
    return target;
  }
}
