import { canvasData, download, drop, expect, json, native, open, phone, press, reload, site, tab, test, text } from "./page";

test("a maze appears immediately, and the address follows the form", async ({ page }) => {
  await page.goto(site);
  await expect(page).toHaveURL(/seed=\d+/);
  await page.getByText("More options").click();
  await page.getByLabel("Generator").selectOption("eller");
  await page.locator("#shape").selectOption("circle");
  await expect(page).toHaveURL(/shape=circle/);
  await expect(page.getByLabel("Generator")).toHaveValue("backtracker");
  const before = page.url();
  await press(page, "New maze");
  expect(page.url()).not.toBe(before);
});

test("300x300 cells solve, zoom and pan", async ({ page }) => {
  await open(page, "size=300&seed=1&solution=1");
  await expect(page.locator("#summary")).toContainText("Shortest path");
  const canvas = page.locator("#pane canvas").first();
  for (const key of ["+", "ArrowLeft"]) {
    const before = await canvas.evaluate(canvasData);
    await page.locator("#pane").press(key);
    await expect.poll(async () => (await canvas.evaluate(canvasData)) === before).toBe(false);
  }
  await press(page, "Fit");
  await expect(page.locator("#fit")).toBeDisabled();
  await press(page, "Zoom in");
  await expect(page.locator("#fit")).toBeEnabled();
  await press(page, "New maze");
  await expect(page.locator("#fit")).toBeDisabled();
});

test("a size may be typed in several ways, and an invalid size shows an error and is reverted", async ({ page }) => {
  await open(page, "size=9x7&seed=1");
  const size = page.locator("#size");
  for (const [typed, shown] of [["20 x 15", "20x15"], ["21×15", "21x15"]]) {
    await size.fill(typed);
    await size.press("Enter");
    await expect(size).toHaveValue(shown);
  }
  await size.fill("99999x99999");
  await press(page, "New maze");
  await expect(page.getByRole("alert")).toContainText("too large");
  await expect(size).toHaveValue("21x15");
  await expect(page).toHaveURL(/seed=1$/);
  await press(page, "New maze");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a picture gives its shape, which survives a reload and a change of size or cell shape", async ({ page }) => {
  await open(page, "size=30&seed=1");
  const wedge = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="70"><path d="M5 5H85L45 65Z"/></svg>';
  await drop(page, Buffer.from(wedge), "image/svg+xml");
  await page.getByRole("dialog").getByRole("button", { name: "Use its shape" }).click();
  await expect(page).toHaveURL(/outline=M/);
  const { outline } = (await json(page)).recipe;
  await reload(page);
  await tab(page, "Make");
  await page.locator("#cells").fill("120");
  await page.locator("#cells").press("Enter");
  await page.locator("#shape").selectOption("hex");
  await expect(page).toHaveURL(/shape=hex/);
  expect((await json(page)).recipe).toMatchObject({ outline, shape: "hex", cells: 120 });
});

test("the mask of a released address keeps its outline in another shape", async ({ page }) => {
  const made = String(native("generate", "--mask-text", "L", "--seed", "1", "--format", "json"));
  await open(page, new URLSearchParams(JSON.parse(made).recipe).toString());
  expect(String(await download(page, "JSON"))).toBe(made);
  await tab(page, "Make");
  await page.locator("#shape").selectOption("hex");
  await expect(page).toHaveURL(/outline=M/);
  const { nodes } = JSON.parse(String(native("generate", "--recipe", JSON.stringify(await json(page)), "--format", "graph")));
  const [right, bottom] = ["x", "y"].map((axis) => Math.max(...nodes.map((node) => node[axis])));
  expect(nodes.filter(({ x, y }) => x > 0.6 * right && y < 0.6 * bottom)).toEqual([]);
});

test("the page stays responsive while a hard maze is made, which can be cancelled", async ({ page }) => {
  await open(page, "size=9&seed=1");
  const before = await text(page);
  await page.evaluate(() => (location.hash = "size=500&difficulty=hard&algorithm=aldous-broder&shape=hex&seed=1"));
  await press(page, "Cancel");
  await expect(page.locator("#busy")).toBeHidden();
  expect(await text(page)).toBe(before);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("difficulty designs a puzzle and picks its size", async ({ page }) => {
    await page.goto(site);
    await expect(page).toHaveURL(/size=/);
    await page.locator("#difficulty").selectOption("hard");
    await expect(page).toHaveURL(/difficulty=hard/);
    const { recipe } = await json(page);
    expect(recipe).toEqual(JSON.parse(String(native("generate", "--algorithm", "puzzle", "--difficulty", "hard", "--seed", recipe.seed, "--format", "json"))).recipe);
  });

  test("every sample in the gallery is drawn, and words become a shape or a hidden picture", async ({ page }) => {
    await open(page, "size=9&seed=1");
    await expect(page.locator("#gallery canvas")).toHaveCount(15);
    await press(page, "Heart");
    await expect(page).toHaveURL(/outline=heart/);
    for (const words of ["Zoë", "🐢"]) {
      await page.locator("#words").fill(words);
      await press(page, "Use its shape");
      const address = new URLSearchParams(new URL(page.url()).hash.slice(1));
      expect([address.get("outline-text"), address.get("outline")?.[0]]).toEqual([words, "M"]);
    }
    await page.locator("#words").fill("OK");
    await press(page, "Hide it");
    await expect(page).toHaveURL(/solution-cells=.*solution=1/);
    await page.locator("#size").fill("70x50");
    await page.locator("#size").press("Enter");
    await expect(page).toHaveURL(/size=70x50/);
    expect((await json(page)).recipe["solution-cells"]).toBeTruthy();
    await tab(page, "Make");
    await press(page, "Back to a plain maze");
    await expect(page).not.toHaveURL(/solution-/);
  });
});

test("an emoji or a picture shows under its maze, and survives a reload", async ({ page }) => {
  const colours = async () => new Set(/<g id="art">[^]*?<\/g>/.exec(String(await download(page, "SVG")))?.[0].match(/#[0-9a-f]{6}/g)).size;
  await open(page, "outline-text=%F0%9F%90%A2&cells=60&seed=1");
  expect(await colours()).toBeGreaterThan(2);
  const flag = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="70"><path d="M5 5h40v60H5z" fill="red"/><path d="M45 5h40v60H45z" fill="blue"/></svg>';
  await drop(page, Buffer.from(flag), "image/svg+xml");
  await page.getByRole("dialog").getByRole("button", { name: "Use its shape" }).click();
  await expect(page).toHaveURL(/art=/);
  await reload(page);
  await tab(page, "Make");
  await page.locator("#shape").selectOption("hex");
  await expect(page).toHaveURL(/shape=hex/);
  expect(await colours()).toBe(2);
  await open(page, new URL(page.url()).hash.slice(1).replace(/art=[^&]*/, "art=gone"));
  expect(await colours()).toBe(0);
});
