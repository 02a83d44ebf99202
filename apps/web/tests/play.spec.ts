import { canvasData, expect, native, onScreen, open, openField, overlayAt, paste, phone, press, reload, settled, swipe, tab, test, touch, windingMaze, type Point } from "./page";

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

  /** From the start, a winding dead end of 11 steps begins to the right, and the goal is two steps down. */
  const longBranch = "#############\n#S          #\n# ######### #\n# #         #\n# # #########\n#E#         #\n#############\n";

  test("a tap follows a long corridor, Hint shows over the trail, and Undo takes back the move", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, longBranch, "Play");
    const address = page.url();
    await page.touchscreen.tap(...(await onScreen(page, [6, 3], 1.5, 2.5)));
    await expect(page.locator("#steps")).toHaveText("11");
    await press(page, "Hint");
    const orange = [0xf5, 0xa6, 0x23, 255];
    for (const [x, y] of [[3.5, 1.5], [0.5, 1.5]]) expect(await overlayAt(page, await onScreen(page, [6, 3], x, y))).toEqual(orange);
    await page.touchscreen.tap(...(await onScreen(page, [6, 3], 3.5, 2.5)));
    await expect(page.locator("#steps")).toHaveText("13");
    await press(page, "Start again");
    await reload(page);
    for (const steps of ["13", "11", "0"]) {
      await press(page, "Undo");
      await expect(page.locator("#steps")).toHaveText(steps);
    }
    await expect(page.locator("#undo")).toBeDisabled();
    expect(page.url()).toBe(address);
  });

  test("a tap does not choose the way at a distant fork, and a pinch leaves the clock running", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, openField(9, 9), "Play");
    await page.touchscreen.tap(...(await onScreen(page, [9, 9], 6.5, 6.5)));
    await expect(page.locator("#summary")).toContainText("Tap nearer");
    await page.touchscreen.tap(...(await onScreen(page, [9, 9], 7.5, 0.5)));
    await expect(page.locator("#steps")).toHaveText("7");
    const [x, y] = await onScreen(page, [9, 9], 4, 6);
    await touch(page, [[x, y]], [[x, y], [x + 20, y + 20]], [[x - 60, y - 60], [x + 90, y + 90]]);
    await expect(page.locator("#timer")).not.toHaveText((await page.locator("#timer").textContent())!);

    const showsPlayer = async () => {
      await page.waitForTimeout(300);
      return page.locator("#pane canvas").last().evaluate((canvas: HTMLCanvasElement) => {
        return new Uint32Array(canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(0xff5b9e2e);
      });
    };
    expect(await showsPlayer()).toBe(false);
    for (const name of ["Hint", "Start again"]) {
      await press(page, name);
      expect(await showsPlayer(), name).toBe(true);
    }
  });

  test("a tap on the stair where the player stands takes it", async ({ page }) => {
    const args = ["generate", "--size", "2x1", "--floors", "2", "--seed", "1", "--format"];
    const { path } = JSON.parse(String(native(...args, "jsonl"))).solution;
    await open(page, "size=2x1&floors=2&seed=1", "Play");
    const player = () =>
      page.locator("#pane canvas").last().evaluate((canvas: HTMLCanvasElement): Point => {
        const pixels = new Uint32Array(canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
        const [first, last] = [pixels.indexOf(0xff5b9e2e), pixels.lastIndexOf(0xff5b9e2e)];
        const { left, top } = canvas.getBoundingClientRect();
        return [left + ((first % canvas.width) + (last % canvas.width)) / 2, top + (first + last) / 2 / canvas.width];
      });
    for (let i = 1; i < path.length; i++) {
      if (Math.abs(path[i] - path[i - 1]) === 1) await page.keyboard.press("ArrowRight");
      else await page.touchscreen.tap(...(await player()));
      await settled(page);
    }
    await expect(page.locator("#verdict")).toContainText("You reached the goal");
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
