import { download, expect, menu, native, open, paste, printed, settled, test } from "./page";

test("the address shows the command's maze, and downloads match its files", async ({ page }) => {
  const args = ["generate", "--shape", "hex", "--size", "31x17", "--seed", "7"];
  const { solution } = JSON.parse(String(native(...args, "--format", "jsonl")));
  await open(page, "shape=hex&size=31x17&seed=7&solution=1");
  await expect(page.getByText(`Shortest path: ${solution.steps} steps`)).toBeVisible();
  expect(String(await download(page, "SVG"))).toBe(String(native(...args, "--solution", "--format", "svg")));
  expect(String((await download(page, "PNG")).subarray(1, 4))).toBe("PNG");
  await menu(page, "Share");
  await expect(page.getByRole("button", { name: "Download text" })).toBeHidden();
  await page.evaluate(() => (location.hash = "seed=8"));
  await expect(page.locator("#seed")).toHaveValue("8");
  expect(String(await download(page, "text"))).toBe(String(native("generate", "--seed", "8")));
});

test("it prints on one page, or two with the answer", async ({ page }) => {
  const pages = async () => String(await page.pdf()).match(/\/Type\s*\/Page\b/g)?.length;
  await open(page, "size=20x45&seed=1");
  expect(await pages()).toBe(1);
  await menu(page, "Print");
  await page.getByLabel("With the answer").check();
  expect(await pages()).toBe(2);
  await expect(page.locator("#sheets #solution")).toHaveCount(1);
});

test("the puzzle page shows no solution, and a wide maze fills it", async ({ page }) => {
  await open(page, "size=45x15&seed=1&distances=1&solution=1");
  const sheet = printed(await page.pdf({ format: "A4" }), 1);
  await expect(page.locator("#sheets :is(#distances, #solution)")).toHaveCount(0);
  expect(sheet.inkHeight).toBeGreaterThan(0.75 * sheet.height);
});

test("in the dark theme, walls stand out from mud and from the heat map", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  // The positions below assume that the maze fills the width of its pane.
  await page.setViewportSize({ width: 1280, height: 900 });
  await open(page, "seed=1");
  await paste(page, "########\n#S ~~~ #\n# ##5# #\n#     E#\n########\n", "Make");
  const contrast = async (x: number) => {
    const box = (await page.locator("#pane").boundingBox())!;
    return page.locator("#pane canvas").first().evaluate((canvas: HTMLCanvasElement, [x, box]) => {
      const { data } = canvas.getContext("2d")!.getImageData(x as number, 0, 1, (box as DOMRect).height);
      const light = (at: number) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * (data[at + i] / 255) ** 2.2, 0.05);
      const levels = Array.from({ length: data.length / 4 }, (_, y) => (data[4 * y + 3] === 255 ? light(4 * y) : 0));
      // Going down the left edge of a column of tiles, compare the outer wall with the floor below it.
      const top = levels.findIndex((level) => level > 0.3);
      return levels[top + 20] / levels[top + Math.round((1.5 * canvas.width) / 9.5)];
    }, [Math.round((box.width * x) / 9.5), box] as const);
  };
  expect(await contrast(3.8)).toBeGreaterThan(3);
  await page.getByLabel("Distances").check();
  await settled(page);
  expect(await contrast(1.8)).toBeGreaterThan(3);
});
