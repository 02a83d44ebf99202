// Times the page as it solves a 12-megapixel photo, from choosing the file to seeing the path.
// Usage: node bench.js MAZE_PNG
/* global createImageBitmap, Blob, OffscreenCanvas */
import { chromium } from "@playwright/test";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { argv, env, stdout } from "node:process";
import { URL } from "node:url";

const targetSeconds = 10;

/** Runs in the browser. Returns the maze turned, blurred, dimmed and grainy, as a JPEG. */
async function photographed(png) {
  const maze = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(4000, 3000);
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
  context.fillRect(0, 0, 4000, 3000);
  context.translate(2000, 1500);
  context.rotate((7 * Math.PI) / 180);
  Object.assign(context, { filter: "blur(1.5px)" }).drawImage(maze, -maze.width / 2, -maze.height / 2);
  const pixels = context.getImageData(0, 0, 4000, 3000);
  for (let i = 0; i < pixels.data.length; i++) {
    if (i % 4 < 3) pixels.data[i] = pixels.data[i] * (1 - i / pixels.data.length / 2) + 12 * (Math.random() - 0.5);
  }
  context.putImageData(pixels, 0, 0);
  return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 })).arrayBuffer())];
}

const browser = await chromium.launch({ executablePath: env.CHROMIUM });
const page = await browser.newPage();
await page.goto(new URL("../../build/web/index.html#seed=1", import.meta.url).href);
const buffer = Buffer.from(await page.evaluate(photographed, [...readFileSync(argv[2])]));
await page.getByRole("tab", { name: "Solve" }).click();
const start = performance.now();
await page.getByLabel("Take a photo").setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
await page.locator("#summary", { hasText: "Solved" }).waitFor({ timeout: 120_000 });
const seconds = (performance.now() - start) / 1000;
stdout.write(`a 12-megapixel photo on the page: ${seconds.toFixed(1)} s (the target is ${targetSeconds} s)\n`);
await browser.close();
