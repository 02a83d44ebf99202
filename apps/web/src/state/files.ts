// Stores the files that mazes are read from. A small file is stored in the address, as `maze`. A larger file or a
// picture is stored in this browser, and the address has its name as `kept`.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { randomSeed, type Source } from "./address";

const longestInAddress = 16_000;
const mostKept = 300;
const mostKeptBytes = 100e6;

interface Kept {
  type: string;
  bytes: ArrayBuffer;
}

const database = createStore("hedgerow", "files");

export const isPicture = (file: Blob): boolean => file.type.startsWith("image/");

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

const through = (file: Blob, filter: CompressionStream): Promise<Blob> => new Response(file.stream().pipeThrough(filter)).blob();

/** Compresses a file into an address. Returns null if the result is too long. */
export async function packed(file: Blob): Promise<Source | null> {
  const bytes = await bytesOf(await through(file, new CompressionStream("deflate")));
  if (bytes.length > 0.75 * longestInAddress) return null;
  return { maze: btoa(String.fromCharCode(...bytes)).replace(/[+/=]/g, (sign) => ({ "+": "-", "/": "_" })[sign] ?? "") };
}

async function unpacked(text: string): Promise<Blob> {
  if (text.length > longestInAddress) throw new Error(`its maze is over ${longestInAddress} characters long; ask for the maze as a file`);
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return await through(new Blob([bytes]), new DecompressionStream("deflate"));
  } catch {
    throw new Error("it is cut off or damaged; copy the whole of it again");
  }
}

/**
 * Deletes the oldest files beyond the limits. A name is the time, the size and a random number, so names sort by age.
 */
async function forgetOldest(): Promise<void> {
  let bytes = 0;
  const newestFirst = (await keys<string>(database)).reverse();
  await delMany(newestFirst.filter((name, i) => (bytes += Number(name.split("-")[1])) > mostKeptBytes || i >= mostKept), database);
}

async function kept(file: Blob): Promise<Source> {
  const name = `${Date.now()}-${file.size}-${randomSeed()}`;
  try {
    await forgetOldest();
    await set(name, { type: file.type, bytes: await file.arrayBuffer() } satisfies Kept, database);
  } catch {
    throw new Error("this browser would not store that on the device; allow this page to keep data, or free some space");
  }
  return { kept: name };
}

export async function sourceFor(file: Blob): Promise<Source> {
  return (isPicture(file) ? null : await packed(file)) ?? kept(file);
}

export async function fileOf({ maze, kept = "" }: Source): Promise<Blob> {
  if (maze !== undefined) return unpacked(maze);
  const found = await get<Kept>(kept, database);
  if (!found) throw new Error("its file was kept on another device, or has been cleared from this one; open the file again");
  return new Blob([found.bytes], { type: found.type });
}
