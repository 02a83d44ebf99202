import type { Place } from "../core";
import { element, on, part, tell, themeColour } from "../dom";
import type { Mode, Studio } from "../studio";

const largestFile = 4_000_000;

export class Edit implements Mode {
  readonly showsSolution = true;
  private dragged: "start" | "goal" | null = null;
  private last: Place = { x: 0, y: 0 };
  /** The keyboard's place in the maze, once the keyboard is used. */
  private cursor: number | null = null;

  constructor(private readonly studio: Studio) {
    on(part("undo"), "click", () => {
      this.undo();
    });
    on(part("load"), "click", async () => {
      await this.load(new Blob([element("pasted", HTMLTextAreaElement).value]));
    });
  }

  /** On an error the maze, and any text typed, stay as they were. */
  async load(file: Blob): Promise<void> {
    if (file.size > largestFile) throw new Error("that file is too large for this page; use the hedgerow command");
    const inferred = this.studio.core("load", { bytes: Array.from(new Uint8Array(await file.arrayBuffer())) });
    this.cursor = null;
    tell(inferred);
    this.studio.adopt();
  }

  enter(): void {
    this.cursor = null;
    this.studio.panes[0].overlay = (context) => {
      const { start, goals } = this.studio.state;
      context.globalAlpha = 0.75;
      this.studio.trace(context, [start], themeColour("start"), 0.75);
      for (const goal of goals) this.studio.trace(context, [goal], themeColour("goal"), 0.75);
      if (this.cursor !== null) this.studio.trace(context, [this.cursor], themeColour("frontier"), 0.6);
    };
  }

  press(place: Place): void {
    const { core, state } = this.studio;
    const cell = core("cellNear", place);
    const centre = this.studio.centre(cell ?? 0);
    const isOnDot = cell !== null && Math.hypot(centre.x - place.x, centre.y - place.y) < 0.4 * this.studio.layout.room;
    this.dragged = !isOnDot ? null : cell === state.start ? "start" : state.goals.includes(cell) ? "goal" : null;
    core("checkpoint", {});
    this.last = place;
    this.drag(place);
  }

  drag(place: Place): void {
    // A quick hand skips cells between events.
    const parts = Math.max(Math.ceil(Math.hypot(place.x - this.last.x, place.y - this.last.y) / 40), 1);
    let changed = false;
    for (let i = 1; i <= Math.min(parts, 50); i++) {
      changed = this.applyTool({ x: this.last.x + ((place.x - this.last.x) * i) / parts, y: this.last.y + ((place.y - this.last.y) * i) / parts }) || changed;
    }
    this.last = place;
    if (changed) this.studio.edited();
  }

  key(event: KeyboardEvent): boolean {
    const { core, layout } = this.studio;
    if ((event.ctrlKey || event.metaKey) && event.key === "z") {
      this.undo();
      return true;
    }
    const cell = this.cursor ?? this.studio.state.start;
    const next = this.studio.neighbourByKey(cell, event, false);
    const [here, there] = [this.studio.centre(cell), this.studio.centre(next ?? cell)];
    const edits: Record<string, (() => boolean) | undefined> = {
      m: () => core("setMud", { cell }),
      s: () => core("moveEnd", { cell, isStart: true }),
      g: () => core("moveEnd", { cell, isStart: false }),
    };
    const toggleWall = (): boolean => core("setWall", layout.isGrid ? there : { x: (here.x + there.x) / 2, y: (here.y + there.y) / 2 });
    const edit = typeof next === "number" && event.shiftKey ? toggleWall : event.ctrlKey || event.metaKey ? undefined : edits[event.key];
    if (!edit && next === undefined) return false;
    this.cursor = edit ? cell : (next ?? cell);
    core("checkpoint", {});
    if (edit?.()) this.studio.edited();
    this.studio.keepInSight(this.cursor);
    this.studio.panes[0].repaintOverlay();
    return true;
  }

  private applyTool(place: Place): boolean {
    const { core } = this.studio;
    const cell = core("cellNear", place);
    if (cell === null) return false;
    if (this.dragged) return core("moveEnd", { cell, isStart: this.dragged === "start" });
    const tool = new FormData(element("tools", HTMLFormElement)).get("tool");
    if (tool === "mud") return core("setMud", { cell, on: true });
    return core("setWall", { ...place, on: tool === "wall" }) || (tool === "erase" && core("setMud", { cell, on: false }));
  }

  private undo(): void {
    this.cursor = null;
    if (this.studio.core("undo", {})) this.studio.adopt();
  }
}
