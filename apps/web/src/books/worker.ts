// The worker that makes one book. The core lays out the pages, and this worker typesets them and writes the PDF.

import { blankCanvas, context2d, emojiFamily } from "../canvas";
import type { Book, DisplayList, Image } from "../core/calls";
import { type HeapPixels, report, serve } from "../core/serve";
import { fontFiles } from "./fonts";
import { writePdf } from "./pdf";
import { typeset } from "./typeset";

declare const fonts: FontFaceSet;

const parts: DisplayList[][] = [];
const pictures = new Map<string, ImageBitmap>();
let title = "";

function copyToBitmap({ pixels: { address, width, height, hasAlpha }, ground }: Image<HeapPixels>, memory: Uint8Array): ImageBitmap {
  const copy = new ImageData(width, height);
  const step = hasAlpha ? 4 : 3;
  copy.data.fill(255);
  for (let i = 0; i < width * height; i++) copy.data.set(memory.subarray(address + step * i, address + step * (i + 1)), 4 * i);
  const canvas = blankCanvas(width, height);
  context2d(canvas).putImageData(copy, 0, 0);
  Object.assign(context2d(canvas), { globalCompositeOperation: "destination-over", fillStyle: ground }).fillRect(0, 0, width, height);
  return canvas.transferToImageBitmap();
}

function withBitmap(image: Image<HeapPixels>, memory: Uint8Array): Image<ImageBitmap> {
  const key = `${image.pixels.address} ${image.ground}`;
  const pixels = pictures.get(key) ?? copyToBitmap(image, memory);
  pictures.set(key, pixels);
  return { ...image, pixels };
}

serve({
  async prepare({ "emoji font": font }) {
    if (font instanceof Uint8Array) fonts.add(await new FontFace(emojiFamily, font as Uint8Array<ArrayBuffer>, { weight: "100 900" }).load());
  },

  addPage({ page, number, total, text }, memory) {
    if (total > 1) report({ stage: "layout", done: number, total });
    title = text;
    if (number === 1) parts.push([]);
    const layers = page.layers.map((layer) => ({
      ...layer,
      images: layer.images.map((image) => withBitmap(image, memory)),
      texts: layer.texts.flatMap((label) => typeset(label, page.pointsPerUnit)),
    }));
    parts.at(-1)?.push({ ...page, layers });
  },

  async finish(warnings): Promise<Book> {
    const written = await Promise.all(parts.map(async (pages) => ({ pages, pdf: await writePdf(pages, title, (done) => pages.length > 1 && report({ stage: "pdf", done, total: pages.length })) })));
    return { title, warnings, parts: written, fonts: fontFiles };
  },
});
