// The Make tab, where a form edits the maze's recipe.

import type { Call, Options, Tables } from "../core/calls";
import { byId, element, input, on, select, setOptions, showError } from "../dom";
import { choose, chosen, radios, showValue, takeValue } from "../fields";
import { titleOf, withTitles } from "../names";
import { decodeArt } from "../pictures";
import { hidesPicture, isFile, randomSeed, without } from "../state/address";
import { storeFile } from "../state/files";
import type { Store } from "../state/store";
import { addPictureChoices, fillGallery } from "./gallery";
import { difficultyOf, hasOutline, plainRecipe, withChoice, withOutline } from "./recipe";

/** The form's fields, by option name, with their default values. A recipe omits an option that has its default. */
const fieldDefaults: Options = {
  size: "",
  cells: "",
  algorithm: "backtracker",
  loops: "0",
  braid: "0",
  mud: "0",
  weave: "0",
  floors: "1",
  ends: "corners",
  seed: "",
};

/** The same for the options that are chosen from a row of pictures. */
const pictureDefaults: Options = { shape: "square", difficulty: "" };
const defaults = { ...pictureDefaults, ...fieldDefaults };

const field = (name: string): HTMLInputElement => byId(name) as HTMLInputElement;

/** Returns the form's label for each option. */
export function fieldLabels(): Options {
  const labelOf = (name: string): Element | null => byId(name).closest("label") ?? byId(name).querySelector("legend");
  return Object.fromEntries(Object.keys(defaults).map((name) => [name, labelOf(name)?.firstChild?.textContent?.trim() ?? name]));
}

/** Returns a maze size that has the stage's proportions, with cells about a fingertip wide. */
export function sizeForScreen(): string {
  const { clientWidth, clientHeight } = byId("stage");
  const cell = Math.max(Math.min(clientWidth, clientHeight) / 20, 26);
  return [clientWidth, clientHeight].map((length) => Math.max(Math.floor(length / cell - 2.5), 5)).join("x");
}

export class Make {
  /** Pressing "New maze" can also commit a change in a field. This says whether that change was accepted. */
  private isChoiceAccepted = Promise.resolve(true);

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
  ) {
    for (const option of ["algorithm", "ends"]) setOptions(select(option), withTitles(tables.choices[option]));
    for (const option of Object.keys(pictureDefaults)) {
      addPictureChoices(option, tables.choices[option] ?? []);
      on(byId(option), "change", () => this.choose(option, chosen(option)));
    }
    fillGallery(tables, (sample) => this.useSample(sample));

    on(byId("recipe"), "submit", (event) => event.preventDefault());
    for (const name of Object.keys(fieldDefaults)) on(field(name), "change", () => this.choose(name, takeValue(field(name)).trim()));
    on(byId("new"), "pointerdown", () => void (this.isChoiceAccepted = Promise.resolve(true)));
    on(byId("new"), "click", async ({ detail }) => {
      if (detail === 0 || (await this.isChoiceAccepted)) await this.make((recipe) => ({ ...recipe, seed: randomSeed() }));
    });
    on(element("lettering", HTMLFormElement), "submit", async (event) => {
      event.preventDefault();
      const typed = input("words").value;
      await this.useSample({ [event.submitter?.id === "hide-words" ? "solution-text" : "outline-text"]: typed.trim() });
      if (input("words").value === typed) takeValue(input("words"));
    });
    on(byId("unshape"), "click", () => this.make((recipe) => plainRecipe(recipe, sizeForScreen())));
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
    return without(current ?? timeline.past.findLast((source) => !isFile(source)) ?? { size: sizeForScreen() }, "edits");
  }

  private async useSample(sample: Options): Promise<void> {
    await this.useArt("solution-text" in sample, () => Promise.resolve(sample));
  }

  private async useArt(hideInSolution: boolean, getOptions: (call: Call) => Promise<Options>): Promise<void> {
    await this.make(async (recipe, call) => (hideInSolution ? getOptions(call) : withOutline(recipe, await getOptions(call), this.tables)));
    if (hideInSolution) this.store.setStyle({ solution: true });
  }

  private choose(name: string, value: string): void {
    const made = this.make((recipe, call) => {
      const { board } = this.store.maze;
      return withChoice(recipe, name, value === defaults[name] ? "" : value, board?.recipe ? board : null, this.tables, call);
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
    const { store } = this;
    // Whoever is adjusting a hidden picture needs to keep seeing it.
    const isRevealed = store.style.solution && hidesPicture(store.maze.source);
    try {
      await store.change("new", (call) => next(this.recipe, call));
      if (isRevealed && hidesPicture(store.maze.source)) store.setStyle({ solution: true });
    } catch (error) {
      this.showRecipe();
      throw error;
    }
  }

  private showRecipe(): void {
    const { recipe, tables } = this;
    const { board, source } = this.store.maze;
    const shown: Options = { ...defaults, ...recipe, ...without(board?.recipe ?? {}, "seed") };
    const [isOutlined, isHiding] = [hasOutline(recipe), hidesPicture(recipe)];
    for (const name of Object.keys(fieldDefaults)) {
      showValue(field(name), shown[name] ?? "");
      field(name).disabled = isHiding && !["size", "seed", "mud"].includes(name);
    }
    input("weave").disabled ||= shown.shape !== "square" || "outline" in recipe;
    showValue(input("words"), recipe["outline-text"] ?? input("words").value);
    // A maze that was read from a file has no shape or difficulty of the form's.
    const isFromForm = !isFile(source) || !!board?.recipe;
    choose("shape", isFromForm ? (shown.shape ?? "") : "");
    choose("difficulty", isFromForm && !("edits" in source) ? difficultyOf(recipe) : "");
    byId("shape-name").textContent = isFromForm ? `: ${titleOf(shown.shape ?? "")}` : "";
    byId("size-field").hidden = isOutlined;
    byId("cells-field").hidden = !isOutlined;
    byId("hiding-hint").hidden = !isHiding;
    byId("name-hint").hidden = !/\p{L}{4}/u.test(recipe["outline-text"] ?? "");
    byId("unshape").hidden = !isOutlined && !isHiding;
    for (const radio of radios("shape")) radio.disabled = isHiding || (isOutlined && !tables.inOutlines.includes(radio.value));
    for (const radio of radios("difficulty")) radio.disabled = isHiding;
    for (const option of select("algorithm").options) option.disabled = !!board?.recipe && !board.generators.includes(option.value);
    const generator = tables.generators.find(({ name }) => name === shown.algorithm);
    byId("texture").textContent = generator && !isHiding ? `${titleOf(generator.name)}: ${generator.summary}.` : "";
  }
}
