// Writes a book's pages as a PDF, with PDFKit.

import PDFDocument from "pdfkit";
import { ascent, blankCanvas, context2d } from "../canvas";
import type { DisplayList, Image, Point, Shape, Text } from "../core/calls";
import { deviceFont, fontFiles, fontName, isInBookFont, widthOf } from "./fonts";

type Pdf = PDFKit.PDFDocument;

declare class FileReaderSync {
  readAsDataURL(blob: Blob): string;
}

/** Returns the picture as a data URL. PDFKit stores a picture only once for each distinct URL. */
async function dataUrlOf(canvas: OffscreenCanvas): Promise<string> {
  return new FileReaderSync().readAsDataURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 }));
}

/** Saves the graphics state and moves the origin. The caller must call restore() afterwards. */
function moveOrigin(pdf: Pdf, { x, y }: Point, turns: number): void {
  pdf.save().translate(x, y).rotate(90 * turns);
}

function addShape(pdf: Pdf, { path, color, filled, strokeWidth, lineCap, lineJoin }: Shape): void {
  if (path === "" || (!filled && strokeWidth === 0)) return;
  pdf.fillColor(color).strokeColor(color).lineWidth(strokeWidth).lineCap(lineCap).lineJoin(lineJoin).path(path);
  if (!filled) pdf.stroke();
  else if (strokeWidth === 0) pdf.fill();
  else pdf.fillAndStroke();
}

const dataUrls = new WeakMap<ImageBitmap, string>();

/** Embeds the image as a JPEG, because print shops do not accept transparency. */
async function addImage(pdf: Pdf, { pixels, centre, size, turns }: Image<ImageBitmap>): Promise<void> {
  if (!dataUrls.has(pixels)) {
    const canvas = blankCanvas(pixels.width, pixels.height);
    context2d(canvas).drawImage(pixels, 0, 0);
    dataUrls.set(pixels, await dataUrlOf(canvas));
  }
  moveOrigin(pdf, centre, turns);
  pdf.image(dataUrls.get(pixels) ?? "", -size.x / 2, -size.y / 2, { width: size.x, height: size.y }).restore();
}

function addGlyphs(pdf: Pdf, text: Text, left: number): void {
  pdf.font(fontName(text), text.size).fillColor(text.color).text(text.text, left, ascent * text.size, { lineBreak: false, baseline: "alphabetic" });
}

/**
 * Embeds a picture with a hard mask, so that each pixel is either painted or not. Print shops refuse the soft mask that
 * PDFKit would make from a PNG. Returns the picture's name on the page.
 */
function embedCutOut(pdf: Pdf, { width, height, data }: ImageData): string {
  const rowBytes = Math.ceil(width / 8);
  const colours = new Uint8Array(3 * width * height);
  const holes = new Uint8Array(rowBytes * height);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const at = y * rowBytes + (x >> 3);
    colours.set(data.subarray(4 * i, 4 * i + 3), 3 * i);
    if ((data[4 * i + 3] ?? 0) < 128) holes[at] = (holes[at] ?? 0) | (0x80 >> x % 8);
  }
  const common = { Type: "XObject", Subtype: "Image", Width: width, Height: height };
  const mask = pdf.ref({ ...common, ImageMask: true });
  mask.end(holes);
  const picture = pdf.ref({ ...common, ColorSpace: "DeviceRGB", BitsPerComponent: 8, Mask: mask });
  picture.end(colours);
  const name = `Text${picture.id}`;
  (pdf.page.xobjects as Record<string, unknown>)[name] = picture;
  return name;
}

/** Adds text that the book's font lacks. The browser can shape any script, but only as a picture. */
function addTextAsPicture(pdf: Pdf, text: Text, left: number, pointsPerUnit: number): void {
  const pixelsPerUnit = Math.min((600 / 72) * pointsPerUnit, 8000 / (widthOf(text) + text.size));
  const size = text.size * pixelsPerUnit;
  const canvas = blankCanvas(widthOf(text) * pixelsPerUnit + size, 2 * size);
  const { width, height } = canvas;
  const context = Object.assign(context2d(canvas), { font: deviceFont(text, size), fillStyle: text.color });
  context.fillText(text.text, size / 2, (0.5 + ascent) * size);
  const name = embedCutOut(pdf, context.getImageData(0, 0, width, height));
  pdf.save().transform(width / pixelsPerUnit, 0, 0, -height / pixelsPerUnit, left - text.size / 2, height / pixelsPerUnit - text.size / 2);
  pdf.addContent(`/${name} Do`).restore();
  // PDF readers can search and copy a span's actual text only if the span has a glyph, so add a space as wide as the line.
  const space = { ...text, text: " " };
  pdf.translate(left, 0).scale(widthOf(text) / widthOf(space), 1);
  pdf.markContent("Span", { actual: text.text });
  addGlyphs(pdf, space, 0);
  pdf.endMarkedContent();
}

function addText(pdf: Pdf, text: Text, pointsPerUnit: number): void {
  const left = -widthOf(text) * { left: 0, center: 0.5, right: 1 }[text.align];
  moveOrigin(pdf, text.at, text.turns);
  if (isInBookFont(text)) addGlyphs(pdf, text, left);
  else addTextAsPicture(pdf, text, left, pointsPerUnit);
  pdf.restore();
}

/** Each text on the pages must already be a single line; see typeset(). */
export async function writePdf(pages: DisplayList[], title: string, onPage: (number: number) => void): Promise<Blob> {
  const pdf = new PDFDocument({ autoFirstPage: false, font: "", pdfVersion: "1.5", info: { Title: title, Creator: "Hedgerow" } });
  for (const [name, bytes] of Object.entries(fontFiles)) pdf.registerFont(name, bytes);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  pdf.on("data", (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
  const ended = new Promise((resolve) => pdf.on("end", resolve));
  for (const [i, { width, height, pointsPerUnit, background, layers }] of pages.entries()) {
    onPage(i + 1);
    pdf.addPage({ size: [width * pointsPerUnit, height * pointsPerUnit], margin: 0 }).scale(pointsPerUnit);
    if (background) pdf.rect(0, 0, width, height).fill(background);
    for (const { shapes, images, texts } of layers) {
      for (const shape of shapes) addShape(pdf, shape);
      for (const image of images) await addImage(pdf, image);
      for (const text of texts) addText(pdf, text, pointsPerUnit);
    }
  }
  pdf.end();
  await ended;
  return new Blob(chunks, { type: "application/pdf" });
}
