// The book's embedded fonts, and functions that measure text in them.

import bold from "@expo-google-fonts/quicksand/700Bold/Quicksand_700Bold.ttf";
import plain from "@expo-google-fonts/quicksand/500Medium/Quicksand_500Medium.ttf";
import { create, type Font } from "fontkit";
import { blankCanvas, context2d, emojiFamily } from "../canvas";
import type { Text } from "../core/calls";

export const fontFiles = { plain, bold };

const fonts = { plain: create(plain) as Font, bold: create(bold) as Font };
const measuringContext = context2d(blankCanvas(1, 1));

export const fontName = ({ bold }: Text): keyof typeof fonts => (bold ? "bold" : "plain");

/** Returns the CSS font to use for text that has a character that the book's font lacks. */
export const deviceFont = ({ bold }: Text, size: number): string => `${bold ? "bold " : ""}${size}px sans-serif, ${emojiFamily}`;

export function isInBookFont(text: Text): boolean {
  return Array.from(text.text).every((character) => fonts[fontName(text)].hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

export function widthOf(text: Text): number {
  const font = fonts[fontName(text)];
  if (isInBookFont(text)) return (font.layout(text.text).advanceWidth / font.unitsPerEm) * text.size;
  measuringContext.font = deviceFont(text, 100);
  return (measuringContext.measureText(text.text).width / 100) * text.size;
}

/** Returns how far a line's ink reaches above and below its baseline. */
export function inkOf(text: Text): { above: number; below: number } {
  const font = fonts[fontName(text)];
  if (isInBookFont(text)) {
    const { minY, maxY } = font.layout(text.text).bbox;
    return { above: (maxY / font.unitsPerEm) * text.size, below: (-minY / font.unitsPerEm) * text.size };
  }
  measuringContext.font = deviceFont(text, 100);
  const { actualBoundingBoxAscent, actualBoundingBoxDescent } = measuringContext.measureText(text.text);
  return { above: (actualBoundingBoxAscent / 100) * text.size, below: (actualBoundingBoxDescent / 100) * text.size };
}
