// State that survives a reload but does not belong in the address. Each browser tab has its own copy.

import type { Options } from "../core/calls";
import type { Source } from "./address";

export interface Game {
  /** Every cell that the player has stood on, in order. */
  walk: number[];
  /** The length of the walk before each move. A move is one key, tap or drag. */
  moves: number[];
  seconds: number;
  /** The game that "Start again" replaced, for Undo. */
  earlier?: Game;
}

export interface Timeline {
  past: Source[];
  present: Source | null;
  future: Source[];
}

interface Session {
  mode: string;
  /** The part of the lesson that is open, and each part's maze if the learner has edited it. */
  lesson: { chapter: number; mazes: (string[] | null)[] };
  timeline: Timeline;
  /** Each game with the address of its maze. The most recent game is last. */
  walks: [string, Game][];
  /** The text that was typed into each field, by the field's id. */
  typed: Options;
  /** The seed of the book that the form describes. */
  bookSeed: number;
}

export function loadSession<Key extends keyof Session>(key: Key): Session[Key] | null {
  try {
    return JSON.parse(sessionStorage.getItem(`hedgerow-${key}`) ?? "null") as Session[Key] | null;
  } catch {
    return null;
  }
}

export function saveSession<Key extends keyof Session>(key: Key, value: Session[Key]): void {
  try {
    sessionStorage.setItem(`hedgerow-${key}`, JSON.stringify(value));
  } catch {
    // If the browser refuses to store anything, the maze is still in the address.
  }
}

/** Returns the last items of a list: at most `maxItems`, and few enough to fit easily in the browser's storage. */
export function latest<Item>(items: Item[], maxItems: number): Item[] {
  const maxCharacters = 600_000;
  let characters = 0;
  const last = items.slice(-maxItems).reverse();
  return last.filter((item, i) => (characters += JSON.stringify(item).length) <= maxCharacters || i === 0).reverse();
}
