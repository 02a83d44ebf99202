import { test as base, expect, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export { expect };

export const site = new URL("../../../build/web/index.html", import.meta.url).href;
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export function native(...args: string[]): Buffer {
  return execFileSync(new URL("../../../build/release/bin/hedgerow", import.meta.url).pathname, args);
}

/** Runs one of Poppler's tools on a PDF. */
export function poppler(tool: string, pdf: Buffer, ...args: string[]): Buffer {
  return execFileSync(tool, [...args, "-", ...(tool === "pdftotext" ? ["-"] : [])], { input: pdf, maxBuffer: 1e8 });
}

/** Renders a PDF page in greyscale, and measures the bounding box of its ink. */
export function printed(pdf: Buffer, page: number, dpi = 40) {
  const file = poppler("pdftoppm", pdf, "-gray", "-r", String(dpi), "-f", String(page), "-l", String(page));
  const [width, height] = file.toString("latin1", 3, 20).split(/\s/).map(Number);
  const pixels = [...file.subarray(-width * height)];
  const inked = pixels.flatMap((value, i) => (value < 200 ? [i] : []));
  const span = (values: number[]) => values.reduce((a, b) => Math.max(a, b), 0) - values.reduce((a, b) => Math.min(a, b), Infinity);
  return { width, height, pixels, inkWidth: span(inked.map((i) => i % width)), inkHeight: span(inked.map((i) => Math.floor(i / width))) };
}

/** Every test also checks that the page throws no error and makes no network request. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.context().on("request", (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()));
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** Waits until the page has finished all its queued work. */
export async function settled(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expect(page.locator("#stage")).toHaveAttribute("aria-busy", "false");
}

export async function press(page: Page, name: string, role: "button" | "tab" = "button") {
  await page.getByRole(role, { name, exact: true }).click();
  await settled(page);
}

/** Opens a tab, the Edit mode or the race. */
export async function tab(page: Page, name: string) {
  if (name === "Edit") return (await page.locator("#edit-panel").isVisible()) ? undefined : press(page, name);
  await press(page, name === "Race" ? "Learn" : name, "tab");
  if (name === "Race") await pick(page, name);
}

export async function pick(page: Page, name: string) {
  await page.getByRole("radio", { name, exact: true }).check();
  await settled(page);
}

/** Opens the Print menu or the Share menu. */
export async function menu(page: Page, name: string) {
  if (await page.locator(`#${name.toLowerCase()}-menu`).isVisible()) return;
  await page.keyboard.press("Escape");
  await press(page, name);
}

/** Types a value in a field under "More options". */
export async function setOption(page: Page, id: string, value: string) {
  if (!(await page.locator("#seed").isVisible())) await page.getByText("More options").click();
  await page.locator(`#${id}`).fill(value);
  await page.locator(`#${id}`).press("Enter");
  await settled(page);
}

export async function copied(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await menu(page, "Share");
  await press(page, "Copy this maze's address");
  await expect(page.getByRole("alert")).toContainText("was copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens an address in a browser that has stored nothing. */
export async function elsewhere<Result>(page: Page, address: string, read: (page: Page) => Promise<Result>): Promise<Result> {
  const other = await (await page.context().browser()!.newContext()).newPage();
  await open(other, new URL(address).hash.slice(1));
  return read(other).finally(() => other.context().close());
}

/** Waits for the first maze. The page fills in the form when it has one. */
async function started(page: Page) {
  await expect(page.locator("#floors")).not.toHaveValue("");
  await settled(page);
}

export async function open(page: Page, hash: string, name?: string) {
  await page.goto(`${site}#${hash}`);
  await started(page);
  if (name) await tab(page, name);
}

export async function reload(page: Page) {
  await page.reload();
  await started(page);
}

export async function saved(page: Page, name: string | RegExp): Promise<Buffer> {
  const downloadEvent = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  const file = readFileSync(await (await downloadEvent).path());
  await page.waitForTimeout(120); // Chromium drops downloads if there are more than ten in a second.
  return file;
}

export async function download(page: Page, kind: string): Promise<Buffer> {
  await menu(page, "Share");
  return saved(page, `Download ${kind}`).finally(() => page.keyboard.press("Escape"));
}

export const text = async (page: Page) => String(await download(page, "text"));
export const json = async (page: Page) => JSON.parse(String(await download(page, "JSON")));

export type Point = [number, number];

/** Returns the screen position of a point in a drawing of the given size. */
export async function inDrawing(page: Page, [width, height]: Point, [x, y]: Point): Promise<Point> {
  await settled(page);
  const box = (await page.locator("#pane").boundingBox())!;
  const scale = Math.min(box.width / width, box.height / height);
  return [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - height / 2) * scale];
}

/** Returns the screen position of a point in a maze of the given size. A square cell is 1 unit wide. */
export function onScreen(page: Page, size: Point, x: number, y: number): Promise<Point> {
  const margin = Math.max(1.25, Math.sqrt(size[0] * size[1]) / 16);
  return inDrawing(page, [size[0] + 2 * margin, size[1] + 2 * margin], [x + margin, y + margin]);
}

/** Performs a touch gesture. Each step lists the positions of all the fingers. */
export async function touch(page: Page, ...steps: Point[][]) {
  const device = await page.context().newCDPSession(page);
  for (const [i, fingers] of steps.entries()) {
    const type = fingers.length > (steps[i - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

export const swipe = (page: Page, ...points: Point[]) => touch(page, ...points.map((point) => [point]));

export async function paste(page: Page, maze: string, then = "Solve") {
  await tab(page, "Solve");
  await page.getByLabel("Paste a maze").fill(maze);
  await press(page, "Use this maze");
  if (then !== "Solve") await tab(page, then);
}

export async function drop(page: Page, file: Buffer, type = "", name = "maze") {
  const dataTransfer = await page.evaluateHandle(
    ([base64, type, name]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
      return data;
    },
    [file.toString("base64"), type, name],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await settled(page);
}

/** Returns the colour of the moving layer of the maze at a screen position, as red, green, blue and alpha. */
export function overlayAt(page: Page, point: Point): Promise<number[]> {
  return page.locator("#pane canvas").last().evaluate((canvas: HTMLCanvasElement, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d")!.getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1).data];
  }, point);
}

export const canvasData = (canvas: HTMLCanvasElement) => canvas.toDataURL();

/** A maze of 3x2 cells, whose solution is down, right, up, right, down. */
export const windingMaze = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n";

/** Returns a text maze of the given size in cells, with no inner walls. */
export function openField(width: number, height: number): string {
  const rows = Array.from({ length: 2 * height + 1 }, (_, y) => Array.from({ length: 2 * width + 1 }, (_, x) => (x % (2 * width) === 0 || y % (2 * height) === 0 || (x % 2) + (y % 2) === 0 ? "#" : " ")));
  rows[1][1] = "S";
  rows[2 * height - 1][2 * width - 1] = "E";
  return rows.map((row) => `${row.join("")}\n`).join("");
}
