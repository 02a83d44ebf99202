// Decodes picture files in the browser, and loads the network that finds mazes in them.

import { blankCanvas, context2d } from "./canvas";
import { fromBase64 } from "./core/base64";
import { loadScript } from "./dom";

/** Set by weights.js, in base 64. */
declare const packedWeights: string;

/** A larger picture would not fit in a canvas on a phone. */
const defaultMaxPixels = 4096 * 3072;
/** An SVG is drawn with about this many pixels, whatever size it declares. */
const vectorPixels = 3e6;

/** Decodes a picture, turns it upright, and scales it down if it is very large. */
export async function decodePicture(file: Blob, maxPixels = defaultMaxPixels): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const pixels = image.naturalWidth * image.naturalHeight;
    const scale = Math.sqrt(Math.min(file.type === "image/svg+xml" ? vectorPixels : pixels, maxPixels) / pixels);
    const canvas = blankCanvas(image.naturalWidth * scale, image.naturalHeight * scale);
    Object.assign(context2d(canvas), { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.transferToImageBitmap();
  } catch {
    throw new Error("this browser cannot read that picture; use a PNG, a JPEG or a WebP");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Decodes an outline or a book's art, which need fewer pixels than a maze does. */
export const decodeArt = (file: Blob): Promise<ImageBitmap> => decodePicture(file, 4e6);

let weights: Uint8Array | undefined;

/** Returns the weights of the network. They are loaded when the first picture needs them. */
export async function networkWeights(): Promise<Uint8Array> {
  if (typeof packedWeights === "undefined") await loadScript("weights.js");
  return (weights ??= fromBase64(packedWeights));
}
