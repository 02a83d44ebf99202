// Paints on a photo and crops it. The photo itself is stored unchanged, and its source lists what was done to it:
// `paint` has a list for each stroke, of its colour, its width and its points, and `crop` is "left,top,width,height".
// Both are in the pixels of the whole photo.

import { blankCanvas, context2d } from "./canvas";
import type { Point } from "./core/calls";
import { type Source, without } from "./state/address";
import { decodeLists, encodeLists } from "./state/numbers";

/** How far around a stroke its colour is sought, in stroke widths. */
const surroundings = 4;

function cornerOf(source: Source): Point {
  const [x = 0, y = 0] = source.crop?.split(",").map(Number) ?? [];
  return { x, y };
}

export function retouched(original: ImageBitmap, source: Source): ImageBitmap {
  if (source.crop === undefined && source.paint === undefined) return original;
  const [left = 0, top = 0, width = original.width, height = original.height] = source.crop?.split(",").map(Number) ?? [];
  const canvas = blankCanvas(width, height);
  const context = context2d(canvas);
  context.translate(-left, -top);
  context.drawImage(original, 0, 0);
  for (const [colour = 0, lineWidth = 1, ...numbers] of source.paint === undefined ? [] : decodeLists(source.paint)) {
    context.beginPath();
    for (let i = 0; i < numbers.length; i += 2) context.lineTo(numbers[i] ?? 0, numbers[i + 1] ?? 0);
    // The last short step lets a tap leave a dot.
    context.lineTo((numbers.at(-2) ?? 0) + 0.01, numbers.at(-1) ?? 0);
    Object.assign(context, { strokeStyle: `#${colour.toString(16).padStart(6, "0")}`, lineWidth, lineCap: "round", lineJoin: "round" }).stroke();
  }
  return canvas.transferToImageBitmap();
}

/**
 * Returns the colour of the walls or the floor around a stroke, because the light changes across a photo. If the walls'
 * shade is not known, they are taken to cover less of the area than the floor does.
 */
export function colourNear(picture: ImageBitmap, stroke: Point[], width: number, wanted: "wall" | "floor", wallShade: string | undefined): number {
  const reach = Math.max(surroundings * width, Math.max(picture.width, picture.height) / 25);
  const span = (values: number[], limit: number): [number, number] => [Math.max(Math.min(...values) - reach, 0), Math.min(Math.max(...values) + reach, limit)];
  const [[left, right], [top, bottom]] = [span(stroke.map(({ x }) => x), picture.width), span(stroke.map(({ y }) => y), picture.height)];
  const side = 128;
  const context = Object.assign(context2d(blankCanvas(side, side)), { fillStyle: "#fff", imageSmoothingEnabled: false });
  context.fillRect(0, 0, side, side);
  context.drawImage(picture, left, top, right - left, bottom - top, 0, 0, side, side);
  const pixels = new DataView(context.getImageData(0, 0, side, side).data.buffer);
  const brightness = (colour: number): number => 2 * (colour >> 16) + 5 * ((colour >> 8) & 255) + (colour & 255);
  const sorted = Array.from({ length: side * side }, (_, i) => pixels.getUint32(4 * i) >>> 8).sort((a, b) => brightness(a) - brightness(b));
  const [darkest = 0, median = 0, lightest = 0] = [0.02, 0.5, 0.98].map((share) => brightness(sorted[Math.floor(share * sorted.length)] ?? 0));
  const middle = (darkest + lightest) / 2;
  const hasDarkWalls = wallShade === undefined ? median >= middle : wallShade === "dark";
  const wantsDark = hasDarkWalls === (wanted === "wall");
  const alike = sorted.filter((colour) => (wantsDark ? brightness(colour) <= middle : brightness(colour) >= middle));
  return alike[Math.floor(alike.length / 2)] ?? 0;
}

/** The points of `stroke` are in the pixels of the picture as it is now cropped. */
export function withStroke(source: Source, stroke: Point[], width: number, colour: number): Source {
  const corner = cornerOf(source);
  const numbers = [colour, Math.max(width, 2), ...stroke.flatMap(({ x, y }) => [corner.x + x, corner.y + y])].map(Math.round);
  return { ...source, paint: [source.paint ?? [], encodeLists([numbers])].flat().join(".") };
}

/** Crops to the box between two points. Ends that the visitor chose are kept, if both are inside it. */
export function withCrop(source: Source, a: Point, b: Point): Source {
  const corner = cornerOf(source);
  const [left = 0, top = 0, width = 0, height = 0] = [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y)].map(Math.round);
  const [start, goal] = endsIn(source)
    .map(({ x, y }) => ({ x: x - left, y: y - top }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
  const cropped = { ...without(source, "start", "goal"), crop: [corner.x + left, corner.y + top, width, height].join(",") };
  return start && goal ? withEnds(cropped, start, goal) : cropped;
}

/** Returns the start and the goal, if the visitor has chosen them. They are in the pixels of the cropped picture. */
export function endsIn({ start, goal }: Source): Point[] {
  return [start, goal].flatMap((text = "") => {
    const [x = NaN, y = NaN] = text.split(",").map(Number);
    return Number.isNaN(x + y) ? [] : [{ x, y }];
  });
}

export const withEnds = (source: Source, start: Point, goal: Point): Source => ({ ...source, start: `${start.x},${start.y}`, goal: `${goal.x},${goal.y}` });
