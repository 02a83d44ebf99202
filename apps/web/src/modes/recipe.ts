// Applies one choice from the form to a recipe, and removes the options that conflict with that choice.

import type { Board, Call, Options, Tables } from "../core/calls";
import { hidesPicture, without } from "../state/address";

const sizeOptions = ["size", "tiles", "cells"];
const pictureOptions = ["outline", "outline-text", "art", "mask-cells", "solution-cells", "solution-text"];

export const hasOutline = (recipe: Options): boolean => "outline" in recipe || "mask-cells" in recipe;

/** A difficulty chooses the size too, so it no longer describes a maze whose size was given. */
export const difficultyOf = (recipe: Options): string => (sizeOptions.some((name) => name in recipe) ? "" : (recipe.difficulty ?? ""));

/** Returns a recipe for a rectangle of square cells. */
export function plainRecipe(recipe: Options, size: string): Options {
  const plain = without(recipe, ...pictureOptions, ...sizeOptions, "shape", "start", "goal");
  return difficultyOf(recipe) === "" ? { ...plain, size } : plain;
}

async function withSuitableGenerator(recipe: Options, call: Call): Promise<Options> {
  const isSupported = (await call("generatorsFor", { options: without(recipe, "art") })).includes(recipe.algorithm ?? "");
  return isSupported ? recipe : without(recipe, "algorithm", "pick", "level");
}

/** Returns the recipe with a new outline. `outline` has the option `outline`, the option `outline-text`, or both. */
export function withOutline(recipe: Options, outline: Options, tables: Tables): Options {
  const kept = without(recipe, ...pictureOptions, ...sizeOptions, "weave", "start", "goal", "rooms");
  const shape: Options = tables.inOutlines.includes(kept.shape ?? "square") ? {} : { shape: "contour" };
  const algorithm = ["puzzle", undefined].includes(kept.algorithm) ? kept : without(kept, "algorithm", "pick");
  return { ...algorithm, ...shape, ...outline };
}

/** Converts a mask to an outline, because a mask is valid only for one size and one cell shape. */
async function maskToOutline(recipe: Options, board: Board, tables: Tables, call: Call): Promise<Options> {
  if (!("mask-cells" in recipe)) return recipe;
  const cells = Math.min(Math.max(Math.round(board.cellsPerFloor / 2), 100), 5000);
  return { ...withOutline(recipe, await call("traced", { options: {} }), tables), cells: String(cells) };
}

function withShape(recipe: Options, before: Options, board: Board | null, tables: Tables): Options {
  const [isInRings, wasInRings] = [recipe, before].map(({ shape = "" }) => tables.inRings.includes(shape));
  const kept = without(recipe, "weave", "tiles");
  if (isInRings === wasInRings || recipe.size === undefined) return kept;
  const cells = board?.cellsPerFloor ?? 300;
  return { ...kept, size: String(Math.max(Math.round(Math.sqrt(isInRings ? cells / Math.PI : cells)), 2)) };
}

/**
 * Returns the recipe with one option changed. An empty value removes the option. `board` is the maze that the old
 * recipe made, if that maze is on the page.
 */
export async function withChoice(before: Options, name: string, value: string, board: Board | null, tables: Tables, call: Call): Promise<Options> {
  let recipe = before;
  if (["shape", "size", "cells", "difficulty"].includes(name)) {
    recipe = board ? await maskToOutline(recipe, board, tables, call) : without(recipe, "mask-cells", "solution-cells");
  }
  recipe = value === "" ? without(recipe, name) : { ...recipe, [name]: value };
  if (name === "algorithm") recipe = without(recipe, "pick", "level");
  if (name === "ends") recipe = without(recipe, "start", "goal");
  if (name === "shape") recipe = withShape(recipe, before, board, tables);
  if (name === "difficulty" && value !== "") recipe = { ...without(recipe, ...sizeOptions, "pick", "level"), algorithm: "puzzle" };
  if (name === "size") recipe = without(recipe, "tiles", "cells");
  if (name === "size" && hidesPicture(recipe)) {
    recipe = { ...recipe, ...(await call("traced", { options: without(recipe, "solution-cells") })) };
  }
  return withSuitableGenerator(recipe, call);
}
