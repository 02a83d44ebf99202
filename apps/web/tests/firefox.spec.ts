// Playwright drives only its own build of Firefox, so this test uses Puppeteer to drive the system's Firefox.

import { expect, test } from "@playwright/test";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { launch } from "puppeteer-core";
import { native, poppler, site, windingMaze } from "./page";

test("in Firefox: reload, Back, the worker, the lesson, a photo and the PDF", async () => {
  const folder = test.info().outputPath("downloads");
  mkdirSync(folder, { recursive: true });
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": folder, "pdfjs.disabled": true };
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, extraPrefsFirefox, defaultViewport: { width: 1200, height: 900 } });
  try {
    const page = await browser.newPage();
    const read = (id: string) => page.evaluate((id) => ((field) => field.value || field.textContent)(document.getElementById(id) as HTMLInputElement), id);
    const shows = (id: string, words: string) => expect.poll(() => read(id).catch(() => ""), { timeout: 60_000 }).toContain(words);
    const click = (id: string) => page.locator(`#${id}`).click();

    await page.goto(`${site}#size=12x5&seed=7&solution=1`);
    await shows("summary", "43 steps");
    await click("solve-tab");
    await page.$eval("#pasted", (box, maze) => ((box as HTMLTextAreaElement).value = maze), windingMaze);
    await click("load");
    await shows("summary", "5 steps");
    await click("play-tab");
    await page.keyboard.press("ArrowDown");
    await shows("steps", "1");
    await page.reload();
    await shows("steps", "1");
    await click("make-tab");
    await click("new");
    await shows("message", "Undo brings");
    await page.evaluate(() => history.back());
    await click("solve-tab");
    await shows("summary", "path: 5 steps");

    await click("learn-tab");
    await click("lesson-step");
    await shows("narration", "breaks the wall");
    await click("make-tab");

    await page.evaluate(() => (location.hash = "size=500&difficulty=hard&algorithm=aldous-broder&shape=hex&seed=1"));
    await click("cancel");
    await shows("message", "Stopped");

    await click("solve-tab");
    await page.evaluate((base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "maze.png", { type: "image/png" }));
      Object.assign(document.getElementById("maze-file")!, { files: dataTransfer.files }).dispatchEvent(new Event("change"));
    }, native("generate", "--seed", "1", "--format", "png").toString("base64"));
    await shows("summary", "Solved");
    await page.reload();
    await shows("summary", "Solved");

    await click("books-tab");
    await page.select("#book-kind", "names");
    await page.type("#names", "Mia\nTom");
    await click("make-book");
    await shows("save-book", "3 pages");
    await click("save-book");
    const pdf = `${folder}/My Mazes.pdf`;
    await expect.poll(() => existsSync(pdf) && readFileSync(pdf, "latin1").includes("%%EOF")).toBe(true);
    expect(String(poppler("pdftotext", readFileSync(pdf)))).toMatch(/Mia[^]*Tom[^]*Answers/);
    await page.select("#book-kind", "pictures");
    await page.locator("#sheet-count").fill("1");
    await click("make-book");
    await shows("save-book", "2 pages");
  } finally {
    await browser.close();
  }
});
