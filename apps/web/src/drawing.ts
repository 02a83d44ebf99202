import { ascent, context2d } from "./canvas";
import type { DisplayList, Image, Point, Shape, Text } from "./core/calls";

export type Painter = (context: CanvasRenderingContext2D) => void;

/** A drawing that can be painted on a canvas. A canvas redraws a large maze faster than the DOM does. */
export interface Drawing {
  width: number;
  height: number;
  paint: Painter;
}

function shapePainter({ path, color, filled, strokeWidth, lineCap, lineJoin }: Shape): Painter {
  const figure = new Path2D(path);
  return (context) => {
    context.fillStyle = context.strokeStyle = color;
    if (filled) context.fill(figure);
    if (strokeWidth === 0) return;
    context.lineWidth = strokeWidth;
    context.lineCap = lineCap;
    context.lineJoin = lineJoin;
    context.stroke(figure);
  };
}

function transformed({ x, y }: Point, turns: number, paint: Painter): Painter {
  return (context) => {
    context.save();
    context.translate(x, y);
    context.rotate((turns * Math.PI) / 2);
    paint(context);
    context.restore();
  };
}

function imagePainter({ pixels, centre, size, turns }: Image<ImageBitmap>): Painter {
  return transformed(centre, turns, (context) => {
    context.drawImage(pixels, -size.x / 2, -size.y / 2, size.x, size.y);
  });
}

function textPainter({ text, at, size, bold, align, color, turns }: Text, family: string): Painter {
  return transformed(at, turns, (context) => {
    context.fillStyle = color;
    // Browsers limit the font size but not the scale, so use a fixed size and scale it.
    context.font = `${bold ? "bold " : ""}100px ${family}, sans-serif`;
    context.scale(size / 100, size / 100);
    context.textAlign = align;
    context.fillText(text, 0, 100 * ascent);
  });
}

export function drawingOf({ width, height, layers }: DisplayList, family = "system-ui"): Drawing {
  const painters = layers.flatMap(({ shapes, images, texts }) => [...shapes.map(shapePainter), ...images.map(imagePainter), ...texts.map((text) => textPainter(text, family))]);
  const paint: Painter = (context) => {
    for (const painter of painters) painter(context);
  };
  return { width, height, paint };
}

function blend(under: string, over: string, fraction: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => Math.round(channel(under, at) * (1 - fraction) + channel(over, at) * fraction)).join(" ")})`;
}

/** Adapts a drawing to the dark theme. The core's floor colours suit dark walls, so they are dimmed. */
export function forDarkTheme(list: DisplayList, paper: string, ink: string): DisplayList {
  const layers = list.layers.map((layer) => {
    if (!["distances", "legend", "mud"].includes(layer.name)) return layer;
    const shapes = layer.shapes.map((shape) => (shape.filled || layer.name !== "mud" ? { ...shape, color: blend(paper, shape.color, 0.33) } : shape));
    return { ...layer, shapes, texts: layer.texts.map((text) => ({ ...text, color: ink })) };
  });
  return { ...list, layers };
}

export function toCanvas(drawing: Drawing, scale: number, background: string | null, canvas = document.createElement("canvas")): HTMLCanvasElement {
  canvas.width = Math.ceil(drawing.width * scale);
  canvas.height = Math.ceil(drawing.height * scale);
  const context = context2d(canvas);
  context.fillStyle = background ?? "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  drawing.paint(context);
  return canvas;
}

export function toPng(drawing: Drawing, scale: number): Promise<Blob> {
  return new Promise((resolve, reject) => {
    toCanvas(drawing, scale, "#fff").toBlob((png) => {
      if (png) resolve(png);
      else reject(new Error("this browser could not make such a large PNG; use another format"));
    });
  });
}
