import { EventKind } from "./core/calls";
import { themeColour } from "./dom";
import type { Pane } from "./pane";
import type { MazeView } from "./view";

const paints = ["rock", "paper", "visited", "frontier", "discarded"] as const;
const enum Paint {
  Rock,
  Floor,
  Visited,
  Frontier,
  Discarded,
}

/** Plays the events of a generator or a solver on a pane. It has no code for any particular algorithm. */
export class Replay {
  /** The number of cells that a search has discovered so far. */
  seen = 0;
  private next = 0;
  private readonly paint: Int8Array;
  private readonly parent: Int32Array;
  /** For a carving, each passage that was opened or closed, as [from, to, paint]. */
  private readonly passages: [number, number, Paint][] = [];
  private isCleared = false;

  /** `path` is the result of the search, or null for a carving. */
  constructor(
    private readonly view: MazeView,
    private readonly pane: Pane,
    private readonly events: number[],
    private readonly path: number[] | null,
  ) {
    const cells = view.board.centres.length / 2;
    this.paint = new Int8Array(cells).fill(-1);
    this.parent = new Int32Array(cells).fill(-1);
    pane.overlay = (context) => {
      this.paintAll(context);
    };
    pane.repaintOverlay();
  }

  get isOver(): boolean {
    return this.next >= this.events.length;
  }

  /** Plays more events. In a search, one step is a visit together with the frontier events that follow it. */
  advance(steps: number): void {
    if (this.isOver) return;
    const touched = new Set<number>();
    const passagesBefore = this.passages.length;
    const wasCleared = this.isCleared;
    const isFrontierEvent = (): boolean => this.path !== null && this.kindAt(this.next) === EventKind.Frontier;
    for (let left = steps; this.next < this.events.length && (left > 0 || isFrontierEvent()); this.next += 3) {
      if (!isFrontierEvent()) left -= 1;
      this.apply(touched);
    }
    if (this.next >= this.events.length || this.isCleared !== wasCleared) {
      this.pane.repaintOverlay();
      return;
    }
    this.pane.addToOverlay((context) => {
      this.paintSome(context, this.passages.slice(passagesBefore), [...touched]);
    });
  }

  private kindAt(index: number): EventKind | undefined {
    return this.events[index];
  }

  private apply(touched: Set<number>): void {
    const kind = this.kindAt(this.next);
    const [cell = -1, from = -1] = this.events.slice(this.next + 1, this.next + 3);
    const mark = (which: number, paint: Paint): void => {
      if (this.paint[which] === -1) this.seen += 1;
      this.paint[which] = paint;
      touched.add(which);
    };
    if (kind === EventKind.Clear) {
      this.isCleared = true;
    } else if (kind === EventKind.Wall || kind === EventKind.Carve) {
      this.passages.push([from, cell, kind === EventKind.Wall ? Paint.Rock : Paint.Floor]);
      for (const end of kind === EventKind.Carve ? [from, cell] : []) {
        this.parent[end] = end;
        if (this.paint[end] !== Paint.Visited) mark(end, Paint.Floor);
        touched.add(end);
      }
    } else if (kind === EventKind.Discard) {
      mark(cell, this.path ? Paint.Discarded : this.parent[cell] === -1 ? Paint.Rock : Paint.Floor);
    } else {
      if (this.path && this.parent[cell] === -1) this.parent[cell] = from;
      mark(cell, kind === EventKind.Visit ? Paint.Visited : Paint.Frontier);
    }
  }

  private paintAll(context: CanvasRenderingContext2D): void {
    if (!this.path && this.isOver) return; // The finished maze is underneath.
    if (!this.path) {
      const { centres, room } = this.view.board;
      const right = centres.reduce((max, value, i) => (i % 2 === 0 ? Math.max(max, value) : max), 0);
      const bottom = centres.reduce((max, value, i) => (i % 2 === 1 ? Math.max(max, value) : max), 0);
      context.fillStyle = themeColour("paper");
      context.fillRect(0, 0, 2 * right, 2 * bottom);
      context.fillStyle = themeColour(this.isCleared ? "paper" : "rock");
      context.strokeStyle = themeColour("rock");
      context.lineWidth = 0.3 * room;
      context.beginPath();
      context.rect(125, 125, right + room / 2 - 125, bottom + room / 2 - 125);
      context.fill();
      context.stroke();
    }
    this.paintSome(context, this.passages, Array.from(this.paint.keys()));
    if (this.path && this.isOver) this.view.trace(context, this.path, themeColour("path"), 0.32);
  }

  private paintSome(context: CanvasRenderingContext2D, passages: [number, number, Paint][], cells: number[]): void {
    const stroke = (paint: number, width: number, addLines: () => void): void => {
      context.beginPath();
      addLines();
      context.strokeStyle = themeColour(paints[paint] ?? "paper");
      context.lineWidth = width * this.view.board.room;
      context.stroke();
    };
    stroke(Paint.Rock, 0.3, () => {
      for (const [from, to] of passages.filter((passage) => passage[2] === Paint.Rock)) this.addWall(context, from, to);
    });
    stroke(Paint.Floor, 0.7, () => {
      for (const [from, to] of passages.filter((passage) => passage[2] === Paint.Floor)) this.view.link(context, from, to);
    });
    paints.forEach((_, paint) => {
      stroke(paint, this.path ? 0.5 : paint <= 1 ? 0.7 : 0.6, () => {
        for (const cell of cells) {
          if (this.paint[cell] === paint) this.view.link(context, this.path ? (this.parent[cell] ?? -1) : -1, cell);
        }
      });
    });
  }

  /** Handles only square cells, because the generators that add walls support no other shape. */
  private addWall(context: CanvasRenderingContext2D, from: number, to: number): void {
    const [a, b] = [this.view.centre(from), this.view.centre(to)];
    const [x, y, dx, dy] = [(a.x + b.x) / 2, (a.y + b.y) / 2, (b.y - a.y) / 2, (a.x - b.x) / 2];
    context.moveTo(x - dx, y - dy);
    context.lineTo(x + dx, y + dy);
  }
}
