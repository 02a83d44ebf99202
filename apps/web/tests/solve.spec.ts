import type { Page } from "@playwright/test";
import { copied, download, drop, elsewhere, expect, inDrawing, native, onScreen, open, paste, phone, pick, press, reload, saved, settled, swipe, tab, test, text, windingMaze, type Point } from "./page";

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
    await expect(page.locator("#summary")).toContainText("Solved");
    expect(sizeOf(await saved(page, "Download the solved picture"))).toEqual(sizeOf(buffer));
    expect(await text(page)).toBe(opened());

    await tab(page, "Solve");
    await page.getByRole("radio", { name: "Goal" }).check();
    await page.touchscreen.tap(...(await onScreen(page, [9, 7], 4.5, 3.5)));
    await expect(page).toHaveURL(/goal=/);
    const shared = await elsewhere(page, await copied(page), (other) => download(other, "SVG"));
    expect(String(shared)).toBe(String(await download(page, "SVG")));
    await reload(page);
    expect(await text(page)).toBe(opened("--start", "0,0", "--goal", "4,3"));
    await tab(page, "Play");
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await expect(page.locator("#steps")).not.toHaveText("0");
    await tab(page, "Solve");
    await press(page, "Swap start and goal");
    expect(await text(page)).toBe(opened("--start", "4,3", "--goal", "0,0"));
    await pick(page, "Crop");
    await swipe(page, await onScreen(page, [9, 7], -0.7, -0.7), await onScreen(page, [9, 7], 9.7, 7.7));
    await expect(page).toHaveURL(/crop=/);
    expect(await text(page)).toBe(opened("--start", "4,3", "--goal", "0,0"));
  });

  test("a picture that is refused stays, and two taps solve it", async ({ page }) => {
    const closed = String(native(...words, "--start", "3,3", "--goal", "5,3", "--format", "svg")).replace(/<g id="ends">[^]*?<\/g>/, "");
    await open(page, "seed=1");
    await drop(page, Buffer.from(closed), "image/svg+xml");
    await press(page, "Solve it");
    await expect(page.locator("#reading")).toContainText("tap the start and the goal");
    await tab(page, "Play");
    await expect(page.locator("#no-cells")).toBeVisible();
    await tab(page, "Solve");
    for (const at of [0.5, 6.5]) await page.touchscreen.tap(...(await onScreen(page, [9, 7], at, at)));
    await expect(page.locator("#summary")).toContainText("Solved");
  });

  const tapCell = async (page: Page, x: number, y: number) => page.touchscreen.tap(...(await onScreen(page, [9, 7], x, y)));
  const openPhoto = async (page: Page, buffer: Buffer, mimeType = "image/png") => {
    await open(page, "seed=1", "Solve");
    await page.getByLabel("Take a photo").setInputFiles({ name: "maze", mimeType, buffer });
    await expect(page.locator("#photo-tools")).toBeVisible();
  };

  test("nothing covers a photo while its ends are tapped, and a failed try begins again at the start", async ({ page }) => {
    await openPhoto(page, Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1150" height="950"><circle cx="99" cy="99" r="20"/></svg>'), "image/svg+xml");
    await expect(page.locator("#summary")).toHaveText("Not solved, so it cannot be played yet. Tap the start.");
    await tapCell(page, 1, 1);
    await expect(page.locator("#summary")).toHaveText("Now tap the goal.");
    await expect(page.locator("#notice")).toBeHidden();
    await tapCell(page, 5, 5);
    await expect(page).toHaveURL(/goal=/);
    await expect(page.locator("#summary")).toContainText("Tap the start.");
    await tapCell(page, 2, 2);
    await expect(page.locator("#summary")).toHaveText("Now tap the goal.");
    await pick(page, "light");
    await expect(page.locator("#reading")).toContainText("your choice under “Walls are”");
  });

  test("nonsense changes neither the typed text nor the photo's tools", async ({ page }) => {
    await openPhoto(page, native(...words, "--format", "png"));
    await page.getByLabel("Paste a maze").fill("my own");
    for (const nonsense of ["Dear reader,\nthis is prose.", '{"a": 1}\n{"a": 2}']) {
      await page.evaluate((nonsense) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", nonsense);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }, nonsense);
      await settled(page);
      await expect(page.getByRole("alert")).toBeVisible();
      await expect(page.getByLabel("Paste a maze")).toHaveValue("my own");
    }
    await pick(page, "Goal");
    await tapCell(page, 4.5, 3.5);
    await expect(page).toHaveURL(/goal=/);
    expect(await text(page)).toBe(opened("--start", "0,0", "--goal", "4,3"));
  });

  for (const [shade, colours] of [["dark", []], ["light", ["--wall-color", "white", "--background", "navy"]]] as const) {
    test(`a ${shade} wall can be erased from a photo and painted on it, and Undo takes that back`, async ({ page }) => {
      await openPhoto(page, native(...words, ...colours, "--format", "png"));
      await expect(page.locator("#summary")).toContainText("Solved. You can play it.");
      // The new wall goes in a gap that the solution does not use.
      const rows = opened("--solution").split("\n");
      const [wall, gap] = ["#", " "].map((symbol) => [1, 2, 3, 4, 5, 6, 7].find((x) => rows[6][2 * x + 1] === symbol)!);
      const withSide = (maze: string, x: number, symbol: string) => maze.split("\n").map((row, y) => (y === 6 ? row.slice(0, 2 * x + 1) + symbol + row.slice(2 * x + 2) : row)).join("\n");
      await pick(page, "Erase");
      await swipe(page, await onScreen(page, [9, 7], wall + 0.3, 3), await onScreen(page, [9, 7], wall + 0.7, 3));
      const erased = withSide(opened(), wall, " ");
      expect(await text(page)).toBe(erased);
      await pick(page, "Wall");
      await swipe(page, await onScreen(page, [9, 7], gap, 3), await onScreen(page, [9, 7], gap + 1, 3));
      await reload(page);
      expect(await text(page)).toBe(withSide(erased, gap, "#"));
      await press(page, "Undo");
      expect(await text(page)).toBe(erased);
    });
  }

  test("a crop chooses one of two mazes, and a round maze says at once that it cannot be played", async ({ page }) => {
    const inner = (...args: string[]) => String(native(...args, "--format", "svg")).replace(/^[^]*?<svg[^>]*>|<\/svg>/g, "");
    const both = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2400 1250" width="2400" height="1250"><rect width="2400" height="1250" fill="#fff"/>${inner(...words)}<g transform="translate(1150)">${inner("generate", "--shape", "circle", "--size", "5", "--seed", "1")}</g></svg>`;
    await openPhoto(page, Buffer.from(both), "image/svg+xml");
    const crop = async (from: Point, to: Point) => {
      await pick(page, "Crop");
      await swipe(page, await inDrawing(page, [2400, 1250], from), await inDrawing(page, [2400, 1250], to));
    };
    await crop([10, 10], [1140, 940]);
    await expect(page.locator("#summary")).toContainText("Solved. You can play it.");
    expect(await text(page)).toBe(opened());
    await press(page, "Undo");
    await crop([1160, 10], [2390, 1240]);
    await expect(page.locator("#summary")).toContainText("Solved. It cannot be played.");
    await expect(page.locator("#play-photo")).toBeHidden();
  });

  test("an unreadable picture leaves the current maze in place", async ({ page }) => {
    await open(page, "size=5&seed=1", "Solve");
    await page.getByLabel("Take a photo").setInputFiles({ name: "maze.jpg", mimeType: "image/jpeg", buffer: Buffer.from("cut off") });
    await expect(page.getByRole("alert")).toContainText("cannot read that picture");
    await expect(page).toHaveURL(/size=5&seed=1&/);
  });
});
