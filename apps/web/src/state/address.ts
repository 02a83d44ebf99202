// The address says which maze is on the page, and how it is shown.

import type { Options } from "../core/calls";
import { damagedAddress, decodeLists, encodeLists } from "./numbers";

/**
 * Identifies a maze. It is either a recipe, with the command's option names and any `edits`, or a file. A file is
 * `maze` or `kept`, together with any options for reading it; see files.ts.
 */
export type Source = Options;

export interface Style {
  look: string;
  solution: boolean;
  distances: boolean;
}

export const defaultStyle: Style = { look: "lines", solution: false, distances: false };

export const isFile = (source: Source): boolean => "maze" in source || "kept" in source;

/** Whether the visitor brought the maze or changed it, so that the form could not make it again. */
export const isOwnWork = (source: Source): boolean => isFile(source) || "edits" in source;

export const hidesPicture = (source: Source): boolean => "solution-cells" in source;

const version = "2";
/** An address that has a version must have this too. No option's name begins with it, so no cut can leave it behind. */
const endMark = "ok";

type Part = [name: string, value: string];

function pathOf(loops: number[][]): string {
  const pointsOf = (loop: number[]): string[] => loop.flatMap((x, i) => (i % 2 === 0 ? [`${x},${loop[i + 1] ?? 0}`] : []));
  return loops.map((loop) => `M${pointsOf(loop).join("L")}Z`).join("");
}

/** Returns the short form of a long option. A hidden word is left out, so that the address does not give it away. */
function packed([name, value]: Part): Part[] {
  const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];
  if (name === "solution-text") return [];
  if (name === "solution-cells") return [["hidden", encodeLists([numbersIn(value)])]];
  const loops = name === "outline" ? value.split("Z").slice(0, -1).map(numbersIn) : [];
  return loops.length > 0 && pathOf(loops) === value ? [["points", encodeLists(loops)]] : [[name, value]];
}

function unpacked([name, value]: Part): Part {
  if (name === "hidden") return ["solution-cells", decodeLists(value).flat().join(".")];
  return name === "points" ? ["outline", pathOf(decodeLists(value))] : [name, value];
}

function checkComplete(query: URLSearchParams): void {
  if (query.has("v") && !query.has(endMark)) throw damagedAddress();
  if ((query.get("v") ?? version) !== version) throw new Error("it is from a newer version of this page; open it there");
  // An address with no version has no end mark, but the outline that the page traces from words ends in Z.
  if (query.has("outline-text") && /^(M.*[^Z]|M|)$/.test(query.get("outline") ?? "none")) throw damagedAddress();
}

export function readAddress(hash: string): { source: Source; style: Style } {
  // A link in a sentence may have picked up the punctuation after it.
  const query = new URLSearchParams(hash.slice(1).replace(new RegExp(`&${endMark}[.,;:!?)\\]]+$`), `&${endMark}`));
  checkComplete(query);
  const { look = "lines", solution = "0", distances = "0", ...source } = without(Object.fromEntries([...query].map(unpacked)), "v", endMark);
  const flag = (name: string, value: string): boolean => {
    if (!["", "0", "1", "true", "false"].includes(value)) throw new Error(`${name} in the address must be 0 or 1`);
    return value !== "0" && value !== "false";
  };
  if (look !== "lines" && look !== "corridors") throw new Error("look in the address must be lines or corridors");
  return { source, style: { look, solution: flag("solution", solution), distances: flag("distances", distances) } };
}

export function hashOf(source: Source, style = defaultStyle): string {
  const query = new URLSearchParams([["v", version], ...Object.entries(source).flatMap(packed)]);
  if (style.look !== "lines") query.set("look", style.look);
  // Whoever receives a hidden picture should find it for themselves.
  if (style.solution && !hidesPicture(source)) query.set("solution", "1");
  if (style.distances) query.set("distances", "1");
  return `#${query.toString().replaceAll("%2C", ",")}&${endMark}`;
}

export function without(options: Options, ...names: string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** Returns a 64-bit seed as a string, because a JavaScript number would keep only 53 bits. */
export function randomSeed(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).toString();
}
