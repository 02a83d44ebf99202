// A released address must always give the same maze. Add lines to addresses.txt, and never change one.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { copied, download, elsewhere, expect, inDrawing, json, open, phone, pick, press, settled, swipe, tab, test } from "./page";

test("every released address gives its maze", async ({ page }) => {
  const lines = readFileSync(new URL("addresses.txt", import.meta.url), "utf8").trim().split("\n");
  const found: string[] = [];
  for (const line of lines) {
    const hash = line.slice(line.indexOf("#") + 1);
    await page.goto("about:blank");
    await open(page, hash);
    await expect(page.getByRole("alert"), hash).toBeHidden();
    const { shape, size, floors, start, goals, mud, passages, rows } = await json(page);
    const digest = createHash("sha256").update(JSON.stringify([shape, size, floors, start, goals, mud, passages, rows])).digest("hex");
    found.push(`${digest.slice(0, 16)} #${hash}`);
  }
  expect(found).toEqual(lines);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a name's address is short and gives the same maze, and every cut of it gets a message", async ({ page }) => {
    await open(page, "size=5&seed=1");
    await page.locator("#words").fill("Olivia");
    await press(page, "Use its shape");
    const address = await copied(page);
    const { hash } = new URL(address);
    expect(hash.length).toBeLessThan(700);
    expect(await elsewhere(page, `${address}).`, json)).toEqual(await json(page));

    const plain = "#v=2&size=9&ends=border&seed=12345&solution=1&ok";
    const cuts = [hash, plain].flatMap((whole) => Array.from({ length: whole.length - 2 }, (_, i) => whole.slice(0, i + 2)));
    const accepted: string[] = [];
    // Browsers limit how often the address may change, so the long run of points is sampled.
    for (const cut of cuts.filter(({ length }) => length < 60 || length % 29 === 0 || length > hash.length - 6)) {
      await page.locator("#message").evaluate((message) => message.replaceChildren());
      await page.evaluate((cut) => (location.hash = cut), cut);
      await settled(page);
      if (!(await page.locator("#message").textContent())?.includes("cut off")) accepted.push(cut);
    }
    expect(accepted).toEqual([]);
  });

  test("a hidden word's address neither spells nor shows the word", async ({ page }) => {
    await open(page, "size=5&seed=1");
    await page.locator("#words").fill("Tuesday");
    await press(page, "Hide it");
    await expect(page.locator("#summary")).toContainText("Shortest path");
    const address = await copied(page);
    for (const shown of [address, page.url()]) expect(shown).not.toMatch(/Tuesday|solution/);
    const seen = await elsewhere(page, address, async (other) => [await other.locator("#words").inputValue(), await other.locator("#summary").textContent(), await json(other)]);
    expect(seen).toEqual(["", "", await json(page)]);
    await press(page, "Heart");
    await expect(page.getByRole("button", { name: "Solution" })).toHaveAttribute("aria-pressed", "false");
  });

  test("an edited heart has a short address", async ({ page }) => {
    await open(page, "outline=heart&shape=contour&seed=3");
    const before = await json(page);
    const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(String(await download(page, "SVG")))!.slice(1).map(Number);
    await tab(page, "Edit");
    for (const [tool, y] of [["Erase", 0.4], ["Mud", 0.5]] as const) {
      await pick(page, tool);
      await swipe(page, await inDrawing(page, [width, height], [0.3 * width, y * height]), await inDrawing(page, [width, height], [0.7 * width, y * height]));
    }
    const edited = await json(page);
    expect([edited.passages.length > before.passages.length, edited.mud.length > 0, edited.recipe]).toEqual([true, true, undefined]);
    const address = await copied(page);
    expect(new URL(address).hash.length).toBeLessThan(150);
    expect(await elsewhere(page, address, json)).toEqual(edited);
  });

  test("rapid changes stay under Safari's limit, and the last one reaches the address", async ({ page }) => {
    await page.addInitScript(() => {
      const times: number[] = [];
      for (const name of ["pushState", "replaceState"] as const) {
        const original = history[name].bind(history);
        history[name] = (...args) => {
          times.push(performance.now());
          if (times.filter((time) => time > performance.now() - 10_000).length > 100) throw new Error("too many changes");
          original(...args);
        };
      }
    });
    await open(page, "size=3&seed=1");
    await page.locator("#solution").evaluate((button: HTMLElement) => Array.from({ length: 301 }, () => button.click()));
    await expect(page).toHaveURL(/solution=1/);
    await expect(page.getByRole("alert")).toBeHidden();
  });
});
