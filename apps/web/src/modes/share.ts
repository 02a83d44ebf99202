// The Share tab, which prints the maze, downloads it, or copies its address.

import type { Arguments, Call } from "../core/calls";
import { download, input, on, part, tell } from "../dom";
import { drawingOf, toPng } from "../drawing";
import { hashOf } from "../state/address";
import { packed } from "../state/files";
import type { Store } from "../state/store";
import type { Mode } from "../view";
import { Sheets } from "./sheets";

/** Returns the maze as a file, and reports anything that the format could not hold. */
async function file(call: Call, options: Arguments, type: string): Promise<Blob> {
  const { text, notes } = await call("file", { options });
  tell(notes.join("; "));
  return new Blob([text], { type });
}

export class Share implements Mode {
  readonly needsCells = true;

  constructor(private readonly store: Store) {
    const makers: Record<string, (call: Call) => Promise<Blob>> = {
      svg: (call) => file(call, { ...store.style, format: "svg" }, "image/svg+xml"),
      png: async (call) => {
        const drawing = drawingOf(await call("drawing", { options: { ...store.style } }));
        return toPng(drawing, Math.min(0.4, 4000 / Math.max(drawing.width, drawing.height)));
      },
      txt: (call) => file(call, { format: "text", solution: store.style.solution }, "text/plain"),
      json: (call) => file(call, { format: "json" }, "application/json"),
    };
    for (const [extension, make] of Object.entries(makers)) {
      on(part(`save-${extension}`), "click", async () => download(`maze.${extension}`, await store.inTurn(make)));
    }
    on(part("copy"), "click", () => this.copy());
    const sheets = new Sheets(store);
    on(part("print"), "click", async () => {
      await sheets.prepare();
      print();
    });
    store.listen({ styleChanged: () => this.enter() });
  }

  enter(): void {
    part("address-field").hidden = true;
  }

  private async copy(): Promise<void> {
    const { store } = this;
    // A file that is stored on this device is not available on another, but the maze's cells may fit in an address.
    const source = "kept" in store.maze.source ? await packed(await store.inTurn((call) => file(call, { format: "json" }, ""))) : store.maze.source;
    if (!source) throw new Error("this maze is too large for an address; download its JSON, and send that");
    const address = new URL(hashOf(source, store.style), location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      tell("the address is copied.");
    } catch {
      part("address-field").hidden = false;
      input("address").value = address;
      input("address").select();
      tell("this browser does not let the page copy; the address is selected for you to copy.");
    }
  }
}
