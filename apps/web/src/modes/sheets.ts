import { byId, input, showError } from "../dom";
import { toCanvas } from "../drawing";
import { photoDrawing } from "../photo";
import type { Store } from "../state/store";

/** The browser's Print command cannot wait for the core, so a maze with up to this many cells is drawn in advance. */
const maxPreparedCells = 5000;
const wideAspectRatio = 1.2;

/** The pages that are printed. The puzzle page shows no solution, and the answer has its own page. */
export class Sheets {
  private svgs: string[] = [];

  constructor(private readonly store: Store) {
    const refresh = (): void => {
      this.svgs = [];
      // Wait for a microtask, so that the screen requests its own drawing first.
      queueMicrotask(() => {
        if ((store.maze.board?.centres.length ?? Infinity) <= 2 * maxPreparedCells) this.prepare().catch(showError);
      });
    };
    store.listen({ mazeChanged: refresh, styleChanged: refresh });
    addEventListener("beforeprint", () => this.fill());
  }

  prepare(): Promise<void> {
    return this.store.enqueue(async (call) => {
      const { style, maze } = this.store;
      if (!maze.board) return;
      const puzzle = await call("file", { options: { look: style.look, format: "svg" } });
      const answer = await call("file", { options: { ...style, solution: true, format: "svg" } });
      this.svgs = [puzzle.text, answer.text];
    });
  }

  private fill(): void {
    const { board, photo } = this.store.maze;
    if (photo && !board) return byId("sheets").replaceChildren(toCanvas(photoDrawing(photo), 1, null));
    // The SVG files are inserted into the document unchanged.
    byId("sheets").innerHTML = this.svgs.slice(0, input("with-answer").checked ? 2 : 1).map((svg) => `<div>${svg}</div>`).join("");
    if (this.svgs.length === 0) byId("sheets").textContent = "To print a maze this large, use the Print button under the maze.";
    const { width = 0, height = 0 } = byId("sheets").querySelector("svg")?.viewBox.baseVal ?? {};
    byId("sheets").className = width > wideAspectRatio * height ? "wide" : height > wideAspectRatio * width ? "tall" : "";
  }
}
