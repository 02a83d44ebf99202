import type { Options, Tables } from "../core/calls";
import { Core } from "../core/client";
import { button, byId, capitalised } from "../dom";
import { drawingOf, toCanvas } from "../drawing";

const thumbnailPixels = 160;
const shapes = ["contour", "square", "organic", "hex"];

/** The sample mazes that a visitor can start from. */
export class Gallery {
  private readonly samples: [Options, HTMLButtonElement][];

  constructor(tables: Tables, choose: (sample: Options) => Promise<void>) {
    const outlines = tables.outlines.map((outline, i): [string, Options] => [capitalised(outline), { outline, shape: shapes[i % shapes.length] ?? "square" }]);
    const words: [string, Options][] = [
      ["A name", { "outline-text": "Mia" }],
      ["An emoji", { "outline-text": "🐘", shape: "organic" }],
      ["A hidden word", { "solution-text": "Hi" }],
    ];
    this.samples = [...outlines.slice(0, 2), ...words, ...outlines.slice(2)].map(([label, sample]) => {
      return [sample, Object.assign(button(label, () => choose(sample)), { title: label, ariaLabel: label })];
    });
    byId("gallery").append(...this.samples.map(([, tile]) => tile));
  }

  /** Draws the samples in a separate worker, so that nothing else waits. A sample that fails keeps its text label. */
  async draw(): Promise<void> {
    const core = new Core();
    for (const [sample, tile] of this.samples) {
      try {
        const isHidden = "solution-text" in sample;
        const options = { ...sample, seed: "3", ...(isHidden ? {} : { cells: "110" }) };
        const traced = "outline" in sample ? {} : await core.call("traced", { options: options });
        await core.call("make", { options: { ...options, ...traced } });
        const drawing = drawingOf(await core.call("drawing", { options: { solution: isHidden, "wall-width": "1" } }));
        tile.replaceChildren(toCanvas(drawing, thumbnailPixels / Math.max(drawing.width, drawing.height), null));
      } catch {
        continue;
      }
    }
    core.stop();
  }
}
