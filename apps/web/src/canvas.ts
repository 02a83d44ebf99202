// Canvas helpers that both the page and its workers use.

export function blankCanvas(width: number, height: number): OffscreenCanvas {
  return new OffscreenCanvas(Math.max(Math.ceil(width), 1), Math.max(Math.ceil(height), 1));
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D;
export function context2d(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D;
export function context2d(canvas: { getContext(kind: "2d"): unknown }): unknown {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** A book loads this font for its emoji. Anywhere else it is missing, so the device's own emoji are used. */
export const emojiFamily = "HedgerowEmoji";

export const hasEmoji = (text: string): boolean => /[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3/u.test(text);

/** The distance from the top of a text to its baseline, in ems. */
export const ascent = 0.93;
