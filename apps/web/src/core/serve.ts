// Runs the core inside a worker, and answers the requests that the core makes to its host for letters and pages.

import { blankCanvas, context2d } from "../canvas";
import type { DisplayList, Files, Job, Progress, Reply } from "./calls";
import { missingCharacters, silhouette, textPicture } from "./lettering";

/** Pixels in the core's memory. */
export interface HeapPixels {
  address: number;
  width: number;
  height: number;
  hasAlpha: boolean;
}

export interface Page {
  page: DisplayList<HeapPixels>;
  /** The page number. Page 1 begins a new PDF. */
  number: number;
  total: number;
  /** The book's title. */
  text: string;
}

type HostRequest = { ask: "missing" | "silhouette" | "picture"; text: string } | ({ ask: "page" } & Page) | { ask: "progress"; done: number; total: number };

interface Module {
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _hedgerow_call(request: number): number;
  _free(address: number): void;
  HEAPU8: Uint8Array;
  FS: { writeFile(name: string, bytes: Uint8Array): void; unlink(name: string): void };
}

declare function loadHedgerow(options: { wasmBinary: ArrayBuffer; host(question: string): string }): Promise<Module>;

/** Collects pages and writes the PDF. Only the book worker has one. */
export interface Printer {
  prepare(files: Files): Promise<void>;
  addPage(page: Page, memory: Uint8Array): void;
  finish(warnings: string[]): Promise<unknown>;
}

export const report = (progress: Progress): void => postMessage(progress);

/** Encodes a picture for the core as the signature "RGBA", the width and height, and the pixels. */
function rawPixels(picture: ImageBitmap | OffscreenCanvas): Uint8Array {
  const { width, height } = picture;
  const context = context2d(blankCanvas(width, height));
  context.drawImage(picture, 0, 0);
  const bytes = new Uint8Array(12 + 4 * width * height);
  bytes.set(new TextEncoder().encode("RGBA"));
  new Uint16Array(bytes.buffer, 8, 2).set([width, height]);
  bytes.set(context.getImageData(0, 0, width, height).data, 12);
  return bytes;
}

export function serve(printer?: Printer): void {
  let module: Module;
  let picturesDrawn = 0;

  const answer = (question: HostRequest): string => {
    if (question.ask === "missing") return missingCharacters(question.text);
    if (question.ask === "picture" && printer) report({ stage: "pictures", done: ++picturesDrawn, total: 0 });
    if (question.ask === "progress") report({ stage: "mazes", done: question.done, total: question.total });
    else if (question.ask === "page") printer?.addPage(question, module.HEAPU8);
    else module.FS.writeFile("/tmp/letters", rawPixels((question.ask === "picture" ? textPicture : silhouette)(question.text)));
    return "/tmp/letters";
  };

  const run = async ({ name, request, files, wasm }: Job): Promise<Reply> => {
    if (wasm) module = await loadHedgerow({ wasmBinary: wasm, host: (question) => JSON.stringify(answer(JSON.parse(question) as HostRequest)) });
    await printer?.prepare(files);
    for (const [file, content] of Object.entries(files)) module.FS.writeFile(file, content instanceof ImageBitmap ? rawPixels(content) : content);
    const address = module.stringToNewUTF8(JSON.stringify({ ...request, call: name }));
    const reply = JSON.parse(module.UTF8ToString(module._hedgerow_call(address))) as Reply;
    module._free(address);
    for (const file of Object.keys(files)) module.FS.unlink(file);
    return printer && name === "book" && "value" in reply ? { value: await printer.finish(reply.value as string[]) } : reply;
  };

  onmessage = ({ data }: MessageEvent<Job>) => {
    void run(data)
      .catch((error: unknown): Reply => ({ error: `this browser could not finish the job (${String(error)}); try something smaller`, isFatal: true }))
      .then((reply) => {
        postMessage(reply);
      });
  };
}
