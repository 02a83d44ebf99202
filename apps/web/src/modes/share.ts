// The Print and Share menus, which print the maze, download it, or copy its address.

import type { Arguments, Call } from "../core/calls";
import { byId, download, input, on, showMessage } from "../dom";
import { drawingOf, toPng } from "../drawing";
import { hashOf, without } from "../state/address";
import { packIntoAddress } from "../state/files";
import type { Store } from "../state/store";
import { Sheets } from "./sheets";

/** Returns the maze as a file, and reports anything that the format could not hold. */
async function exportFile(call: Call, options: Arguments, type: string): Promise<Blob> {
  const { text, notes } = await call("file", { options });
  showMessage(notes.join("; "));
  return new Blob([text], { type });
}

async function copyAddress(store: Store): Promise<void> {
  // A file that is stored on this device is not available on another, but the maze's cells may fit in an address.
  const cells = async (call: Call): Promise<Blob> => new Blob([(await call("file", { options: { format: "json" }, keepsCells: true })).text]);
  const source = "kept" in store.maze.source ? await packIntoAddress(await store.enqueue(cells)) : store.maze.source;
  if (!source) throw new Error("this maze is too large for an address; download its JSON, and send that");
  const address = new URL(hashOf(without(source, "art"), store.style), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    byId("share-menu").hidePopover();
    showMessage("the address was copied.");
  } catch {
    byId("address-field").hidden = false;
    input("address").value = address;
    input("address").select();
    showMessage("this browser does not let the page copy; the address is selected for you to copy.");
  }
}

export function listenForSharing(store: Store): void {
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
  on(byId("copy"), "click", () => copyAddress(store));
  const sheets = new Sheets(store);
  on(byId("print"), "click", async () => {
    byId("print-menu").hidePopover();
    await sheets.prepare();
    print();
  });
  const refresh = (): void => {
    byId("address-field").hidden = true;
    byId("save-txt").hidden = !store.maze.board?.fitsText;
  };
  store.listen({ mazeChanged: refresh, styleChanged: refresh });
}
