// Generates or reads the maze that an address describes.

import type { Board, Call, Files, Point, Reading, Route } from "../core/calls";
import { CoreError } from "../core/client";
import { decodeArt, decodePicture, networkWeights } from "../pictures";
import { retouched } from "../retouch";
import { isFile, randomSeed, type Source, without } from "./address";
import { bytesOf, fileOf, isPicture } from "./files";
import { decodeLists } from "./numbers";

/** With more unclear walls than this, mending them one by one is not worth offering. */
const maxRings = 6;

export interface Photo {
  original: ImageBitmap;
  /** The picture as the visitor has painted and cropped it. */
  picture: ImageBitmap;
  /** Null if the picture was refused. The picture stays on the page, so that the visitor can mark its ends. */
  route: Route | null;
  errorMessage: string;
  /** The places that the error speaks of, or where a wall is unclear. */
  rings: Point[];
}

export interface Maze {
  /** The source with its seed and any traced words filled in, so that it always gives this same maze. */
  source: Source;
  /** Null for a photo whose cells were not recovered. */
  board: Board | null;
  reading: Reading | null;
  photo: Photo | null;
}

async function generate(given: Source, call: Call): Promise<Maze> {
  let source: Source = { ...given, seed: given.seed ?? randomSeed() };
  for (const [words, tracedOption] of Object.entries({ "outline-text": "outline", "solution-text": "solution-cells" })) {
    if (words in source && !(tracedOption in source)) source = { ...source, ...(await call("traced", { options: source })) };
  }
  // The picture under an outline is stored in one browser only. Anywhere else, the maze is shown without it.
  const art = source.art === undefined ? null : await fileOf({ kept: source.art }).then(decodeArt).catch(() => null);
  const [ends = [], walls = [], mud = []] = decodeLists(source.edits ?? "");
  const board = await call("make", { options: without(source, "art", "edits"), edits: [ends, walls, mud], picture: art ? "the picture" : "" }, art ? { "the picture": art } : {});
  return { source, board, reading: null, photo: null };
}

/** The core decodes PBM, PGM and PPM pictures itself. */
const isNetpbm = async (file: Blob): Promise<boolean> => /^P[1-6]\s/.test(await file.slice(0, 3).text());

/**
 * An ambiguous file is refused only if the source has `ask`, as a newly loaded file does. `ask` never goes into the
 * address, so an address always opens.
 */
async function read(given: Source, call: Call, before: Maze): Promise<Maze> {
  const source = without(given, "ask");
  const unexpected = Object.keys(without(source, "maze", "kept", "crop", "paint", "wall", "start", "goal", "index"))[0];
  if (unexpected !== undefined) throw new Error(`${unexpected} cannot be used with a stored maze; remove it`);
  const file = await fileOf(source);
  const request = { file: "maze", options: { ...without(source, "maze", "kept", "crop", "paint"), goal: source.goal?.split(";") ?? false, guess: !("ask" in given) } };
  const weights: Files = isPicture(file) || (await isNetpbm(file)) ? { "network weights": await networkWeights() } : {};
  if (!isPicture(file)) {
    const { board, reading } = await call("read", request, { maze: await bytesOf(file), ...weights });
    if (!board) throw new Error("this page cannot show a drawing in this format; save it as a PNG");
    return { source, board, reading, photo: null };
  }

  const original = before.photo && before.source.kept === source.kept ? before.photo.original : await decodePicture(file);
  const picture = retouched(original, source);
  try {
    const { board, reading, route } = await call("read", { ...request, isPicture: true }, { maze: picture, ...weights });
    // A picture with one pixel for each tile has no route, and is not treated as a photo.
    return { source, board, reading, photo: route && { original, picture, route, errorMessage: "", rings: board || route.unclearWalls.length > maxRings ? [] : route.unclearWalls } };
  } catch (error) {
    if (!(error instanceof CoreError) || error.readings.length > 0) throw error;
    return { source, board: null, reading: null, photo: { original, picture, route: null, errorMessage: error.message, rings: error.rings } };
  }
}

/** Opens a maze and makes it the core's current maze. If this throws, the core keeps its previous maze. */
export function open(source: Source, call: Call, before: Maze): Promise<Maze> {
  return isFile(source) ? read(source, call, before) : generate(source, call);
}
