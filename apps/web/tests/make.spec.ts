import { canvasData, download, drop, expect, json, native, open, phone, pick, press, reload, setOption, site, tab, test, text } from "./page";

test("a maze appears immediately, and the address follows the form", async ({ page }) => {
  await page.goto(site);
  await expect(page).toHaveURL(/seed=\d+/);
  await page.getByText("More options").click();
  await page.getByLabel("Generator").selectOption("eller");
  await pick(page, "Circle");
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
  await expect(page.locator("#fit")).toBeHidden();
  await press(page, "Zoom in");
  await expect(page.locator("#fit")).toBeVisible();
  await press(page, "New maze");
  await expect(page.locator("#fit")).toBeHidden();
});

test("a size may be typed in several ways, and an invalid size shows an error and is reverted", async ({ page }) => {
  await open(page, "size=9x7&seed=1");
  await page.getByText("More options").click();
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
  await expect(page).toHaveURL(/seed=1&/);
  await press(page, "New maze");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a picture gives its shape, which survives a reload and a change of size or cell shape", async ({ page }) => {
  await open(page, "size=30&seed=1");
  const wedge = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="70"><path d="M5 5H85L45 65Z"/></svg>';
  await drop(page, Buffer.from(wedge), "image/svg+xml");
  await page.getByRole("dialog").getByRole("button", { name: "Use its shape" }).click();
  await expect(page).toHaveURL(/points=/);
  const { outline } = (await json(page)).recipe;
  await reload(page);
  await tab(page, "Make");
  await setOption(page, "cells", "120");
  await pick(page, "Hexagon");
  await expect(page).toHaveURL(/shape=hex/);
  expect((await json(page)).recipe).toMatchObject({ outline, shape: "hex", cells: 120 });
});

test("the mask of a released address keeps its outline in another shape", async ({ page }) => {
  const made = String(native("generate", "--mask-text", "L", "--seed", "1", "--format", "json"));
  await open(page, new URLSearchParams(JSON.parse(made).recipe).toString());
  expect(String(await download(page, "JSON"))).toBe(made);
  await tab(page, "Make");
  await pick(page, "Hexagon");
  await expect(page).toHaveURL(/points=/);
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
    await pick(page, "Hard");
    await expect(page).toHaveURL(/difficulty=hard/);
    const { recipe } = await json(page);
    expect(recipe).toEqual(JSON.parse(String(native("generate", "--algorithm", "puzzle", "--difficulty", "hard", "--seed", recipe.seed, "--format", "json"))).recipe);
  });

  test("every sample in the gallery is drawn, and words become a shape or a hidden picture", async ({ page }) => {
    await open(page, "size=9&seed=1");
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      const loaded = () => page.locator("#make-panel img").evaluateAll((all: HTMLImageElement[]) => all.filter((image) => image.naturalWidth > 0).map((image) => image.currentSrc));
      await expect.poll(loaded).toEqual(Array(20).fill(expect.stringContaining(`-${colorScheme}.`)));
    }
    await press(page, "Heart");
    await expect(page).toHaveURL(/outline=heart/);
    for (const words of ["Zoë", "🐢"]) {
      await page.locator("#words").fill(words);
      await press(page, "Use its shape");
      const address = new URLSearchParams(new URL(page.url()).hash.slice(1));
      expect([address.get("outline-text"), address.has("points")]).toEqual([words, true]);
    }
    await page.locator("#words").fill("OK");
    await press(page, "Hide it");
    await expect(page).toHaveURL(/hidden=/);
    await setOption(page, "size", "70x50");
    await expect(page.locator("#summary")).toContainText("Shortest path");
    await expect(page).toHaveURL(/size=70x50/);
    expect((await json(page)).recipe["solution-cells"]).toBeTruthy();
    await tab(page, "Make");
    await press(page, "Back to a plain maze");
    await expect(page).not.toHaveURL(/hidden/);
    await expect(page.locator("#summary")).toBeEmpty();
  });

  test("a name that is being typed survives other choices", async ({ page }) => {
    await open(page, "outline-text=Al&seed=1");
    await expect(page.locator("#words")).toHaveValue("Al");
    await page.locator("#words").fill("Bo");
    await pick(page, "Easy");
    await press(page, "Undo");
    await reload(page);
    await expect(page.locator("#words")).toHaveValue("Bo");
    await page.locator("#words").fill("é".repeat(62));
    await press(page, "Use its shape");
    await expect(page.getByRole("alert")).toContainText("is too long; shorten it by 2 characters");
    await expect(page.locator("#words")).toHaveValue("é".repeat(62));

    await page.getByText("More options").click();
    await page.locator("#seed").fill("77");
    await page.evaluate(() => (location.hash = "size=4&seed=2"));
    await expect(page.locator("#size")).toHaveValue("4x4");
    await expect(page.locator("#seed")).toHaveValue("77");
  });

  test("the form says only what is true of the maze", async ({ page }) => {
    await open(page, "algorithm=puzzle&difficulty=hard&seed=1");
    await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
    await setOption(page, "size", "5x5");
    await expect(page.locator("#difficulty :checked")).toHaveCount(0);
    await press(page, "Heart");
    await press(page, "Back to a plain maze");
    expect(await json(page)).toMatchObject({ shape: "square" });
    for (const [name, likeliest] of [["Make", "Use its shape"], ["Solve", "Solve it"]]) {
      await tab(page, name);
      await drop(page, Buffer.from("<svg/>"), "image/svg+xml");
      await expect(page.locator("dialog .primary")).toHaveText([likeliest]);
      await press(page, "Nothing");
    }
  });

  for (const hash of ["size=6", "shape=circle&size=3", "outline=heart&cells=40", "size=6&weave=0.5", "size=4&floors=2", "size=4&solution-cells=0.16"]) {
    test(`every choice that is offered for ${hash} is accepted`, async ({ page }) => {
      await open(page, `${hash}&seed=1`);
      await page.getByText("More options").click();
      const refused = await page.evaluate(async () => {
        const idle = async () => {
          do await new Promise((done) => setTimeout(done));
          while (document.getElementById("stage")!.ariaBusy === "true");
        };
        const messages: string[] = [];
        for (const choice of document.querySelectorAll<HTMLInputElement>("#shape input, #difficulty input[value=easy], #recipe option, #share-menu [id^=save]")) {
          if (choice.closest(":disabled, [hidden]") || choice.matches(":checked")) continue;
          if (choice instanceof HTMLOptionElement) Object.assign(choice, { selected: true }).parentElement!.dispatchEvent(new Event("change"));
          else choice.click();
          await idle();
          if (document.querySelector("#notice.error:not([hidden])")) messages.push(`${choice.value || choice.id}: ${document.getElementById("message")!.textContent}`);
          else if (!choice.id) document.getElementById("undo")!.click();
          await idle();
        }
        return messages;
      });
      expect(refused).toEqual([]);
    });
  }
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
  await pick(page, "Hexagon");
  await expect(page).toHaveURL(/shape=hex/);
  expect(await colours()).toBe(2);
  await open(page, new URL(page.url()).hash.slice(1).replace(/art=[^&]*/, "art=gone"));
  expect(await colours()).toBe(0);
});
