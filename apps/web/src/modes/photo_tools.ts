// What the Solve tab does with a photo: it moves the ends, paints and erases walls, and crops.

import type { Point } from "../core/calls";
import { byId, capitalised, download, on, themeColour } from "../dom";
import { toPng } from "../drawing";
import { choose, chosen } from "../fields";
import { photoDrawing } from "../photo";
import { colourNear, endsIn, withCrop, withEnds, withStroke } from "../retouch";
import { type Source, without } from "../state/address";
import type { Photo } from "../state/open";
import { distance, type MazeView } from "../view";

const instructions = {
  start: "Tap the start.",
  goal: "Tap the goal.",
  wall: "A drag paints a wall.",
  erase: "A drag rubs out a wall.",
  crop: "Drag a box to crop to it.",
};
type Tool = keyof typeof instructions;

/** A brush's width as a share of a corridor's, and in CSS pixels for a photo whose corridors are not known. */
const brushes = { wall: { share: 0.3, pixels: 4 }, erase: { share: 0.6, pixels: 10 } };
const minCropPixels = 24;

export class PhotoTools {
  /** In a photo that was not solved, the start that was tapped, until the goal is tapped too. */
  private pendingStart: Point | null = null;
  /** The path of the pointer, while it is down with a brush or the crop. */
  private stroke: Point[] = [];

  constructor(private readonly view: MazeView) {
    on(byId("photo-tools"), "change", () => view.redraw());
    on(byId("shade"), "change", () => {
      const wall = chosen("shade");
      return this.change((source) => (wall === "" ? without(source, "wall") : { ...source, wall }));
    });
    on(byId("swap-ends"), "click", async () => {
      const [start, goal] = this.marks();
      if (start && goal) await this.setEnds(goal, start);
    });
    on(byId("save-solved"), "click", async () => {
      if (this.photo) download("solved.png", await toPng(photoDrawing({ ...this.photo, rings: [] }), 1));
    });
    view.store.listen({
      mazeChanged: (_, before) => {
        const { kept, crop } = view.store.maze.source;
        if (this.pendingStart || kept !== before.source.kept || crop !== before.source.crop) choose("photo-tool", "start");
        this.pendingStart = null;
      },
    });
  }

  get takesDrags(): boolean {
    return this.photo !== null && this.tool !== "start" && this.tool !== "goal";
  }

  enter(): void {
    const { source, board, photo } = this.view.store.maze;
    byId("photo-tools").hidden = byId("photo-options").hidden = !photo;
    if (!photo) return;
    byId("reading").textContent = capitalised(this.advice(photo));
    byId("play-photo").hidden = !board;
    byId("swap-ends").hidden = !photo.route;
    byId("save-solved").hidden = !this.isSolved;
    choose("shade", source.wall ?? "");
    this.view.panes[0].overlay = (context) => this.paintStroke(context);
  }

  /** Returns the line under the picture, which has the result and what a touch will do. */
  prompt(): string {
    if (this.pendingStart && this.tool === "goal") return "Now tap the goal.";
    const playing = this.view.store.maze.board ? "You can play it." : "It cannot be played.";
    const result = this.isSolved ? `Solved. ${playing}` : this.photo?.route ? `No path was found. ${playing}` : "Not solved, so it cannot be played yet.";
    if (!this.photo?.route && this.photo?.rings.length && !this.takesDrags) return `${result} Check the orange ring.`;
    return this.isSolved && !this.takesDrags ? `${result} A tap moves the ${this.tool}.` : `${result} ${instructions[this.tool]}`;
  }

  marks(): Point[] {
    return this.pendingStart ? [this.pendingStart] : (this.photo?.route?.ends ?? endsIn(this.view.store.maze.source));
  }

  /** Adds a point to the stroke. */
  extend(place: Point): void {
    const { width = 1, height = 1 } = this.photo?.picture ?? {};
    if (this.takesDrags) this.stroke.push({ x: Math.min(Math.max(place.x, 0), width), y: Math.min(Math.max(place.y, 0), height) });
    this.view.panes[0].repaintOverlay();
  }

  async tap(at: Point): Promise<void> {
    if (this.takesDrags) return this.release();
    const picture = this.photo?.picture;
    const place = { x: Math.floor(at.x), y: Math.floor(at.y) };
    if (!picture || place.x < 0 || place.y < 0 || place.x >= picture.width || place.y >= picture.height) return;
    const [start, goal] = this.marks();
    if (this.tool === "goal" && start) return this.setEnds(start, place);
    if (this.photo?.route && goal) return this.setEnds(place, goal);
    this.pendingStart = place;
    choose("photo-tool", "goal");
    this.view.redraw();
  }

  async release(): Promise<void> {
    const { photo, stroke, tool } = this;
    const [first, last] = [stroke[0], stroke.at(-1)];
    this.stroke = [];
    if (!photo || !first || !last) return;
    if (tool === "wall" || tool === "erase") {
      const { reading, source } = this.view.store.maze;
      const width = this.brushWidth(tool);
      const colour = colourNear(photo.picture, stroke, width, tool === "wall" ? "wall" : "floor", reading?.wall ?? source.wall);
      const spaced = stroke.reduce((kept, place) => (distance(kept.at(-1) ?? place, place) > width / 2 ? [...kept, place] : kept), [first]);
      await this.change((current) => withStroke(current, [...spaced, last], width, colour));
    } else if (Math.min(Math.abs(first.x - last.x), Math.abs(first.y - last.y)) >= minCropPixels) {
      await this.change((current) => withCrop(current, first, last));
    } else {
      this.cancel();
    }
  }

  cancel(): void {
    this.stroke = [];
    this.view.panes[0].repaintOverlay();
  }

  private get photo(): Photo | null {
    return this.view.store.maze.photo;
  }

  private get tool(): Tool {
    return chosen("photo-tool") as Tool;
  }

  private get isSolved(): boolean {
    return (this.photo?.route?.path.length ?? 0) > 1;
  }

  private brushWidth(tool: "wall" | "erase"): number {
    const corridor = this.photo?.route?.corridor;
    return corridor ? brushes[tool].share * corridor : brushes[tool].pixels / this.view.panes[0].matrix().a;
  }

  private advice({ route, errorMessage, rings }: Photo): string {
    if (!route) return `${errorMessage}.${errorMessage.includes("paint over") ? " Use Wall to draw, and Erase to paint over." : ""}`;
    if (route.path.length === 1) return "the start and the goal are in the same place; tap to move one of them.";
    const check = this.isSolved ? "Green is the start. If the path crosses a wall, draw that wall with Wall." : "There is no path between the dots. Move them, or use Erase on a false wall.";
    if (this.view.store.maze.board) return check;
    if (route.unclearWalls.length === 0) return `${check} It cannot be played, because its walls are not on a grid of squares.`;
    if (rings.length === 0) return `${check} It cannot be played, because too many of its walls are unclear. A sharp photo of the maze alone, from straight above, may work.`;
    return `${check} It cannot be played until it is clear whether there is a wall at the middle of each orange ring. Zoom in, and use Wall from corner to corner of that cell, or Erase.`;
  }

  private paintStroke(context: CanvasRenderingContext2D): void {
    const { stroke, tool } = this;
    const [first, last] = [stroke[0], stroke.at(-1)];
    if (!first || !last) return;
    context.beginPath();
    if (tool === "crop") context.rect(first.x, first.y, last.x - first.x, last.y - first.y);
    else for (const { x, y } of stroke) context.lineTo(x, y);
    const lineWidth = tool === "wall" || tool === "erase" ? this.brushWidth(tool) : 3 / this.view.panes[0].matrix().a;
    Object.assign(context, { strokeStyle: themeColour("frontier"), lineWidth }).stroke();
  }

  private setEnds(start: Point, goal: Point): Promise<void> {
    return this.change((source) => withEnds(source, start, goal));
  }

  private change(next: (source: Source) => Source): Promise<void> {
    const { store } = this.view;
    return store.change("edit", () => (store.maze.photo ? next(store.maze.source) : null));
  }
}
