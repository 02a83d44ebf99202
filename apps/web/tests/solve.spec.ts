import { download, drop, expect, native, onScreen, open, paste, phone, press, reload, saved, tab, test, text, windingMaze, type Point } from "./page";

test("a bad paste shows the core's message and loses nothing", async ({ page }) => {
  await open(page, "seed=1");
  await paste(page, "[[1,1,1,1],[1,2,0,1],[1,0,3,1],[1,1,1,1]]");
  await expect(page.locator("#summary")).toContainText("2 steps");
  await paste(page, "#S S E#");
  await expect(page.getByRole("alert")).toContainText("Line 1, column 4: a second start");
  await expect(page.getByLabel("Paste a maze")).toHaveValue("#S S E#");
  await expect(page.locator("#summary")).toContainText("2 steps");
});

test("messages do not mention options that the page lacks", async ({ page }) => {
  await open(page, "seed=1");
  for (const [maze, words] of [
    ["Dear reader,\nthis is prose.", "the manual shows"],
    ["#S S E#", "keep only one"],
    ['{"a": 1}\n{"a": 2}', "Maze number"],
  ] as const) {
    await paste(page, maze);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).not.toContainText(/--|`|address/);
  }
});

test("a dropped file is read in any script, as UTF-8 or as its byte order mark says", async ({ page }) => {
  await open(page, "seed=1", "Edit");
  // A step from cell to cell is two tiles.
  const art = (wall: string, steps: number) => `${wall.repeat(2 * steps + 3)}\n${wall}S${" ".repeat(2 * steps - 1)}E${wall}\n${wall.repeat(2 * steps + 3)}\n`;
  const files = [Buffer.from(art("█", 3)), Buffer.from(`\ufeffЛабиринт\n${art("█", 5)}`, "utf16le"), Buffer.from(`迷路です\n${art("#", 7)}`)];
  for (const [i, file] of files.entries()) {
    await drop(page, file);
    await expect(page.locator("#summary")).toContainText(`${3 + 2 * i} steps`);
  }
  await drop(page, Buffer.from(art("\xdb", 3), "latin1"));
  await expect(page.getByRole("alert")).toContainText("save the file as UTF-8");
});

test("a pasted maze has only the openings that it came with, even after an edit", async ({ page }) => {
  await open(page, "seed=1");
  const outerWall = (svg: Buffer) =>
    page.evaluate((svg) => {
      const wall = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector<SVGPathElement>("#walls path")!;
      const context = document.createElement("canvas").getContext("2d")!;
      const sides = [[175, 125], [125, 175], [375, 325], [425, 275]];
      return sides.map(([x, y]) => context.isPointInStroke(new Path2D(wall.getAttribute("d")!), x, y));
    }, String(svg));
  await paste(page, windingMaze);
  expect(await outerWall(await download(page, "SVG"))).toEqual([true, true, true, true]);
  await paste(page, "#######\n  #   #\n# # # #\n#   #  \n#######\n", "Edit");
  await page.mouse.click(...(await onScreen(page, [3, 2], 1, 1.5)));
  await expect(page.locator("#summary")).toContainText("no way");
  expect(await outerWall(await download(page, "SVG"))).toEqual([true, false, true, false]);
});

test("an ambiguous maze offers its readings as buttons, and any maze can swap walls and floor", async ({ page }) => {
  await open(page, "seed=1");
  await paste(page, "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n");
  await expect(page.locator("#doubt")).toHaveText("Choose how to read it:");
  await expect(page.locator("#readings pre").first()).toContainText("S");
  await page.getByRole("button", { name: "From 0,2, to 3,2: 5 steps" }).click();
  await expect(page.locator("#summary")).toContainText("5 steps");
  await expect(page.locator("#doubt")).toBeHidden();

  // An address with no choice in it still opens, with the likeliest reading.
  expect(page.url()).not.toContain("ask");
  await page.goto(page.url().replace(/&(start|goal)=[^&]*/g, ""));
  await expect(page.locator("#summary")).toContainText("3 steps");
  await expect(page.locator("#doubt")).toHaveText("It could also be read in another way:");

  await paste(page, "#######\n#S   E#\n#######\n");
  await expect(page.locator("#summary")).toContainText("2 steps from cell to cell");
  await press(page, "Swap walls and floor");
  await expect(page.locator("#summary")).toContainText("6 steps from tile to tile");
  await press(page, "Swap walls and floor");
  await expect(page.locator("#summary")).toContainText("2 steps from cell to cell");
});

test.describe("on a phone", () => {
  test.use(phone);
  const words = ["generate", "--size", "9x7", "--seed", "4"];
  const sizeOf = (png: Buffer): Point => [png.readUInt32BE(16), png.readUInt32BE(20)];
  /** Returns the maze as text, with the openings that its picture has above the first cell and below the last. */
  const opened = (...ends: string[]) => String(native(...words, ...ends)).replace(/^##/, "# ").replace(/##\n$/, " #\n");

  test("a photo is solved, its ends move, and its cells can be played and saved clean", async ({ page }) => {
    const buffer = native(...words, "--format", "png");
    await open(page, "seed=1", "Solve");
    await page.getByLabel("Take a photo").setInputFiles({ name: "maze.png", mimeType: "image/png", buffer });
    await expect(page.locator("#reading")).toContainText("Solved");
    expect(sizeOf(await saved(page, "Download the solved picture"))).toEqual(sizeOf(buffer));
    expect(await text(page)).toBe(opened());

    await tab(page, "Solve");
    await page.getByRole("radio", { name: "Goal" }).check();
    await page.touchscreen.tap(...(await onScreen(page, [9, 7], 4.5, 3.5)));
    await expect(page).toHaveURL(/goal=/);
    await reload(page);
    expect(await text(page)).toBe(opened("--start", "0,0", "--goal", "4,3"));
    await tab(page, "Play");
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await expect(page.locator("#steps")).not.toHaveText("0");
    await tab(page, "Solve");
    await press(page, "Swap start and goal");
    expect(await text(page)).toBe(opened("--start", "4,3", "--goal", "0,0"));
  });

  test("a picture that is refused stays, and two taps solve it", async ({ page }) => {
    const closed = String(native(...words, "--start", "3,3", "--goal", "5,3", "--format", "svg")).replace(/<g id="ends">[^]*?<\/g>/, "");
    await open(page, "seed=1");
    await drop(page, Buffer.from(closed), "image/svg+xml");
    await press(page, "Solve it");
    await expect(page.locator("#reading")).toContainText("mark the start and the goal");
    await tab(page, "Play");
    await expect(page.locator("#no-cells")).toBeVisible();
    await tab(page, "Solve");
    for (const at of [0.5, 6.5]) await page.touchscreen.tap(...(await onScreen(page, [9, 7], at, at)));
    await expect(page.locator("#reading")).toContainText("Solved");
  });

  test("an unreadable picture leaves the current maze in place", async ({ page }) => {
    await open(page, "size=5&seed=1", "Solve");
    await page.getByLabel("Take a photo").setInputFiles({ name: "maze.jpg", mimeType: "image/jpeg", buffer: Buffer.from("cut off") });
    await expect(page.getByRole("alert")).toContainText("cannot read that picture");
    await expect(page).toHaveURL(/size=5&seed=1$/);
  });
});
