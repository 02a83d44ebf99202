import { ascent } from "../canvas";
import type { Text } from "../core/calls";
import { wrap } from "../core/lettering";
import { widthOf } from "./fonts";

const smallestPoints = 7;
/** The distance between lines of Quicksand, in ems. */
const linePitch = 1.25;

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

/** Wraps and shrinks a text to fit its box, and returns one text for each line. */
export function typeset(text: Text, pointsPerUnit: number): Text[] {
  const { box, at, turns } = text;
  if (!box) return [text];
  const smallest = smallestPoints / pointsPerUnit;
  let size = text.size;
  const measure = (line: string): number => widthOf({ ...text, text: line, size });
  const fits = (line: string): boolean => measure(line) <= box.x;
  let lines = wrap(text.text, box.x, measure);
  while (size > smallest && !(lines.every(fits) && lines.length * linePitch * size <= box.y)) {
    size = Math.max(0.94 * size, smallest);
    lines = wrap(text.text, box.x, measure);
  }
  lines = lines.flatMap((line) => (fits(line) ? [line] : breakWord(line, fits)));
  const room = Math.max(Math.floor(box.y / (linePitch * size)), 1);
  if (lines.length > room) lines = [...lines.slice(0, room - 1), (lines[room - 1] ?? "").replace(/.?$/u, "…")];

  const top = (text.align === "center" ? (box.y - lines.length * linePitch * size) / 2 : 0) + (1 - ascent) * size;
  const angle = (turns * Math.PI) / 2;
  return lines.map((line, row) => {
    const down = top + row * linePitch * size;
    return { ...text, text: line, size, box: null, at: { x: at.x - down * Math.sin(angle), y: at.y + down * Math.cos(angle) } };
  });
}
