import { input, on, part, pen, tell } from "../dom";
import { Drawing } from "../drawing";
import type { Mode, Studio } from "../studio";

function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

function toPng(svg: string): Promise<Blob> {
  const drawing = new Drawing(svg);
  const scale = Math.min(0.4, 4000 / Math.max(drawing.width, drawing.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(drawing.width * scale);
  canvas.height = Math.ceil(drawing.height * scale);
  const context = pen(canvas);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  drawing.paint(context);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => {
      if (png) resolve(png);
      else reject(new Error("this browser could not make the PNG; download the SVG"));
    });
  });
}

export class Share implements Mode {
  constructor(private readonly studio: Studio) {
    const svg = (): string => studio.core("drawing", studio.style());
    const file = (format: "text" | "json"): string => studio.core("file", { format, solution: studio.style().solution });
    const makers: Record<string, () => Blob | Promise<Blob>> = {
      svg: () => new Blob([svg()], { type: "image/svg+xml" }),
      png: () => toPng(svg()),
      txt: () => new Blob([file("text")], { type: "text/plain" }),
      json: () => new Blob([file("json")], { type: "application/json" }),
    };
    for (const [extension, make] of Object.entries(makers)) {
      on(part(`save-${extension}`), "click", async () => {
        download(`maze.${extension}`, await make());
      });
    }
    on(part("copy"), "click", async () => {
      await navigator.clipboard.writeText(location.href);
      tell("the address is copied.");
    });
    on(part("print"), "click", () => {
      print();
    });
    addEventListener("beforeprint", () => {
      this.fillSheets();
    });
  }

  enter(): void {
    const isRecipes = this.studio.state.recipe !== null;
    part("copy").hidden = !isRecipes;
    part("edited-note").hidden = isRecipes;
  }

  mazeChanged(): void {
    this.enter();
  }

  /** The puzzle never shows its answer; that has a page of its own. */
  private fillSheets(): void {
    const sheets = (input("with-answer").checked ? [false, true] : [false]).map((solution) => {
      const svg = this.studio.core("drawing", { ...this.studio.style(), solution });
      return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    });
    part("sheets").replaceChildren(...sheets);
  }
}
