// The Make tab, where a form edits the maze's recipe.

import type { Call, Options, Tables } from "../core/calls";
import { byId, element, input, on, select, setOptions, showError } from "../dom";
import { titleOf, withTitles } from "../names";
import { decodeArt } from "../pictures";
import { isFile, randomSeed, without } from "../state/address";
import { storeFile } from "../state/files";
import type { Store } from "../state/store";
import { Gallery } from "./gallery";
import { hasOutline, hidesPicture, withChoice, withOutline, withoutPicture } from "./recipe";

/** The form's fields, by option name, with their default values. A recipe omits an option that has its default. */
const fieldDefaults: Options = {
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

const field = (name: string): HTMLInputElement => byId(name) as HTMLInputElement;

/** Returns the form's label for each option. */
export function fieldLabels(): Options {
  return Object.fromEntries(Object.keys(fieldDefaults).map((name) => [name, byId(name).closest("label")?.firstChild?.textContent?.trim() ?? name]));
}

/** Returns a maze size that has the stage's proportions, with cells about a fingertip wide. */
export function sizeForScreen(): string {
  const { clientWidth, clientHeight } = byId("stage");
  const cell = Math.max(Math.min(clientWidth, clientHeight) / 20, 26);
  return [clientWidth, clientHeight].map((length) => Math.max(Math.floor(length / cell - 2.5), 5)).join("x");
}

export class Make {
  readonly gallery: Gallery;
  /** Pressing "New maze" can also commit a change in a field. This says whether that change was accepted. */
  private isChoiceAccepted = Promise.resolve(true);

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
  ) {
    for (const option of ["shape", "algorithm", "ends"]) setOptions(select(option), withTitles(tables.choices[option]));
    setOptions(select("difficulty"), [["", "Any"], ...withTitles(tables.choices.difficulty)]);
    this.gallery = new Gallery(tables, (sample) => this.useSample(sample));

    on(byId("recipe"), "submit", (event) => event.preventDefault());
    for (const name of Object.keys(fieldDefaults)) on(field(name), "change", () => this.choose(name));
    on(byId("new"), "pointerdown", () => void (this.isChoiceAccepted = Promise.resolve(true)));
    on(byId("new"), "click", async ({ detail }) => {
      if (detail === 0 || (await this.isChoiceAccepted)) await this.make((recipe) => ({ ...recipe, seed: randomSeed() }));
    });
    on(element("lettering", HTMLFormElement), "submit", async (event) => {
      event.preventDefault();
      await this.useSample({ [event.submitter?.id === "hide-words" ? "solution-text" : "outline-text"]: input("words").value.trim() });
    });
    on(byId("unshape"), "click", () => this.make((recipe) => ({ ...withoutPicture(recipe), ...("difficulty" in recipe ? {} : { size: sizeForScreen() }) })));
    store.listen({ mazeChanged: () => this.showRecipe() });
  }

  async usePicture(file: Blob, hideInSolution: boolean): Promise<void> {
    const files = { "the picture": await decodeArt(file) };
    await this.useArt(hideInSolution, async (call) => {
      if (hideInSolution) return call("traced", { options: { "solution-image": "the picture" } }, files);
      const outline = await call("traced", { options: { outline: "the picture" } }, files);
      // If the browser cannot store the picture, the maze is still made from its outline.
      const { kept } = await storeFile(file).catch((): Options => ({}));
      return kept === undefined ? outline : { ...outline, art: kept };
    });
  }

  /** The recipe of the maze on the page. If that maze has none, it is the most recent recipe. */
  private get recipe(): Options {
    const { maze, timeline } = this.store;
    const current = isFile(maze.source) ? maze.board?.recipe : maze.source;
    return current ?? timeline.past.findLast((source) => !isFile(source)) ?? { size: sizeForScreen() };
  }

  private async useSample(sample: Options): Promise<void> {
    await this.useArt("solution-text" in sample, () => Promise.resolve(sample));
  }

  private async useArt(hideInSolution: boolean, getOptions: (call: Call) => Promise<Options>): Promise<void> {
    await this.make(async (recipe, call) => (hideInSolution ? getOptions(call) : withOutline(recipe, await getOptions(call), this.tables)));
    if (hideInSolution) this.store.setStyle({ ...this.store.style, solution: true });
  }

  private choose(name: string): void {
    const value = field(name).value.trim();
    const made = this.make((recipe, call) => {
      const { board } = this.store.maze;
      return withChoice(recipe, name, value === fieldDefaults[name] ? "" : value, board?.recipe ? board : null, this.tables, call);
    });
    this.isChoiceAccepted = made.then(
      () => true,
      (error: unknown) => {
        showError(error);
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
    const shown: Options = { ...fieldDefaults, ...recipe, ...without(board?.recipe ?? {}, "seed") };
    const [isOutlined, isHiding] = [hasOutline(recipe), hidesPicture(recipe)];
    for (const name of Object.keys(fieldDefaults)) {
      field(name).value = shown[name] ?? "";
      field(name).disabled = isHiding && !["size", "seed", "mud"].includes(name);
    }
    input("weave").disabled ||= shown.shape !== "square" || "outline" in recipe;
    input("words").value = recipe["outline-text"] ?? recipe["solution-text"] ?? input("words").value;
    byId("size-field").hidden = isOutlined;
    byId("cells-field").hidden = !isOutlined;
    byId("hiding-hint").hidden = !isHiding;
    byId("name-hint").hidden = !/\p{L}{4}/u.test(recipe["outline-text"] ?? "");
    byId("unshape").hidden = !isOutlined && !isHiding;
    for (const option of select("shape").options) option.disabled = isOutlined && !tables.inOutlines.includes(option.value);
    for (const option of select("algorithm").options) option.disabled = !!board?.recipe && !board.generators.includes(option.value);
    const generator = tables.generators.find(({ name }) => name === shown.algorithm);
    byId("texture").textContent = generator && !isHiding ? `${titleOf(generator.name)}: ${generator.summary}.` : "";
  }
}
