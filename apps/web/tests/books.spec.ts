import type { Page } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { expect, native, open, phone, poppler, press, printed, reload, saved, test } from "./page";

test.use(phone);

async function makePages(page: Page) {
  await page.getByRole("button", { name: "Make the pages" }).click();
  await expect(page.locator("#save-book:visible, #notice:visible")).toContainText("Download PDF", { timeout: 90_000 });
  return saved(page, /Download PDF/);
}

async function openPlan(page: Page, plan: string) {
  await open(page, "size=5&seed=1", "Worksheets");
  await page.locator("#book-kind").selectOption("plan");
  await page.locator("#plan").fill(plan);
}

test("a class list gives a sheet for each name, and survives a reload", async ({ page }) => {
  await open(page, "size=5&seed=1", "Worksheets");
  await page.locator("#book-kind").selectOption("names");
  await page.getByLabel("Class list").fill("Last name,First name\nLee,Zoë\nPark,Иван\nRoy,<b>Al");
  await page.getByLabel("Title").fill("(Friday) \\ <i>");
  await reload(page);
  const pdf = await makePages(page);
  const pages = String(poppler("pdftotext", pdf)).split("\f");
  await expect(page.locator("#pages canvas")).toHaveCount(pages.length - 1);
  for (const [i, name] of ["Zoë", "Иван", "<b>Al"].entries()) expect(pages[i]).toContain(name);
  expect(pages[0]).toContain("(Friday) \\ <i>");
  const pictures = String(poppler("pdfimages", pdf, "-list"));
  expect(pictures).toMatch(/ mask /);
  expect(pictures).not.toContain("smask");
  await page.getByLabel("Title").fill("Monday");
  await expect(page.locator("#save-book")).toBeHidden();
});

test("a long name breaks at its hyphen, and fills its sheet", async ({ page }) => {
  await open(page, "size=5&seed=1", "Worksheets");
  await page.locator("#book-kind").selectOption("names");
  await page.getByLabel("Class list").fill("Maximilian-Alexander");
  const sheet = printed(await makePages(page), 1);
  const rows = Array.from({ length: sheet.height }, (_, y) => sheet.pixels.slice(y * sheet.width, (y + 1) * sheet.width));
  expect(rows.filter((row) => row.filter((value) => value < 200).length > sheet.width / 10).length).toBeGreaterThan(0.25 * sheet.height);
});

test("worksheets can be made with the default settings", async ({ page }) => {
  await open(page, "size=5&seed=1", "Worksheets");
  expect(String(poppler("pdftotext", await makePages(page)))).toMatch(/Name:[^]*Maze 4[^]*Answers/);
});

test("a plan gives the pages that the command gives", async ({ page }) => {
  const plan = 'title = "Two and two"\ninstructions = "Find the way, and cross no wall at all, however much you may like to. Then try the next."\n[[chapter]]\ntitle = "Easy"\ncount = 4\nper-page = 2\ndifficulty = "easy"\ngoal-art = "🧀"\n';
  await openPlan(page, plan);
  await page.getByLabel("With a cover").check();
  const ours = await makePages(page);
  writeFileSync(test.info().outputPath("plan.toml"), plan);
  const theirs = native("book", test.info().outputPath("plan.toml"), "-o", "/dev/stdout");
  const words = (pdf: Buffer) => String(poppler("pdftotext", pdf)).split("\f").map((each) => each.split(/\s+/).sort());
  expect(words(ours)).toEqual(words(theirs));
  for (let number = 1; number < words(theirs).length; number++) {
    const [a, b] = [ours, theirs].map((pdf) => printed(pdf, number).pixels);
    const differing = a.filter((value, i) => Math.abs(value - b[i]) > 128).length;
    expect(differing, `page ${number}`).toBeLessThanOrEqual(a.length / 500);
  }
  expect(String(poppler("pdftotext", await saved(page, "Download cover")))).toContain("Two");
});

test("a mistake in a plan is reported with its line, and a long book can be cancelled", async ({ page }) => {
  await openPlan(page, '[[chapter]]\ncount = 2\nshape = "hexx"\n');
  await press(page, "Make the pages");
  await expect(page.getByRole("alert")).toContainText(/plan.*3.*did you mean 'hex'/);
  await page.locator("#plan").fill('[[chapter]]\ncount = 3000\ndifficulty = "expert"\n');
  await page.getByRole("button", { name: "Make the pages" }).click();
  await press(page, "Cancel");
  await expect(page.locator("#save-book")).toBeHidden();
});
