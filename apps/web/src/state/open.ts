// Generates or reads the maze that an address describes.

import type { Board, Call, Files, Reading, Route } from "../core/calls";
import { CoreError } from "../core/client";
import { decodeArt, decodePicture, networkWeights } from "../pictures";
import { isFile, randomSeed, type Source, without } from "./address";
import { bytesOf, fileOf, isPicture } from "./files";

export interface Photo {
  picture: ImageBitmap;
  /** Null if the picture was refused. The picture stays on the page, so that the visitor can mark its ends. */
  route: Route | null;
  errorMessage: string;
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
  const board = await call("make", { options: without(source, "art"), picture: art ? "the picture" : "" }, art ? { "the picture": art } : {});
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
  const unexpected = Object.keys(without(source, "maze", "kept", "wall", "start", "goal", "index"))[0];
  if (unexpected !== undefined) throw new Error(`${unexpected} cannot be used with a stored maze; remove it`);
  const file = await fileOf(source);
  const request = { file: "maze", options: { ...without(source, "maze", "kept"), goal: source.goal?.split(";") ?? false, guess: !("ask" in given) } };
  const weights: Files = isPicture(file) || (await isNetpbm(file)) ? { "network weights": await networkWeights() } : {};
  if (!isPicture(file)) {
    const { board, reading } = await call("read", request, { maze: await bytesOf(file), ...weights });
    if (!board) throw new Error("this page cannot show a drawing in this format; save it as a PNG");
    return { source, board, reading, photo: null };
  }

  const picture = before.photo && before.source.kept === source.kept ? before.photo.picture : await decodePicture(file);
  try {
    const { board, reading, route } = await call("read", request, { maze: picture, ...weights });
    // A picture with one pixel for each tile has no route, and is not treated as a photo.
    return { source, board, reading, photo: route && { picture, route, errorMessage: "" } };
  } catch (error) {
    if (!(error instanceof CoreError) || error.readings.length > 0) throw error;
    return { source, board: null, reading: null, photo: { picture, route: null, errorMessage: error.message } };
  }
}

/** Opens a maze and makes it the core's current maze. If this throws, the core keeps its previous maze. */
export function open(source: Source, call: Call, before: Maze): Promise<Maze> {
  return isFile(source) ? read(source, call, before) : generate(source, call);
}
