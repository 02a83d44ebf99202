// Draws words and emoji as pictures, in the device's own fonts or the book's emoji font.

import { blankCanvas, context2d, emojiFamily, hasEmoji } from "../canvas";

const em = 300;
/** How much letters are thickened so that they hold more corridors. They are also spaced out so as not to touch. */
const thickening = em / 40;
/** The width divided by the height of a landscape page, inside its margins. */
const pageAspectRatio = 1.45;
const textFamilies = `"DejaVu Sans", Verdana, sans-serif`;

function withFont(context: OffscreenCanvasRenderingContext2D, text: string, size: number, spacing = 0): OffscreenCanvasRenderingContext2D {
  // The emoji font has digits and a space too, so it comes first only for a text that has no letters.
  const families = hasEmoji(text) && !/\p{L}/u.test(text) ? `${emojiFamily}, ${textFamilies}` : `${textFamilies}, ${emojiFamily}`;
  return Object.assign(context, { font: `bold ${size}px ${families}`, letterSpacing: `${spacing}px` });
}

/**
 * Draws the lines on a canvas that is cropped to the text. To thicken the text by `extra`, it draws many copies in a
 * circle, because an emoji has no path to stroke.
 */
function drawLines(lines: string[], size: number, extra: number): OffscreenCanvas {
  // Spacing would break the joins of a cursive script.
  const isCursive = /[\p{Script=Arabic}\p{Script=Devanagari}]/u.test(lines.join(""));
  const spacing = isCursive ? 0 : 2.4 * extra;
  const measuringContext = withFont(context2d(blankCanvas(1, 1)), lines.join(""), size, spacing);
  const metrics = lines.map((line) => measuringContext.measureText(line));
  const widths = metrics.map((metric) => metric.actualBoundingBoxLeft + metric.actualBoundingBoxRight);
  const margin = extra + 2;
  const top = margin + (metrics[0]?.actualBoundingBoxAscent ?? 0);
  const lineHeight = 1.15 * size;
  const canvas = blankCanvas(Math.max(...widths) + 2 * margin, top + (lines.length - 1) * lineHeight + (metrics.at(-1)?.actualBoundingBoxDescent ?? 0) + margin);
  const context = withFont(context2d(canvas), lines.join(""), size, spacing);
  const copies = extra > 0 ? 24 : 1;
  lines.forEach((line, row) => {
    const left = (canvas.width - (widths[row] ?? 0)) / 2 + (metrics[row]?.actualBoundingBoxLeft ?? 0);
    for (let i = 0; i < copies; i++) {
      const angle = (2 * Math.PI * i) / copies;
      context.fillText(line, left + extra * Math.cos(angle), top + row * lineHeight + extra * Math.sin(angle));
    }
  });
  return canvas;
}

/** Splits text into lines that are no wider than `width`, unless a single word is wider. */
export function wrap(text: string, width: number, measure: (line: string) => number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    // A line may break at a space, or after a hyphen.
    for (const word of paragraph.split(/(?= )|(?<=\p{L}-)/u)) {
      const longer = `${lines.at(-1) ?? ""}${word}`;
      if (lines.length > 0 && measure(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(word.trimStart());
    }
    return lines;
  });
}

/** Draws the words, with the line breaks that let the letters be largest on a page. */
export function silhouette(words: string): OffscreenCanvas {
  const measuringContext = withFont(context2d(blankCanvas(1, 1)), words, em);
  const measure = (line: string): number => measuringContext.measureText(line).width;
  // A single letter or emoji is large enough without thickening.
  if (measure(words) <= 1.5 * em) return drawLines([words], 2 * em, 0);
  const extent = (lines: string[]): number => Math.max(...lines.map(measure), lines.length * em * pageAspectRatio);
  let best = [words];
  for (let width = measure(words); width > 0; width -= em / 2) {
    const lines = wrap(words, width, measure);
    if (extent(lines) < extent(best)) best = lines;
  }
  // Some browsers draw nothing on a wider canvas.
  const scale = Math.min(1, 4000 / extent(best));
  return drawLines(best, scale * em, scale * thickening);
}

export function textPicture(text: string): OffscreenCanvas {
  return drawLines([text], em, 0);
}

/** Returns the characters that no font has. They are found by comparing each one with the missing-glyph box. */
export function missingCharacters(text: string): string {
  const context = withFont(context2d(blankCanvas(24, 24)), "", 16);
  const render = (character: string): string => {
    context.clearRect(0, 0, 24, 24);
    context.fillText(character, 2, 18);
    return context.getImageData(0, 0, 24, 24).data.join();
  };
  const missingGlyph = render("\u{10fffd}");
  return [...new Set(text)].filter((character) => !/[\p{Z}\p{Cc}\p{Cf}\p{M}]/u.test(character) && render(character) === missingGlyph).join("");
}
