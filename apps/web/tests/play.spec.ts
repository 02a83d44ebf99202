import { canvasData, expect, native, onScreen, open, paste, phone, press, swipe, tab, test, windingMaze, type Point } from "./page";

test("a maze can be played by keyboard, with a timer, a hint and a result", async ({ page }) => {
  await open(page, "seed=1");
  await paste(page, windingMaze);
  await tab(page, "Play");
  for (const key of ["Right", "Down", "Up", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await expect(page.locator("#steps")).toHaveText("3");
  await expect(page.locator("#timer")).not.toHaveText("0:00");
  await page.getByLabel("Thick walls").check();
  const overlay = page.locator("#pane canvas").last();
  const before = await overlay.evaluate(canvasData);
  await press(page, "Hint");
  expect((await overlay.evaluate(canvasData)) === before).toBe(false);
  for (const key of ["Right", "Up", "Right", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await expect(page.locator("#verdict")).toHaveText("You reached the goal in 7 steps. The shortest path has 5 steps.");
});

test("with mud, Edit and Play agree on the cheapest path", async ({ page }) => {
  await open(page, "seed=1");
  await paste(page, "###########\n#S ~ ~ ~ E#\n# ####### #\n#         #\n###########\n", "Edit");
  await expect(page.locator("#summary")).toHaveText("Cheapest path: 6 steps from cell to cell, cost 6.");
  await tab(page, "Play");
  for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowRight");
  await expect(page.locator("#verdict")).toHaveText("You reached the goal in 4 steps at a cost of 10. The cheapest path costs 6.");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a maze can be played by tapping, and the page fits the screen", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, windingMaze, "Play");
    await page.touchscreen.tap(...(await onScreen(page, [3, 2], 1.5, 0.5)));
    await page.touchscreen.tap(...(await onScreen(page, [3, 2], 2.5, 1.5)));
    await expect(page.locator("#verdict")).toContainText("5 steps. That is the shortest path");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a finger that wobbles through a round maze is charged no extra step", async ({ page }) => {
    const args = ["generate", "--shape", "circle", "--size", "6", "--seed", "2", "--format"];
    const { nodes } = JSON.parse(String(native(...args, "graph")));
    const { path } = JSON.parse(String(native(...args, "jsonl"))).solution;
    await open(page, "shape=circle&size=6&seed=2", "Play");
    const [[left, top], [right]] = [await onScreen(page, [12, 12], 0, 0), await onScreen(page, [12, 12], 1, 0)];
    const centres: Point[] = path.map((cell: number) => [left + (right - left) * nodes[cell].x, top + (right - left) * nodes[cell].y]);
    const points = centres.slice(1).flatMap(([x, y], i) =>
      [1, 2, 3, 4].map((part): Point => {
        const turn = 2.4 * (4 * i + part);
        return [x + (centres[i][0] - x) * (1 - part / 4) + 10 * Math.cos(turn), y + (centres[i][1] - y) * (1 - part / 4) + 10 * Math.sin(turn)];
      }),
    );
    await swipe(page, centres[0], ...points, centres.at(-1)!);
    await expect(page.locator("#verdict")).toContainText("That is the shortest path");
  });
});
