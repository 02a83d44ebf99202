import { test as base, expect, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export { expect };

export const site = new URL("../../../build/web/index.html", import.meta.url).href;

export function native(...words: string[]): Buffer {
  return execFileSync(new URL("../../../build/release/bin/hedgerow", import.meta.url).pathname, words);
}

/** Every test also holds the page to throwing nothing and asking the network for nothing. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page: Page, hash: string, tab = "Make") {
  await page.goto(`${site}#${hash}`);
  await expect(page.locator("#seed")).not.toHaveValue("");
  await page.getByRole("tab", { name: tab }).click();
}

export async function download(page: Page, kind: string): Promise<Buffer> {
  await page.getByRole("tab", { name: "Share" }).click();
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: `Download ${kind}` }).click();
  return readFileSync(await (await started).path());
}

/** Where a place in a square maze is on screen, with cell 0,0 from 0,0 to 1,1. */
export async function onScreen(page: Page, size: [number, number], x: number, y: number): Promise<[number, number]> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const box = (await page.locator("#pane").boundingBox())!;
  const scale = Math.min(box.width / (size[0] + 2.5), box.height / (size[1] + 2.5));
  return [box.x + box.width / 2 + (x - size[0] / 2) * scale, box.y + box.height / 2 + (y - size[1] / 2) * scale];
}

export async function paste(page: Page, maze: string) {
  await page.getByRole("tab", { name: "Edit" }).click();
  await page.getByLabel("Paste a maze").fill(maze);
  await page.getByRole("button", { name: "Use this maze" }).click();
}

/** 3x2 cells; the way through is down, right, up, right, down. */
export const snake = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n";
