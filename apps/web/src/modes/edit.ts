import type { Call, Edit as Stroke, Point } from "../core/calls";
import { themeColour } from "../dom";
import { chosen } from "../fields";
import { type Source, without } from "../state/address";
import { sourceFor } from "../state/files";
import { encodeLists } from "../state/numbers";
import { distance, type MazeView, type Mode, type Move } from "../view";

/** The Edit mode. A stroke is only a preview until the pointer is released, so a pinch changes nothing. */
export class Edit implements Mode {
  readonly needsCells = true;
  readonly showsSolution = true;
  readonly takesDrags = true;
  private stroke: Stroke | undefined;
  /** The cell that the keyboard acts on, or null until the keyboard is used. */
  private cursor: number | null = null;

  constructor(private readonly view: MazeView) {
    view.store.listen({
      mazeChanged: (cause) => {
        if (cause !== "edit") this.cursor = null;
      },
    });
  }

  enter(): void {
    const { view } = this;
    view.panes[0].overlay = (context) => {
      context.globalAlpha = 0.75;
      view.trace(context, [view.board.start], themeColour("start"), 0.75);
      for (const goal of view.board.goals) view.trace(context, [goal], themeColour("goal"), 0.75);
      if (this.cursor !== null) view.trace(context, [this.cursor], themeColour("frontier"), 0.6);
      // Draw the stroke itself too, because redrawing a large maze lags behind the pointer.
      context.beginPath();
      for (const { x, y } of this.stroke?.stroke ?? []) context.lineTo(x, y);
      Object.assign(context, { globalAlpha: 0.4, strokeStyle: themeColour("frontier"), lineWidth: 3 / view.panes[0].matrix().a }).stroke();
    };
  }

  preview(): Stroke | undefined {
    return this.stroke && this.stroke.stroke.length > 1 ? this.stroke : undefined;
  }

  press(place: Point): void {
    const { start, goals, room } = this.view.board;
    const end = [start, ...goals].find((cell) => distance(this.view.centre(cell), place) < 0.4 * room);
    this.stroke = { tool: end === undefined ? (chosen("tool") as Stroke["tool"]) : "end", stroke: [place], end };
  }

  drag(place: Point): void {
    this.stroke?.stroke.push(place);
    this.view.panes[0].repaintOverlay();
    this.view.redraw();
  }

  tap(): Promise<void> {
    return this.release();
  }

  async release(): Promise<void> {
    const { stroke } = this;
    try {
      if (stroke) await this.view.store.change("edit", (call) => this.sourceAfter(stroke, call).finally(() => this.clearStroke(stroke)));
    } finally {
      this.clearStroke(stroke);
      this.view.redraw();
    }
  }

  cancel(): void {
    this.stroke = undefined;
    this.view.redraw();
  }

  key({ key, shiftKey }: KeyboardEvent, move: Move | undefined): (() => Promise<void>) | undefined {
    if (!move && !["m", "s", "g"].includes(key)) return undefined;
    const { view } = this;
    return () =>
      view.store.change("edit", async (call) => {
        const cell = this.cursor ?? view.board.start;
        const next = move ? await view.neighbourInDirection(move, cell, false, call) : null;
        this.cursor = shiftKey ? cell : (next ?? cell);
        view.scrollIntoView(this.cursor);
        view.panes[0].repaintOverlay();
        if (!move) return this.sourceAfter(this.strokeAt(cell, key), call);
        return shiftKey && next !== null && view.onSameFloor(cell, next) ? this.sourceAfter({ tool: "switchWall", stroke: [view.centre(cell), view.centre(next)] }, call) : null;
      });
  }

  private async sourceAfter(stroke: Stroke, call: Call): Promise<Source | null> {
    const result = await call("edited", stroke);
    if (result === null) return null;
    if ("json" in result) return sourceFor(new Blob([result.json]));
    const recipe = without(this.view.store.maze.source, "edits");
    return result.edits.flat().length === 0 ? recipe : { ...recipe, edits: encodeLists(result.edits) };
  }

  /** Clears the current stroke, unless a newer stroke has already replaced it. */
  private clearStroke(stroke: Stroke | undefined): void {
    if (this.stroke === stroke) this.stroke = undefined;
  }

  private strokeAt(cell: number, key: string): Stroke {
    const { start, goals } = this.view.board;
    const here = this.view.centre(cell);
    const [nearestGoal] = goals.toSorted((a, b) => distance(this.view.centre(a), here) - distance(this.view.centre(b), here));
    return { tool: key === "m" ? "switchMud" : "end", stroke: [here], end: key === "s" ? start : nearestGoal };
  }
}
