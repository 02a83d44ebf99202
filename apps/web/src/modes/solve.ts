import type { Alternative, Options, Point } from "../core/calls";
import { CoreError } from "../core/client";
import { button, byId, capitalised, counted, create, element, input, on, onFiles, textArea } from "../dom";
import { showValue, takeValue } from "../fields";
import { isFile, type Source, without } from "../state/address";
import { isPicture, sourceFor } from "../state/files";
import type { MazeView, Mode } from "../view";
import { PhotoTools } from "./photo_tools";

const maxTextBytes = 4e6;
const maxPictureBytes = 50e6;

const symbols = (text: string): string => (text === " " ? "spaces" : `“${text}”`);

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
  /** The last file that was refused, if it may still be readable with other options. */
  private refused: { source: Source; readings: Alternative[] } | null = null;
  private readonly photoTools: PhotoTools;

  constructor(private readonly view: MazeView) {
    this.photoTools = new PhotoTools(view);
    for (const id of ["camera", "maze-file"]) onFiles(id, ([file]) => this.load(file));
    on(byId("load"), "click", () => this.load(new Blob([textArea("pasted").value])));
    for (const name of ["wall", "index"]) {
      on(input(name), "change", () => {
        const value = takeValue(input(name));
        return this.reread(value === "" ? {} : { [name]: value }, [name, "start", "goal"]);
      });
    }
    view.store.listen({ mazeChanged: () => (this.refused = null) });
  }

  get takesDrags(): boolean {
    return this.photoTools.takesDrags;
  }

  readonly marks = (): Point[] => this.photoTools.marks();
  readonly prompt = (): string => this.photoTools.prompt();
  readonly press = (place: Point): void => this.photoTools.extend(place);
  readonly drag = (place: Point): void => this.photoTools.extend(place);
  readonly tap = (place: Point): Promise<void> => this.photoTools.tap(place);
  readonly release = (): Promise<void> => this.photoTools.release();
  readonly cancel = (): void => this.photoTools.cancel();

  /** Opens a file. After an error, the current maze and any typed text stay as they were. */
  async load(file: Blob): Promise<void> {
    if (file.type === "application/pdf") throw new Error("this page cannot read a PDF; take a screenshot of the maze, and use that");
    const limit = isPicture(file) ? maxPictureBytes : maxTextBytes;
    if (file.size > limit) throw new Error(`that file is over this page's limit of ${limit / 1e6} MB; use a smaller one`);
    await this.read("new", async () => ({ ...(await sourceFor(file)), ask: "" }));
  }

  /** Whether this tab has a control that the error tells the visitor to use. */
  hasRemedyFor(error: unknown): error is CoreError {
    return error instanceof CoreError && (error.readings.length > 0 || /“(Walls|Maze number)”/.test(error.message));
  }

  enter(): void {
    const { source, reading, photo } = this.view.store.maze;
    const { refused } = this;
    const file = refused?.source ?? source;
    byId("reading").textContent = capitalised(reading?.notes.join("; ") ?? "");
    byId("reading").classList.toggle("error", photo?.route === null);
    byId("reading-options").hidden = !isFile(file) || (photo !== null && !refused);
    if (refused?.readings.length === 0) element("reading-options", HTMLDetailsElement).open = true;
    byId("doubt").hidden = !(refused?.readings ?? reading?.alternatives)?.length;
    byId("doubt").textContent = refused ? "Choose how to read it:" : "It could also be read in another way:";
    for (const name of ["wall", "index"]) showValue(input(name), file[name] ?? "");
    byId("readings").replaceChildren(...(refused ? refused.readings.map((each) => this.choiceButton(each)) : this.otherReadingButtons()));
    if (this.view.mode === this) this.photoTools.enter();
  }

  private choiceButton(reading: Alternative): HTMLButtonElement {
    const choice = button(labelOf(reading), () => this.reread(optionsOf(reading), ["ask"]));
    choice.append(create("pre", { ariaHidden: "true" }, reading.preview));
    return choice;
  }

  private otherReadingButtons(): HTMLButtonElement[] {
    const { reading, photo } = this.view.store.maze;
    // The positions in a photo are pixels, which would mean nothing to the visitor.
    const others = (reading?.alternatives ?? []).map((other): [string, Options] => [photo ? "Use the other likely ends" : labelOf(other), optionsOf(other)]);
    if (reading?.floor && !photo) others.push(["Swap walls and floor", { wall: reading.floor }]);
    return others.map(([label, options]) => button(label, () => this.reread(options, "wall" in options ? ["start", "goal"] : [])));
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
      if (cause === "new") this.refused = this.hasRemedyFor(error) ? { source, readings: error.readings } : null;
      this.enter();
      if (this.refused) byId(this.refused.readings.length > 0 ? "doubt" : "reading-options").scrollIntoView();
      throw error;
    }
  }
}
