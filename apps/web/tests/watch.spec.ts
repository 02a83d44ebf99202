import { canvasData, expect, open, paste, settled, test } from "./page";

test("two solvers race, by steps and to the end", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "seed=1");
  await paste(page, "#######\n#S ~ E#\n# ### #\n#     #\n#######\n");
  await page.getByRole("tab", { name: "Watch" }).click();
  await page.getByLabel("Race against").selectOption({ label: "Depth-first search" });
  await settled(page);
  await expect(page.locator("#watched")).toContainText("A* search");
  await expect(page.locator("#run")).toHaveText("Play");
  await page.getByRole("button", { name: "Step" }).click();
  await expect(page.locator("#caption")).toHaveText("Breadth-first search: spreads in rings, one step at a time. 3 explored");
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(page.locator("#caption")).toContainText("2 steps, cost 4, 6 explored");
  await expect(page.locator("#rival-caption")).toContainText("2 steps, cost 4, 4 explored");
});

test("a carving plays and pauses, and the heat map shows", async ({ page }) => {
  await open(page, "size=40&seed=1&algorithm=prim", "Watch");
  await page.locator("#watched").selectOption("carving");
  await expect(page.locator("#caption")).toContainText("Prim's algorithm: spreads from one cell");
  const [lower, upper] = await page.locator("#pane canvas").all();
  const early = await upper.evaluate(canvasData);
  await expect.poll(async () => (await upper.evaluate(canvasData)) === early).toBe(false);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.locator("#run")).toHaveText("Play");
  const plain = await lower.evaluate(canvasData);
  await page.getByLabel("Distances").check();
  await expect.poll(async () => (await lower.evaluate(canvasData)) === plain).toBe(false);
});
