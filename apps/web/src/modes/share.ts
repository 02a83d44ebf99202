// The Share tab, which prints the maze, downloads it, or copies its address.

import type { Arguments, Call } from "../core/calls";
import { byId, download, input, on, showMessage } from "../dom";
import { drawingOf, toPng } from "../drawing";
import { hashOf } from "../state/address";
import { packIntoAddress } from "../state/files";
import type { Store } from "../state/store";
import type { Mode } from "../view";
import { Sheets } from "./sheets";

/** Returns the maze as a file, and reports anything that the format could not hold. */
async function exportFile(call: Call, options: Arguments, type: string): Promise<Blob> {
  const { text, notes } = await call("file", { options });
  showMessage(notes.join("; "));
  return new Blob([text], { type });
}

export class Share implements Mode {
  readonly needsCells = true;

  constructor(private readonly store: Store) {
    const exporters: Record<string, (call: Call) => Promise<Blob>> = {
      svg: (call) => exportFile(call, { ...store.style, format: "svg" }, "image/svg+xml"),
      png: async (call) => {
        const drawing = drawingOf(await call("drawing", { options: { ...store.style } }));
        return toPng(drawing, Math.min(0.4, 4000 / Math.max(drawing.width, drawing.height)));
      },
      txt: (call) => exportFile(call, { format: "text", solution: store.style.solution }, "text/plain"),
      json: (call) => exportFile(call, { format: "json" }, "application/json"),
    };
    for (const [extension, make] of Object.entries(exporters)) {
      on(byId(`save-${extension}`), "click", async () => download(`maze.${extension}`, await store.enqueue(make)));
    }
    on(byId("copy"), "click", () => this.copy());
    const sheets = new Sheets(store);
    on(byId("print"), "click", async () => {
      await sheets.prepare();
      print();
    });
    store.listen({ styleChanged: () => this.enter() });
  }

  enter(): void {
    byId("address-field").hidden = true;
  }

  private async copy(): Promise<void> {
    const { store } = this;
    // A file that is stored on this device is not available on another, but the maze's cells may fit in an address.
    const source = "kept" in store.maze.source ? await packIntoAddress(await store.enqueue((call) => exportFile(call, { format: "json" }, ""))) : store.maze.source;
    if (!source) throw new Error("this maze is too large for an address; download its JSON, and send that");
    const address = new URL(hashOf(source, store.style), location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      showMessage("the address was copied.");
    } catch {
      byId("address-field").hidden = false;
      input("address").value = address;
      input("address").select();
      showMessage("this browser does not let the page copy; the address is selected for you to copy.");
    }
  }
}
