import { fromBase64 } from "./base64";
import type { Alternative, Call, Job, Options, Point, Progress, Reply } from "./calls";

/** The WebAssembly module, compressed with gzip and encoded in base 64. */
declare const packedWasm: string;
/** Emscripten's loader script, which is put at the start of every worker. */
declare const loaderSource: string;
declare const workerSource: string;

/** An error that the core reported, with the core's message. */
export class CoreError extends Error {
  constructor(
    message: string,
    readonly readings: Alternative[],
    readonly rings: Point[],
  ) {
    super(message);
  }
}

/** Thrown when work is cancelled. It is never shown to the visitor. */
export class Cancelled extends Error {}

let wasm: Promise<ArrayBuffer> | undefined;

function unpackWasm(): Promise<ArrayBuffer> {
  const packed = new Blob([fromBase64(packedWasm)]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Runs the core in a worker, which starts at the first call. Await each call before you make the next. */
export class Core {
  /** The number of times that the worker has stopped. The worker loses its maze each time. */
  stopCount = 0;
  onProgress: (progress: Progress) => void = () => undefined;
  private worker: Worker | null = null;
  private reject: (error: Error) => void = () => undefined;
  /** A Blob URL for the worker's script, because a page opened from disk can start a worker only from a Blob. */
  private readonly script: string;

  constructor(
    private readonly labels: Options = {},
    source = workerSource,
  ) {
    this.script = URL.createObjectURL(new Blob([loaderSource, "\n", source], { type: "text/javascript" }));
  }

  readonly call: Call = async (name, request, files = {}) => {
    const stopCount = this.stopCount;
    const bytes = await (wasm ??= unpackWasm());
    if (stopCount !== this.stopCount) throw new Cancelled();
    if (!this.worker) {
      this.worker = new Worker(this.script);
      await this.post(this.worker, { name: "start", request: { labels: this.labels }, files: {}, wasm: bytes });
    }
    return (await this.post(this.worker, { name, request, files })) as never;
  };

  stop(reason: Error = new Cancelled()): void {
    this.stopCount += 1;
    this.worker?.terminate();
    this.worker = null;
    this.reject(reason);
  }

  private post(worker: Worker, job: Job): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.reject = reject;
      worker.onerror = ({ message }) => {
        this.stop(new Error(`the page could not start its background worker (${message}); try a newer browser`));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply | Progress>) => {
        if ("stage" in data) this.onProgress(data);
        else if ("value" in data) resolve(data.value);
        else if (data.isFatal) this.stop(new Error(data.error));
        else reject(new CoreError(data.error, data.readings ?? [], data.rings ?? []));
      };
      worker.postMessage(job);
    });
  }
}
