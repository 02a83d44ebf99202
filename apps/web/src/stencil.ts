import { pen } from "./dom";

/** A picture's dark area as rows of '#', on a grid fine enough for any maze that the page holds. */
export async function stencilFrom(file: Blob): Promise<string[]> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("that picture cannot be read; use a PNG, JPEG, GIF or WebP");
  });
  const scale = Math.min(1, 500 / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  const width = (canvas.width = Math.ceil(picture.width * scale));
  const height = (canvas.height = Math.ceil(picture.height * scale));
  const context = pen(canvas);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const isDark = (at: number): boolean => 0.299 * (data[at] ?? 0) + 0.587 * (data[at + 1] ?? 0) + 0.114 * (data[at + 2] ?? 0) < 128;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => (isDark(4 * (y * width + x)) ? "#" : " ")).join(""));
}
