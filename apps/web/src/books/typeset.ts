import { ascent } from "../canvas";
import type { Point, Text } from "../core/calls";
import { wrap } from "../core/lettering";
import { inkOf, widthOf } from "./fonts";

const minFontPoints = 7;
/** The distance between lines of Quicksand, in ems. */
const lineHeight = 1.25;

/** Splits a word into pieces that fit. It is used only for a word that is too long at the smallest size. */
function breakWord(word: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  for (const character of word) {
    const longer = `${lines.at(-1) ?? ""}${character}`;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(character);
  }
  return lines;
}

/** Returns a text with no box, moved down by `offset` in its own direction. */
function movedDown(text: Text, offset: number): Text {
  const angle = (text.turns * Math.PI) / 2;
  return { ...text, box: null, at: { x: text.at.x - offset * Math.sin(angle), y: text.at.y + offset * Math.cos(angle) } };
}

/** Fits the ink of one line in the middle of its box. Returns nothing if it would be too small to print. */
function centreInk(text: Text, box: Point, minSize: number): Text[] {
  const { above, below } = inkOf(text);
  const scale = Math.min(1, box.x / widthOf(text), box.y / (above + below));
  const size = scale * text.size;
  return size < minSize ? [] : [movedDown({ ...text, size }, (box.y + scale * (above - below)) / 2 - ascent * size)];
}

/** Wraps and shrinks a text to fit its box, and returns one text for each line. */
export function typeset(text: Text, pointsPerUnit: number): Text[] {
  const { box } = text;
  if (!box) return [text];
  const minSize = minFontPoints / pointsPerUnit;
  if (text.isMeasuredByInk) return centreInk(text, box, minSize);
  let size = text.size;
  const measure = (line: string): number => widthOf({ ...text, text: line, size });
  const fits = (line: string): boolean => measure(line) <= box.x;
  let lines = wrap(text.text, box.x, measure);
  while (size > minSize && !(lines.every(fits) && lines.length * lineHeight * size <= box.y)) {
    size = Math.max(0.94 * size, minSize);
    lines = wrap(text.text, box.x, measure);
  }
  lines = lines.flatMap((line) => (fits(line) ? [line] : breakWord(line, fits)));
  const maxLines = Math.max(Math.floor(box.y / (lineHeight * size)), 1);
  if (lines.length > maxLines) lines = [...lines.slice(0, maxLines - 1), (lines[maxLines - 1] ?? "").replace(/.?$/u, "…")];

  const top = (text.align === "center" ? (box.y - lines.length * lineHeight * size) / 2 : 0) + (1 - ascent) * size;
  return lines.map((line, row) => movedDown({ ...text, text: line, size }, top + row * lineHeight * size));
}
