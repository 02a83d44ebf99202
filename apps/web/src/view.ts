import type { Board, Call, Edit, Point, Search } from "./core/calls";
import { byId, counted, showError, themeColour } from "./dom";
import { type Drawing, drawingOf, forDarkTheme } from "./drawing";
import { type Camera, Pane } from "./pane";
import { photoDrawing } from "./photo";
import type { Store } from "./state/store";

/** A direction, as [right, down, up the stairs]. */
export type Move = [number, number, number];

/** One of the page's modes. A tab has one or two. */
export interface Mode {
  /** Called when the mode opens, and again whenever the maze changes. */
  enter?(): void;
  /** Called before any mode opens, with the name of that mode. */
  leave?(next: string): void;
  /** If true, the mode is not available for a photo whose cells were not recovered. */
  readonly needsCells?: boolean;
  /** If set, this overrides the visitor's choice of whether to draw the solution. */
  readonly showsSolution?: boolean;
  /** If true, a photo is drawn in place of its cells, and marks() gives the ends to draw on it. */
  readonly showsPhoto?: boolean;
  marks?(): Point[];
  /** Returns the line to show under a photo. */
  prompt?(): string;
  /** If a mode has undo(), that takes the place of the page's own Undo and Redo. */
  undo?(): Promise<void>;
  readonly canUndo?: boolean;
  /** Returns the edit that is in progress, if any. */
  preview?(): Edit | undefined;

  /** If this is false, a drag pans and drag() is not called. */
  readonly takesDrags?: boolean;
  /** Every press ends with tap(), release() or cancel(). */
  press?(place: Point): void;
  drag?(place: Point): void | Promise<void>;
  tap?(place: Point): void | Promise<void>;
  release?(): void | Promise<void>;
  /** Called if the press turns out to be the start of a pinch, or the browser cancels it. */
  cancel?(): void | Promise<void>;
  /** Returns the action for a key, or undefined if the mode does not use that key. */
  key?(event: KeyboardEvent, move: Move | undefined): (() => void | Promise<void>) | undefined;
}

const darkTheme = matchMedia("(prefers-color-scheme: dark)");

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function summaryOf({ solved, path, cost }: Search, { costs, isGrid }: Board): string {
  if (!solved) return "There is no way through.";
  const steps = `${counted(path.length - 1, "step")} from ${isGrid ? "tile to tile" : "cell to cell"}`;
  return costs.length > 0 ? `Cheapest path: ${steps}, cost ${cost}.` : `Shortest path: ${steps}.`;
}

/** The maze on the screen, which every mode shares. */
export class MazeView {
  readonly camera: Camera = { zoom: 1, offset: { x: 0, y: 0 } };
  readonly panes: [Pane, Pane] = [new Pane(byId("pane"), this.camera), new Pane(byId("rival-pane"), this.camera)];
  mode: Mode = {};
  private showsPhoto = false;
  private nextDraw: Promise<void> | null = null;
  private isStale = false;

  constructor(readonly store: Store) {
    store.listen({
      mazeChanged: (cause, before) => {
        const isSameLayout = before.board?.centres.length === store.maze.board?.centres.length;
        const isCropped = before.source.crop !== store.maze.source.crop;
        if (cause === "new" || cause === "address" || isCropped || (!isSameLayout && !this.showsPhoto)) this.fit();
      },
      styleChanged: () => this.redraw(),
    });
    darkTheme.addEventListener("change", () => this.redraw());
  }

  /** The current board. Only a mode that has `needsCells` can rely on there being one. */
  get board(): Board {
    if (!this.store.maze.board) throw new Error("this picture has no cells; make or paste a maze");
    return this.store.maze.board;
  }

  /** Queues a redraw. Requests that arrive while the core is busy are merged into one. */
  redraw(): void {
    this.isStale = true;
    this.nextDraw ??= this.store
      .enqueue(async (call) => {
        this.nextDraw = null;
        await this.draw(call);
        this.isStale = false;
      })
      .catch(showError);
  }

  async step(direction: "undo" | "redo"): Promise<void> {
    if (!this.mode.undo) await this.store.step(direction);
    else if (direction === "undo") await this.mode.undo();
  }

  /** Stops the core's work, and redraws if a drawing was interrupted. */
  cancel(): void {
    this.store.cancel();
    this.nextDraw = null;
    if (this.isStale) this.redraw();
  }

  centre(cell: number): Point {
    return { x: this.board.centres[2 * cell] ?? 0, y: this.board.centres[2 * cell + 1] ?? 0 };
  }

  onSameFloor(a: number, b: number): boolean {
    return Math.floor(a / this.board.cellsPerFloor) === Math.floor(b / this.board.cellsPerFloor);
  }

  /** Adds a line between two cells to the current path. For cells on different floors, adds only a dot at `to`. */
  link(context: CanvasRenderingContext2D, from: number, to: number): void {
    const start = this.centre(from >= 0 && this.onSameFloor(from, to) ? from : to);
    const end = this.centre(to);
    context.moveTo(start.x, start.y);
    // A jump between distant tiles goes vertically and then horizontally, as in the core.
    if (this.board.isGrid) context.lineTo(start.x, end.y);
    context.lineTo(end.x + 0.1, end.y);
  }

  /** Draws a line through the cells. `width` is a fraction of the corridor's width. */
  trace(context: CanvasRenderingContext2D, cells: number[], colour: string, width: number): void {
    context.beginPath();
    cells.forEach((cell, i) => {
      this.link(context, cells[i - 1] ?? -1, cell);
    });
    context.strokeStyle = colour;
    context.lineWidth = width * this.board.room;
    context.stroke();
  }

  /** Returns the neighbour that a move leads to, or null if there is none. */
  async neighbourInDirection([across, down, up]: Move, cell: number, openOnly: boolean, call: Call): Promise<number | null> {
    const alignment = (next: number): number => {
      if (!this.onSameFloor(cell, next)) return Math.sign(next - cell) === up ? 1 : 0;
      if (up !== 0) return 0;
      const [from, to] = [this.centre(cell), this.centre(next)];
      return ((to.x - from.x) * across + (to.y - from.y) * down) / distance(from, to) / Math.hypot(across, down);
    };
    const [best] = (await call("neighbours", { cell, openOnly })).sort((a, b) => alignment(b) - alignment(a));
    return best !== undefined && alignment(best) > 0.55 ? best : null;
  }

  /** If the cell is outside the pane, pans to bring it into view. */
  scrollIntoView(cell: number): void {
    const [pane] = this.panes;
    const { x, y } = pane.matrix().transformPoint(this.centre(cell));
    const scale = pane.matrix().a;
    const margin = (scale * this.board.room) / 2;
    const isVisible = Math.min(x, y, pane.box.clientWidth - x, pane.box.clientHeight - y) > margin;
    if (isVisible || this.camera.zoom === 1) return;
    this.moveCamera((x - pane.box.clientWidth / 2) / scale, (y - pane.box.clientHeight / 2) / scale);
  }

  moveCamera(dx: number, dy: number): void {
    this.camera.offset.x += dx;
    this.camera.offset.y += dy;
    this.panes[0].limitCamera();
    for (const pane of this.panes) pane.followCamera();
    byId("fit").hidden = this.camera.zoom === 1;
  }

  fit(): void {
    Object.assign(this.camera, { zoom: 1, offset: { x: 0, y: 0 } });
    this.moveCamera(0, 0);
  }

  private async draw(call: Call): Promise<void> {
    const { maze, style } = this.store;
    if (maze.photo && (!maze.board || this.mode.showsPhoto)) {
      // While the visitor paints on a photo, its path is faint, so that it hides no wall.
      this.show(photoDrawing(maze.photo, this.mode.marks?.(), this.mode.takesDrags ? 0.35 : 1), true);
      byId("summary").textContent = this.mode.prompt?.() ?? "";
      return;
    }
    if (!maze.board) return;
    const solution = this.mode.showsSolution ?? style.solution;
    const [paper, ink] = [themeColour("paper"), themeColour("wall")];
    const list = await call("drawing", { options: { ...style, solution, "wall-color": ink, background: paper }, edit: this.mode.preview?.() });
    this.show(drawingOf(darkTheme.matches ? forDarkTheme(list, paper, ink) : list), false);
    byId("summary").textContent = solution ? summaryOf(await call("search", {}), maze.board) : "";
  }

  private show(drawing: Drawing, isPhoto: boolean): void {
    if (this.showsPhoto !== isPhoto) this.fit();
    this.showsPhoto = isPhoto;
    for (const pane of this.panes) pane.show(drawing);
  }
}
