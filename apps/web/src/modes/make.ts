// The Make tab, where a form edits the maze's recipe.

import type { Call, Options, Tables } from "../core/calls";
import { element, input, offer, on, part, select, tellError } from "../dom";
import { titled, titleOf } from "../names";
import { decodeArt } from "../pictures";
import { isFile, randomSeed, without } from "../state/address";
import type { Store } from "../state/store";
import { Gallery } from "./gallery";
import { hasOutline, hidesPicture, inOutline, withChoice, withoutPicture } from "./recipe";

/** The form's fields, by option name, with their default values. A recipe omits an option that has its default. */
const unsaid: Options = {
  shape: "square",
  size: "",
  cells: "",
  algorithm: "backtracker",
  difficulty: "",
  loops: "0",
  braid: "0",
  mud: "0",
  weave: "0",
  floors: "1",
  ends: "corners",
  seed: "",
};

const field = (name: string): HTMLInputElement => part(name) as HTMLInputElement;

/** Returns the form's label for each option. */
export function fieldLabels(): Options {
  return Object.fromEntries(Object.keys(unsaid).map((name) => [name, part(name).closest("label")?.firstChild?.textContent?.trim() ?? name]));
}

/** Returns a maze size that has the stage's proportions, with cells about a fingertip wide. */
export function sizeForScreen(): string {
  const { clientWidth, clientHeight } = part("stage");
  const cell = Math.max(Math.min(clientWidth, clientHeight) / 20, 26);
  return [clientWidth, clientHeight].map((length) => Math.max(Math.floor(length / cell - 2.5), 5)).join("x");
}

export class Make {
  readonly gallery: Gallery;
  /** Pressing "New maze" can also commit a change in a field. This says whether that change was accepted. */
  private isChoiceTaken = Promise.resolve(true);

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
  ) {
    for (const option of ["shape", "algorithm", "ends"]) offer(select(option), titled(tables.choices[option]));
    offer(select("difficulty"), [["", "Any"], ...titled(tables.choices.difficulty)]);
    this.gallery = new Gallery(tables, (sample) => this.useSample(sample));

    on(part("recipe"), "submit", (event) => event.preventDefault());
    for (const name of Object.keys(unsaid)) on(field(name), "change", () => this.choose(name));
    on(part("new"), "pointerdown", () => void (this.isChoiceTaken = Promise.resolve(true)));
    on(part("new"), "click", async ({ detail }) => {
      if (detail === 0 || (await this.isChoiceTaken)) await this.make((recipe) => ({ ...recipe, seed: randomSeed() }));
    });
    on(element("lettering", HTMLFormElement), "submit", async (event) => {
      event.preventDefault();
      await this.useSample({ [event.submitter?.id === "hide-words" ? "solution-text" : "outline-text"]: input("words").value.trim() });
    });
    on(part("unshape"), "click", () => this.make((recipe) => ({ ...withoutPicture(recipe), ...("difficulty" in recipe ? {} : { size: sizeForScreen() }) })));
    store.listen({ mazeChanged: () => this.showRecipe() });
  }

  async usePicture(file: Blob, isToHide: boolean): Promise<void> {
    const files = { "the picture": await decodeArt(file) };
    await this.use(isToHide, (call) => call("traced", { options: { [isToHide ? "solution-image" : "outline"]: "the picture" } }, files));
  }

  /** The recipe of the maze on the page. If that maze has none, it is the most recent recipe. */
  private get recipe(): Options {
    const { maze, timeline } = this.store;
    const own = isFile(maze.source) ? maze.board?.recipe : maze.source;
    return own ?? timeline.past.findLast((source) => !isFile(source)) ?? { size: sizeForScreen() };
  }

  private async useSample(sample: Options): Promise<void> {
    await this.use("solution-text" in sample, () => Promise.resolve(sample));
  }

  private async use(isToHide: boolean, find: (call: Call) => Promise<Options>): Promise<void> {
    await this.make(async (recipe, call) => (isToHide ? find(call) : inOutline(recipe, await find(call), this.tables)));
    if (isToHide) this.store.setStyle({ ...this.store.style, solution: true });
  }

  private choose(name: string): void {
    const value = field(name).value.trim();
    const made = this.make((recipe, call) => {
      const { board } = this.store.maze;
      return withChoice(recipe, name, value === unsaid[name] ? "" : value, board?.recipe ? board : null, this.tables, call);
    });
    this.isChoiceTaken = made.then(
      () => true,
      (error: unknown) => {
        tellError(error);
        return false;
      },
    );
  }

  /** Shows the maze for a new recipe. If the core refuses the recipe, the form goes back to the current one. */
  private async make(next: (recipe: Options, call: Call) => Options | Promise<Options>): Promise<void> {
    try {
      await this.store.change("new", (call) => next(this.recipe, call));
    } catch (error) {
      this.showRecipe();
      throw error;
    }
  }

  private showRecipe(): void {
    const { recipe, tables } = this;
    const { board } = this.store.maze;
    const shown: Options = { ...unsaid, ...recipe, ...without(board?.recipe ?? {}, "seed") };
    const [isOutlined, isHiding] = [hasOutline(recipe), hidesPicture(recipe)];
    for (const name of Object.keys(unsaid)) {
      field(name).value = shown[name] ?? "";
      field(name).disabled = isHiding && !["size", "seed", "mud"].includes(name);
    }
    input("weave").disabled ||= shown.shape !== "square" || "outline" in recipe;
    input("words").value = recipe["outline-text"] ?? recipe["solution-text"] ?? input("words").value;
    part("size-field").hidden = isOutlined;
    part("cells-field").hidden = !isOutlined;
    part("hiding-hint").hidden = !isHiding;
    part("name-hint").hidden = !/\p{L}{4}/u.test(recipe["outline-text"] ?? "");
    part("unshape").hidden = !isOutlined && !isHiding;
    for (const option of select("shape").options) option.disabled = isOutlined && !tables.inOutlines.includes(option.value);
    for (const option of select("algorithm").options) option.disabled = !!board?.recipe && !board.generators.includes(option.value);
    const generator = tables.generators.find(({ name }) => name === shown.algorithm);
    part("texture").textContent = generator && !isHiding ? `${titleOf(generator.name)}: ${generator.summary}.` : "";
  }
}
