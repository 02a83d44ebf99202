import { expect, inDrawing, json, native, onScreen, open, openField, paste, phone, pick, press, settled, swipe, tab, test, text, touch, windingMaze, type Point } from "./page";

test("the path follows walls, mud and ends, and undo goes back", async ({ page }) => {
  const summary = page.locator("#summary");
  const click = async (x: number, y: number) => page.mouse.click(...(await onScreen(page, [3, 2], x, y)));
  await open(page, "seed=1");
  await paste(page, windingMaze, "Edit");
  await expect(summary).toContainText("5 steps");
  await click(1, 1.5);
  await expect(summary).toContainText("no way");
  await pick(page, "Erase");
  await click(1, 0.5);
  await expect(summary).toContainText("3 steps");
  await page.getByRole("radio", { name: "Mud" }).check();
  await click(1.5, 0.5);
  await expect(summary).toContainText("cost 5");
  await page.mouse.move(...(await onScreen(page, [3, 2], 2.5, 1.5)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, [3, 2], 2.5, 0.5)));
  await page.mouse.up();
  await expect(summary).toContainText("2 steps");
  for (let i = 0; i < 4; i++) await page.getByRole("button", { name: "Undo" }).click();
  await expect(summary).toContainText("Shortest path: 5 steps from cell to cell.");
  await page.locator("#pane").press("Shift+ArrowRight");
  await expect(summary).toContainText("3 steps");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a quick stroke beside a grid line builds that wall, and no other", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, openField(20, 6), "Edit");
    const [[left, y], [right]] = [await onScreen(page, [20, 6], 1, 3), await onScreen(page, [20, 6], 19, 3)];
    await swipe(page, [left, y + 4], [right, y + 4]);
    const expected = openField(20, 6).split("\n");
    expected[6] = `# ${"#".repeat(37)} #`;
    expect(await text(page)).toBe(expected.join("\n"));
  });

  test("an eraser that crosses walls off centre takes them away", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, "#######\n#S    #\n##### #\n#     #\n# #####\n#    E#\n#######\n", "Edit");
    await pick(page, "Erase");
    await swipe(page, await onScreen(page, [3, 3], 1.2, 0.5), await onScreen(page, [3, 3], 1.2, 2.5));
    expect(await text(page)).toBe("#######\n#S    #\n### # #\n#     #\n# # ###\n#    E#\n#######\n");
  });

  for (const shape of ["hex", "triangle", "circle", "organic"]) {
    test(`a tap on any wall of a ${shape} maze takes that wall away`, async ({ page }) => {
      const args = ["generate", "--shape", shape, "--size", shape === "circle" ? "2" : "4x3", "--seed", "1"];
      await open(page, `shape=${shape}&size=${args[4]}&seed=1`);
      const svg = String(native(...args, "--format", "svg"));
      const { size, spots } = await page.evaluate((svg) => {
        const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
        const { width, height } = drawing.querySelector("svg")!.viewBox.baseVal;
        const walls = [...drawing.querySelectorAll<SVGPathElement>("#walls path")];
        const spots = walls.flatMap((wall) => Array.from({ length: wall.getTotalLength() / 37 }, (_, i) => wall.getPointAtLength(37 * i + 11)));
        return { size: [width, height], spots: spots.map(({ x, y }) => [x, y]) };
      }, svg);
      await tab(page, "Edit");
      await pick(page, "Erase");
      const box = (await page.locator("#pane").boundingBox())!;
      const [x, y] = await inDrawing(page, size as Point, [0, 0]);
      const scale = Math.min(box.width / size[0], box.height / size[1]);
      for (const spot of spots) await page.touchscreen.tap(x + scale * spot[0], y + scale * spot[1]);
      await settled(page);
      const opened = JSON.parse(String(native(...args, "--percolate", "1", "--format", "json")));
      expect((await json(page)).passages).toEqual(opened.passages);
      expect(opened.passages).toBeTruthy();
    });
  }

  test("dragging one of two goals leaves the other", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, "#######\n#S   E#\n# # # #\n#    E#\n#######\n", "Edit");
    await swipe(page, await onScreen(page, [3, 2], 2.5, 1.5), await onScreen(page, [3, 2], 0.5, 1.5));
    expect(await text(page)).toBe("#######\n#S   E#\n# # # #\n#E    #\n#######\n");
  });

  test("a pinch zooms, and neither edits nor takes a step", async ({ page }) => {
    await open(page, "seed=1");
    await paste(page, openField(6, 6));
    const address = page.url();
    for (const name of ["Edit", "Play"]) {
      await tab(page, name);
      const [x, y] = await onScreen(page, [6, 6], 1.05, 1.5);
      await touch(page, [[x, y]], [[x, y + 15]], [[x, y + 15], [x + 60, y + 60]], [[x - 20, y], [x + 150, y + 150]]);
      await press(page, "Fit");
    }
    expect(page.url()).toBe(address);
    await expect(page.locator("#steps")).toHaveText("0");
  });
});
