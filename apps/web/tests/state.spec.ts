import type { Page } from "@playwright/test";
import { copied, drop, elsewhere, expect, menu, native, onScreen, open, paste, phone, pick, press, reload, settled, tab, test, text, windingMaze } from "./page";

for (const [hash, message] of [
  ["size=99999x99999", "too large"],
  ["size=1x900000&algorithm=aldous-broder", "too large"],
  ["seed=18446744073709551616", "“Seed” cannot be"],
  ["algorithm=eller&shape=hex", "with “Shape” hex use"],
  ["pick=oldest", "is for “Generator” growing-tree"],
  ["shape=<img src=x onerror=alert(1)>", "'<img src=x onerror=alert(1)>'"],
  ["sise=%ff", "did you mean 'size'?"],
  ["maze=eJxTVgYDLuVgZQUFBWUu", "cut off or damaged"],
  ["v=2&size=9&seed=1&edits=..--e&ok", "its edits do not fit"],
  ["seed=1&outline-text=I&outline=M156,115L4116,112L4161,124L41", "cut off or damaged"],
  ["outline=M0,0L90,0L45", "cut off or damaged"],
  ["kept=1-2-3", "stored on another device"],
]) {
  test(`the address ${hash} gets a message, and a maze`, async ({ page }) => {
    await open(page, hash);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("alert")).not.toContainText(/bytes|TOML|M, L|mask-cells/);
    await expect(page.locator("img:not(#make-panel picture > img, #sample-pages > img)")).toHaveCount(0);
    await tab(page, "Edit");
    await expect(page.locator("#summary")).toContainText("Shortest path");
  });
}

test("every control has a name, and the keyboard reaches every tab", async ({ page }) => {
  await open(page, "seed=1");
  const unnamed = await page.locator("input, select, textarea").evaluateAll((controls: HTMLInputElement[]) => controls.filter((c) => !c.labels?.length).map((c) => c.id));
  expect(unnamed).toEqual([]);
  await page.getByRole("tab", { name: "Make" }).focus();
  for (const name of ["Play", "Solve", "Learn", "Books", "Make"]) {
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("tabpanel", { name })).toBeVisible();
  }
});

const textAt = (page: Page, address: string) => elsewhere(page, address, text);

test("the address that is copied opens the maze on the screen", async ({ page }) => {
  await open(page, "size=6&seed=1");
  const first = await text(page);
  await tab(page, "Make");
  await press(page, "New maze");
  await press(page, "Undo");
  await expect(page.locator("#seed")).toHaveValue("1");
  expect(await textAt(page, await copied(page))).toBe(first);
  await drop(page, native("generate", "--seed", "9", "--format", "json"));
  await expect(page.locator("#seed")).toHaveValue("9");
  expect(await textAt(page, await copied(page))).toBe(String(native("generate", "--seed", "9")));
});

test("with no clipboard, the address is there to be copied by hand", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open(page, "size=6&seed=1");
  await menu(page, "Share");
  await press(page, "Copy this maze's address");
  await expect(page.locator("#address")).toHaveValue(page.url());
  await expect(page.getByRole("alert")).toContainText("selected for you to copy");
  await tab(page, "Play");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an edit to a file too large for an address survives a reload", async ({ page }) => {
  await open(page, "seed=1");
  await drop(page, native("generate", "--size", "300", "--seed", "1"));
  await tab(page, "Edit");
  await page.getByRole("radio", { name: "Mud" }).check();
  await page.mouse.click(...(await onScreen(page, [300, 300], 150, 150)));
  await settled(page);
  await expect(page).toHaveURL(/kept=/);
  await reload(page);
  expect(await text(page)).toContain("~");
  await menu(page, "Share");
  await press(page, "Copy this maze's address");
  await expect(page.getByRole("alert")).toContainText("too large for an address");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("an edited maze and its game survive a reload, Back, New maze and other tabs", async ({ page }) => {
    const mine = windingMaze.replace("#S# ", "#S  ");
    const isMine = async (steps = "1") => {
      expect(await text(page)).toBe(mine);
      await tab(page, "Play");
      await expect(page.locator("#steps")).toHaveText(steps);
    };
    await open(page, "size=6&seed=1");
    await paste(page, windingMaze, "Edit");
    await pick(page, "Erase");
    await page.touchscreen.tap(...(await onScreen(page, [3, 2], 1, 0.5)));
    await isMine("0");
    await page.touchscreen.tap(...(await onScreen(page, [3, 2], 1.5, 0.5)));
    await isMine();
    await reload(page);
    await isMine();
    expect(await textAt(page, page.url())).toBe(mine);

    await tab(page, "Make");
    await press(page, "New maze");
    await expect(page.getByRole("alert")).toContainText("Undo brings your own maze back");
    await page.goBack();
    await isMine();

    // A new maze after Back leaves nothing for Forward to find.
    await page.goBack();
    await tab(page, "Make");
    await expect(page.locator("#seed")).toHaveValue("1");
    await press(page, "New maze");
    await reload(page);
    for (const name of ["Undo", "Undo", "Undo", "Redo"]) await press(page, name);
    await isMine();
  });

  test("Back moves after Undo, and a maze that was undone keeps its game", async ({ page }) => {
    await open(page, "size=6&seed=1");
    await press(page, "New maze");
    const second = await page.locator("#seed").inputValue();
    await tab(page, "Play");
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await expect(page.locator("#steps")).not.toHaveText("0");
    await tab(page, "Make");
    await press(page, "Undo");
    await page.goBack();
    await expect(page.locator("#seed")).toHaveValue(second);
    await page.goForward();
    await expect(page.locator("#seed")).toHaveValue("1");

    await open(page, `size=6&seed=${second}`);
    await press(page, "Undo");
    await press(page, "New maze");
    for (let i = 0; i < 2; i++) await press(page, "Undo");
    await expect(page.locator("#seed")).toHaveValue(second);
    await tab(page, "Play");
    await expect(page.locator("#steps")).not.toHaveText("0");
  });
});
