import { randomSeed, readAddress, writeAddress } from "../address";
import type { Options, Tables } from "../core";
import { element, input, offer, on, part, select, tell, tellError } from "../dom";
import { stencilFrom } from "../stencil";
import type { Studio } from "../studio";

/** The form's fields, named as the command's options, and the values that need not be said. */
const unsaid: Options = {
  shape: "",
  size: "",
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

export class Make {
  private options: Options = {};
  private stencil: string[] | null = null;
  private readonly form = element("recipe", HTMLFormElement);

  constructor(
    private readonly studio: Studio,
    private readonly tables: Tables,
  ) {
    const same = (name: string): [string, string] => [name, name];
    offer(select("shape"), tables.shapes.map(({ name }) => same(name)));
    offer(select("algorithm"), tables.generators.map(({ name }) => same(name)));
    offer(select("difficulty"), [["", "any"], ...tables.levels.map(same)]);
    offer(select("ends"), tables.ends.map(same));

    on(this.form, "submit", (event) => {
      event.preventDefault();
    });
    on(this.form, "change", ({ target }) => {
      if (target instanceof HTMLElement && target.id in unsaid) this.change(target.id);
    });
    on(part("new"), "click", () => {
      this.make({ ...this.options, seed: randomSeed() });
    });
    on(input("mask"), "change", async () => {
      const file = input("mask").files?.[0];
      if (file) await this.useMask(file);
      input("mask").value = "";
    });
    on(part("unmask"), "click", () => {
      this.stencil = null;
      this.make(without(this.options, "mask-cells"));
    });
    for (const id of ["solution", "distances", "corridors"]) {
      on(input(id), "change", () => {
        writeAddress({ options: this.options, style: studio.style() });
        studio.redraw();
      });
    }
  }

  /** A bad address gets its message, and leaves a maze on the page. */
  followAddress(): void {
    const hash = location.hash;
    try {
      const { options, style } = readAddress(hash);
      input("solution").checked = style.solution;
      input("distances").checked = style.distances;
      input("corridors").checked = style.look === "corridors";
      this.stencil = null;
      this.make({ ...(Object.keys(options).length > 0 ? {} : { size: sizeForScreen() }), ...options, seed: options.seed ?? randomSeed() });
    } catch (error) {
      if (this.options.seed === undefined) this.make({ size: sizeForScreen(), seed: randomSeed() });
      history.replaceState(null, "", hash);
      tellError(new Error(`this address makes no maze: ${error instanceof Error ? error.message : ""}`));
    }
  }

  async useMask(picture: Blob): Promise<void> {
    const stencil = await stencilFrom(picture);
    const size = this.studio.layout.cellsPerFloor < 900 && this.options.shape !== "circle" ? "36" : this.options.size;
    this.make(this.masked({ ...this.options, ...(size === undefined ? {} : { size }) }, stencil));
    this.stencil = stencil;
  }

  private field(name: string): HTMLInputElement | HTMLSelectElement {
    return this.form.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
  }

  private masked(options: Options, rows: string[]): Options {
    const { shape = "square", size = "10" } = options;
    return this.withSuitableGenerator({ ...options, ...this.studio.core("mask", { rows, options: { shape, size } }) });
  }

  private needsAnyLayout({ shape = "square", floors = "1", weave = "0", "mask-cells": mask }: Options): boolean {
    return shape !== "square" || floors !== "1" || Number(weave) > 0 || mask !== undefined;
  }

  private withSuitableGenerator(options: Options): Options {
    const suits = this.tables.generators.find(({ name }) => name === options.algorithm)?.anyLayout ?? true;
    return suits || !this.needsAnyLayout(options) ? options : without(options, "algorithm");
  }

  /** Takes one field's new value, and lets go of whatever no longer goes with it. */
  private change(name: string): void {
    const value = this.field(name).value.trim();
    let options = value === unsaid[name] ? without(this.options, name) : { ...this.options, [name]: value };
    options.seed ??= randomSeed();
    if (name === "algorithm") options = without(options, "pick");
    if (name === "shape") {
      const rings = Math.round(Math.sqrt(this.studio.layout.cellsPerFloor / Math.PI));
      const side = Math.round(Math.sqrt(this.studio.layout.cellsPerFloor));
      if (value === "circle" || this.options.shape === "circle") options.size = String(Math.max(value === "circle" ? rings : side, 2));
      options = without(options, "weave");
    }
    if (name === "shape" || name === "size") {
      options = without(without(options, "mask-cells"), "tiles");
      if (this.stencil) options = this.masked(options, this.stencil);
    }
    this.make(this.withSuitableGenerator(options));
  }

  private make(options: Options): void {
    this.studio.core("make", { options });
    this.options = options;
    tell("");
    this.studio.adopt();
    writeAddress({ options, style: this.studio.style() });

    const shown: Options = { ...unsaid, ...this.studio.state.recipe, ...options };
    for (const name of Object.keys(unsaid)) this.field(name).value = shown[name] ?? "";
    input("weave").disabled = shown.shape !== "square";
    part("unmask").hidden = options["mask-cells"] === undefined;
    this.tables.generators.forEach(({ name, summary, anyLayout }, i) => {
      const choice = select("algorithm").options[i];
      if (choice) choice.disabled = !anyLayout && this.needsAnyLayout(options);
      if (name === shown.algorithm) part("texture").textContent = `${name}: ${summary}.`;
    });
  }
}

function without(options: Options, name: string): Options {
  return Object.fromEntries(Object.entries(options).filter(([key]) => key !== name));
}

/** Cells about a fingertip apart, in the stage's proportions. */
function sizeForScreen(): string {
  const { clientWidth, clientHeight } = part("stage");
  const cell = Math.max(Math.min(clientWidth, clientHeight) / 20, 26);
  return [clientWidth, clientHeight].map((length) => Math.max(Math.floor(length / cell - 2.5), 5)).join("x");
}
