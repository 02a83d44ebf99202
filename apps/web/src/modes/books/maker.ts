// Runs the worker that makes a book, and loads its code and its emoji font when they are first needed.

import { setBusy, showProgress } from "../../busy";
import { hasEmoji } from "../../canvas";
import { fromBase64 } from "../../core/base64";
import type { Book, Files, Progress } from "../../core/calls";
import { Cancelled, Core } from "../../core/client";
import { loadScript } from "../../dom";

/** Set by books.js. */
declare const bookWorkerSource: string;
/** Set by emoji.js, in base 64. */
declare const packedEmojiFont: string;

export const planName = "the plan";

function describe({ stage, done, total }: Progress): string {
  if (stage === "pictures") return `Drawing picture ${done}`;
  if (stage === "mazes") return `Making maze ${Math.min(done + 1, total)} of ${total}`;
  return `${stage === "layout" ? "Laying out" : "Saving"} page ${done} of ${total}`;
}

/** Whether a book may have an emoji. A plan can also write one as an escape. */
function needsEmoji(files: Files): boolean {
  const texts = Object.values(files).map((file) => (file instanceof Uint8Array ? new TextDecoder().decode(file) : ""));
  return texts.some((text) => hasEmoji(text) || /\\u/i.test(text));
}

export class BookMaker {
  private core: Core | null = null;
  private emojiFont: Uint8Array | null = null;
  /** Identifies the book that is being made. */
  private job: object | null = null;

  get isBusy(): boolean {
    return this.job !== null;
  }

  /** Makes a book, and then calls `prepare`. Throws Cancelled if stop() is called before both have finished. */
  async make(plan: string, otherFiles: Files, cover: boolean, prepare: (book: Book) => Promise<void>): Promise<Book> {
    this.stop();
    const job = (this.job = {});
    const continued = async <Result>(work: Promise<Result>): Promise<Result> => {
      const result = await work;
      if (this.job !== job) throw new Cancelled();
      return result;
    };
    setBusy(this, true);
    try {
      const files: Files = { ...otherFiles, [planName]: new TextEncoder().encode(plan) };
      if (typeof bookWorkerSource === "undefined") await continued(loadScript("books.js"));
      if (needsEmoji(files)) {
        showProgress("Loading the pictures");
        if (typeof packedEmojiFont === "undefined") await continued(loadScript("emoji.js"));
        files["emoji font"] = this.emojiFont ??= fromBase64(packedEmojiFont);
      }
      this.core ??= Object.assign(new Core({}, bookWorkerSource), { onProgress: (progress: Progress) => showProgress(describe(progress)) });
      const book = await continued(this.core.call("book", { plan: planName, cover }, files));
      await continued(prepare(book));
      return book;
    } finally {
      // The worker is stopped after each book, to free its memory.
      if (this.job === job) this.stop();
    }
  }

  stop(): void {
    this.job = null;
    this.core?.stop();
    setBusy(this, false);
  }
}
