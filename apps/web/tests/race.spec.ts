import { canvasData, expect, open, overlayAt, paste, press, reload, settled, site, tab, test } from "./page";

test("two solvers race, by steps and to the end", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "seed=1");
  await paste(page, "#######\n#S ~ E#\n# ### #\n#     #\n#######\n", "Race");
  await page.getByLabel("Race against").selectOption({ label: "Depth-first search" });
  await settled(page);
  await expect(page.locator("#watched")).toContainText("A* search");
  await expect(page.locator("#run")).toHaveText("Run");
  await press(page, "Step");
  await expect(page.locator("#caption > *")).toHaveText(["Breadth-first search", "spreads in rings, one step at a time", "Searching…", "3 explored"]);
  await press(page, "Finish");
  await expect(page.locator("#caption")).toContainText(/2 steps, cost 4: the cheapest6 explored/);
  await expect(page.locator("#rival-caption")).toContainText(/2 steps, cost 4: the cheapest4 explored/);
});

test("a new visitor's race shows that depth-first search misses the shortest path, and their own maze then returns", async ({ page }) => {
  await page.goto(site);
  await expect(page).toHaveURL(/seed=/);
  const first = page.url();
  await tab(page, "Race");
  await press(page, "Finish");
  await expect(page.locator("#caption")).toContainText("22 steps: the shortest");
  await expect(page.locator("#rival-caption")).toContainText("74 steps: 52 more than the shortest");
  await tab(page, "Make");
  expect(page.url()).toBe(first);
  await expect(page.locator("#redo")).toBeHidden();
  await press(page, "New maze");
  await tab(page, "Race");
  await expect(page.locator("#no-loops")).toBeVisible();
  await page.getByLabel("Race against").selectOption("astar");
  await reload(page);
  await expect(page.locator("#rival-caption b")).toHaveText("A* search");
});

test("a carving plays and pauses, and the heat map shows", async ({ page }) => {
  await open(page, "size=40&seed=1&algorithm=prim", "Race");
  await page.locator("#watched").selectOption("carving");
  await expect(page.locator("#caption")).toContainText(/Prim's algorithm.*spreads from one cell/);
  const [lower, upper] = await page.locator("#pane canvas").all();
  const early = await upper.evaluate(canvasData);
  await expect.poll(async () => (await upper.evaluate(canvasData)) === early).toBe(false);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.locator("#run")).toHaveText("Run");
  const plain = await lower.evaluate(canvasData);
  await page.getByLabel("Distances").check();
  await expect.poll(async () => (await lower.evaluate(canvasData)) === plain).toBe(false);
  await open(page, "size=4&solution-cells=0.16&seed=1");
  await expect(page.locator("#caption b")).toHaveText("Hidden picture");
});

test("jump point search is never drawn through a wall", async ({ page }) => {
  const rows = ["S      #    ", "  ##   #    ", "   #        ", "   #   ###  ", "       #    ", " ###   #  # ", "       #  #E"];
  await open(page, "seed=1");
  await paste(page, rows.join("\n"), "Race");
  await page.getByLabel("Race against").selectOption("");
  await page.locator("#watched").selectOption("jps");
  await settled(page);
  await press(page, "Finish");
  const painted = { "#": 0, " ": 0, S: 0, E: 0 };
  const [[left, top], [right]] = await page.locator("#pane canvas").first().evaluate((canvas: HTMLCanvasElement) => {
    const box = canvas.getBoundingClientRect();
    const scale = Math.min(box.width / 13.5, box.height / 8.5);
    return [0, 1].map((x) => [box.x + box.width / 2 + (x - 6) * scale, box.y + box.height / 2 - 3.5 * scale]);
  });
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      for (const [dx, dy] of symbol === "#" ? [[0.15, 0.15], [0.85, 0.15], [0.15, 0.85], [0.85, 0.85]] : [[0.5, 0.5]]) {
        if ((await overlayAt(page, [left + (x + dx) * (right - left), top + (y + dy) * (right - left)]))[3] > 0) painted[symbol] += 1;
      }
    }
  }
  expect(painted).toMatchObject({ "#": 0, S: 1, E: 1 });
});
