import type { Alternative, Options, Point } from "../core/calls";
import { CoreError } from "../core/client";
import { button, byId, capitalised, chosen, counted, download, input, on, onFiles, showMessage, textArea } from "../dom";
import { toPng } from "../drawing";
import { photoDrawing } from "../photo";
import { isFile, type Source, without } from "../state/address";
import { isPicture, sourceFor } from "../state/files";
import type { Photo } from "../state/open";
import type { MazeView, Mode } from "../view";

const maxTextBytes = 4e6;
const maxPictureBytes = 50e6;

const symbols = (text: string): string => (text === " " ? "spaces" : `“${text}”`);
const formatPoint = ({ x, y }: Point): string => `${x},${y}`;

function parsePoint(text = ""): Point[] {
  const [x = NaN, y = NaN] = text.split(",").map(Number);
  return Number.isNaN(x + y) ? [] : [{ x, y }];
}

function labelOf({ options, steps }: Alternative): string {
  const { index = [], wall = [], start = [], goal = [] } = options;
  const parts = [...index.map((n) => `maze ${n}`), ...wall.map((text) => `${symbols(text)} as wall`), ...start.map((at) => `from ${at}`), ...goal.slice(0, 1).map((at) => `to ${at}`)];
  return capitalised(`${parts.join(", ") || "read it like this"}: ${steps === null ? "no way through" : counted(steps, "step")}`);
}

function optionsOf({ options }: Alternative): Options {
  return Object.fromEntries(Object.entries(options).map(([name, values]) => [name, values.join(";")]));
}

/** The Solve tab, which reads someone else's maze from text, a file or a photo. */
export class Solve implements Mode {
  readonly showsSolution = true;
  readonly showsPhoto = true;
  /** The last file that was refused. It may still be readable with other options. */
  private refused: { source: Source; readings: Alternative[] } | null = null;
  /** In a photo with no ends, the start that was tapped, until the goal is tapped too. */
  private pendingStart: Point | null = null;

  constructor(private readonly view: MazeView) {
    for (const id of ["camera", "maze-file"]) onFiles(id, ([file]) => this.load(file));
    on(byId("load"), "click", () => this.load(new Blob([textArea("pasted").value])));
    for (const name of ["wall", "index"]) {
      on(input(name), "change", () => this.reread(input(name).value === "" ? {} : { [name]: input(name).value }, [name, "start", "goal"]));
    }
    on(byId("save-solved"), "click", async () => {
      if (this.photo) download("solved.png", await toPng(photoDrawing(this.photo), 1));
    });
    view.store.listen({ mazeChanged: () => (this.refused = this.pendingStart = null) });
  }

  /** Opens a file. After an error, the current maze and any typed text stay as they were. */
  async load(file: Blob): Promise<void> {
    if (file.type === "application/pdf") throw new Error("this page cannot read a PDF; take a screenshot of the maze, and use that");
    const limit = isPicture(file) ? maxPictureBytes : maxTextBytes;
    if (file.size > limit) throw new Error(`that file is over this page's limit of ${limit / 1e6} MB; use a smaller one`);
    this.pickEnd("start");
    await this.read("new", async () => ({ ...(await sourceFor(file)), ask: "" }));
  }

  enter(): void {
    const { source, reading, board } = this.view.store.maze;
    const { photo, refused } = this;
    const file = refused?.source ?? source;
    byId("reading").textContent = refused ? "" : capitalised(photo ? this.describeResult(photo, board !== null) : (reading?.notes.join("; ") ?? ""));
    byId("reading").classList.toggle("error", photo?.route === null);
    byId("photo-tools").hidden = !photo || refused !== null;
    byId("save-solved").hidden = !photo?.route?.path.length;
    byId("reading-options").hidden = !isFile(file) || (photo !== null && !refused);
    byId("doubt").hidden = !(refused?.readings ?? reading?.alternatives)?.length;
    byId("doubt").textContent = refused ? "Choose how to read it:" : "It could also be read in another way:";
    for (const name of ["wall", "index"]) input(name).value = file[name] ?? "";
    byId("readings").replaceChildren(...(refused ? refused.readings.map((each) => this.choiceButton(each)) : this.otherReadingButtons()));
  }

  marks(): Point[] {
    const { start, goal } = this.view.store.maze.source;
    return this.photo?.route?.ends ?? (this.pendingStart ? [this.pendingStart] : [...parsePoint(start), ...parsePoint(goal)]);
  }

  async tap(at: Point): Promise<void> {
    const picture = this.photo?.picture;
    const place = { x: Math.floor(at.x), y: Math.floor(at.y) };
    if (!picture || place.x < 0 || place.y < 0 || place.x >= picture.width || place.y >= picture.height) return;
    const marks = this.marks();
    const isStart = chosen("end") === "start" || marks.length === 0;
    const [start, goal] = isStart ? [place, marks[1]] : [marks[0], place];
    if (start && goal) return this.reread({ start: formatPoint(start), goal: formatPoint(goal) });
    this.pendingStart = place;
    this.pickEnd("goal");
    showMessage("now tap the goal.");
    this.view.redraw();
  }

  private get photo(): Photo | null {
    return this.view.store.maze.photo;
  }

  private pickEnd(end: "start" | "goal"): void {
    input(`move-${end}`).checked = true;
  }

  private describeResult({ route, errorMessage: refusal }: Photo, hasCells: boolean): string {
    if (!route) return `${refusal}.`;
    if (route.path.length === 1) return "the start and the goal are in the same place; tap to move one of them.";
    const cells = hasCells ? "The maze's cells were recognised, so you can play it, edit it and print a clean copy." : "";
    return route.path.length === 0 ? `there is no path between the start and the goal. ${cells}` : `solved. Check the dots: green is the start. ${cells}`;
  }

  private choiceButton(reading: Alternative): HTMLButtonElement {
    const choice = button(labelOf(reading), () => this.reread(optionsOf(reading), ["ask"]));
    choice.append(Object.assign(document.createElement("pre"), { textContent: reading.preview, ariaHidden: "true" }));
    return choice;
  }

  private otherReadingButtons(): HTMLButtonElement[] {
    const { reading, source } = this.view.store.maze;
    const others = (reading?.alternatives ?? []).map((other): [string, Options] => [labelOf(other), optionsOf(other)]);
    const [start, goal] = this.photo?.route?.ends ?? [];
    if (start && goal) others.push(["Swap start and goal", { start: formatPoint(goal), goal: formatPoint(start) }]);
    const floor = this.photo ? ((reading?.wall ?? source.wall) === "light" ? "dark" : "light") : reading?.floor;
    if (floor) others.push(["Swap walls and floor", { wall: floor }]);
    return others.map(([label, options]) => button(label, () => this.reread(options, this.photo || !("wall" in options) ? [] : ["start", "goal"])));
  }

  private reread(options: Options, dropped: string[] = []): Promise<void> {
    const { refused } = this;
    return this.read(refused ? "new" : "edit", () => ({ ...without(refused?.source ?? this.view.store.maze.source, ...dropped), ...options }));
  }

  private async read(cause: "new" | "edit", getSource: () => Source | Promise<Source>): Promise<void> {
    let source: Source = {};
    try {
      await this.view.store.change(cause, async () => (source = await getSource()));
      byId("panels").scrollTop = 0;
    } catch (error) {
      if (error instanceof CoreError && cause === "new") this.refused = { source, readings: error.readings };
      this.enter();
      throw error;
    }
  }
}
