// Stores the files that mazes are read from. A small file is stored in the address, as `maze`. A larger file or a
// picture is stored in this browser, and the address has its name as `kept`.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { fromBase64 } from "../core/base64";
import { randomSeed, type Source } from "./address";
import { damagedAddress } from "./numbers";

const maxAddressCharacters = 16_000;
const maxStoredFiles = 300;
const maxStoredBytes = 100e6;

interface StoredFile {
  type: string;
  bytes: ArrayBuffer;
}

const database = createStore("hedgerow", "files");

/** Browsers cannot decode PBM and PGM, so those go to the core as bytes. */
export const isPicture = (file: Blob): boolean => file.type.startsWith("image/") && !file.type.includes("portable");

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

const pipeThrough = (file: Blob, filter: CompressionStream): Promise<Blob> => new Response(file.stream().pipeThrough(filter)).blob();

/** Compresses a file into an address. Returns null if the result is too long. */
export async function packIntoAddress(file: Blob): Promise<Source | null> {
  const bytes = await bytesOf(await pipeThrough(file, new CompressionStream("deflate")));
  if (bytes.length > 0.75 * maxAddressCharacters) return null;
  return { maze: btoa(String.fromCharCode(...bytes)).replace(/[+/=]/g, (character) => ({ "+": "-", "/": "_" })[character] ?? "") };
}

async function unpackFromAddress(text: string): Promise<Blob> {
  if (text.length > maxAddressCharacters) throw new Error(`its maze is over ${maxAddressCharacters} characters long; ask for the maze as a file`);
  try {
    const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    return await pipeThrough(new Blob([bytes]), new DecompressionStream("deflate"));
  } catch {
    throw damagedAddress();
  }
}

/**
 * Deletes the oldest files beyond the limits. A name is the time, the size and a random number, so names sort by age.
 */
async function deleteOldest(): Promise<void> {
  let bytes = 0;
  const newestFirst = (await keys<string>(database)).reverse();
  await delMany(newestFirst.filter((name, i) => (bytes += Number(name.split("-")[1])) > maxStoredBytes || i >= maxStoredFiles), database);
}

export async function storeFile(file: Blob): Promise<Source> {
  const name = `${Date.now()}-${file.size}-${randomSeed()}`;
  try {
    await deleteOldest();
    await set(name, { type: file.type, bytes: await file.arrayBuffer() } satisfies StoredFile, database);
  } catch {
    throw new Error("this browser could not store the file; allow this page to store data, or free some space");
  }
  return { kept: name };
}

export async function sourceFor(file: Blob): Promise<Source> {
  return (isPicture(file) ? null : await packIntoAddress(file)) ?? storeFile(file);
}

export async function fileOf({ maze, kept = "" }: Source): Promise<Blob> {
  if (maze !== undefined) return unpackFromAddress(maze);
  const found = await get<StoredFile>(kept, database);
  if (!found) throw new Error("its file was stored on another device, or has been cleared from this one; open the file again");
  return new Blob([found.bytes], { type: found.type });
}
