// The address says which maze is on the page, and how it is shown.

import type { Options } from "../core/calls";

/**
 * Identifies a maze. It is either a recipe, with the command's option names, or a file. A file is `maze` or `kept`,
 * together with any options for reading it; see files.ts.
 */
export type Source = Options;

export interface Style {
  look: string;
  solution: boolean;
  distances: boolean;
}

export const defaultStyle: Style = { look: "lines", solution: false, distances: false };

export const isFile = (source: Source): boolean => "maze" in source || "kept" in source;

export function readAddress(hash: string): { source: Source; style: Style } {
  const { look = "lines", solution = "0", distances = "0", ...source } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const flag = (name: string, value: string): boolean => {
    if (!["", "0", "1", "true", "false"].includes(value)) throw new Error(`${name} in the address must be 0 or 1`);
    return value !== "0" && value !== "false";
  };
  if (look !== "lines" && look !== "corridors") throw new Error("look in the address must be lines or corridors");
  return { source, style: { look, solution: flag("solution", solution), distances: flag("distances", distances) } };
}

export function hashOf(source: Source, style = defaultStyle): string {
  const query = new URLSearchParams(source);
  if (style.look !== "lines") query.set("look", style.look);
  if (style.solution) query.set("solution", "1");
  if (style.distances) query.set("distances", "1");
  return `#${query.toString().replaceAll("%2C", ",")}`;
}

export function without(options: Options, ...names: string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** Returns a 64-bit seed as a string, because a JavaScript number would keep only 53 bits. */
export function randomSeed(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).toString();
}
