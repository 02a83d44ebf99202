// The address holds the recipe, under the command's option names.

import type { Options, Style } from "./core";

export interface Address {
  options: Options;
  style: Style;
}

export function readAddress(hash: string): Address {
  const { look = "lines", solution = "0", distances = "0", ...options } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const flag = (name: string, value: string): boolean => {
    if (!["", "0", "1", "true", "false"].includes(value)) throw new Error(`${name} in the address must be 0 or 1`);
    return value !== "0" && value !== "false";
  };
  if (look !== "lines" && look !== "corridors") throw new Error("look in the address must be lines or corridors");
  return { options, style: { look, solution: flag("solution", solution), distances: flag("distances", distances) } };
}

export function writeAddress({ options, style }: Address): void {
  const query = new URLSearchParams(options);
  if (style.look !== "lines") query.set("look", style.look);
  if (style.solution) query.set("solution", "1");
  if (style.distances) query.set("distances", "1");
  history.replaceState(null, "", `#${query.toString()}`);
}

/** A string, since a JavaScript number would keep only 53 of its 64 bits. */
export function randomSeed(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).toString();
}
