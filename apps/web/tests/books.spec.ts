import type { Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { drop, expect, native, open, phone, poppler, press, printed, reload, saved, settled, test } from "./page";

test.use(phone);

/** Returns the sorted words of each page of a PDF. */
const words = (pdf: Buffer) => String(poppler("pdftotext", pdf)).split("\f").map((each) => each.split(/\s+/).sort());

async function makePages(page: Page) {
  await page.getByRole("button", { name: "Make the pages" }).click();
  await expect(page.locator("#save-book:visible, #notice:visible")).toContainText("Download PDF", { timeout: 90_000 });
  return saved(page, /Download PDF/);
}

async function openPlan(page: Page, plan: string) {
  await open(page, "size=5&seed=1", "Books");
  await page.locator("#book-kind").selectOption("plan");
  await page.locator("#plan").fill(plan);
}

test("a class list gives a sheet for each name, and survives a reload", async ({ page }) => {
  await open(page, "size=5&seed=1", "Books");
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
  await open(page, "size=5&seed=1", "Books");
  await page.locator("#book-kind").selectOption("names");
  await page.getByLabel("Class list").fill("Maximilian-Alexander");
  const sheet = printed(await makePages(page), 1);
  const rows = Array.from({ length: sheet.height }, (_, y) => sheet.pixels.slice(y * sheet.width, (y + 1) * sheet.width));
  expect(rows.filter((row) => row.filter((value) => value < 200).length > sheet.width / 10).length).toBeGreaterThan(0.25 * sheet.height);
});

test("the form makes a picture book, shows its progress and whole pages, and writes a plan that gives the same book", async ({ page }) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url().replace(/.*\//, "")));
  await open(page, "size=5&seed=1", "Books");
  await page.getByLabel("Title").fill('Zoë\'s "best" \\ book');
  await page.locator("#book-age").selectOption("7 to 8");
  await page.locator("#book-count").fill("3");
  await page.getByLabel("Theme").selectOption("Under the sea");
  await page.locator("#paper").selectOption("a5");
  await page.locator("#busy-text").evaluate((text) => {
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => (text.dataset.all += `|${addedNodes[0].textContent}`))).observe(text, { childList: true });
  });
  expect(scripts).not.toContain("emoji.js");
  const pdf = await makePages(page);
  expect(scripts).toContain("emoji.js");
  expect(await page.locator("#busy-text").getAttribute("data-all")).toMatch(/Making maze 2 of 3.*Laying out page 1 of 6.*Saving page 6 of 6/);
  expect(String(poppler("pdftotext", pdf))).toMatch(/Zoë's "best" \\ book[^]*3 mazes for ages 7 to 8[^]*Maze 3[^]*Answers/);
  expect(String(poppler("pdfinfo", pdf))).toContain("419.53 x 595.28 pts");
  await expect(page.locator("#book-warnings")).toBeEmpty();
  await expect(page.locator("#pages canvas").first()).toBeInViewport({ ratio: 1 });

  await page.getByRole("button", { name: "edit this as a plan" }).click();
  writeFileSync(test.info().outputPath("plan.toml"), await saved(page, "Download the plan"));
  expect(words(native("book", test.info().outputPath("plan.toml"), "-o", "/dev/stdout"))).toEqual(words(pdf));
});

test("the emoji of a book come from the page's own font, and not from the device's", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { packedEmojiFont: sessionStorage.font }));
  const isColourful = async () => {
    await openPlan(page, 'worksheet = true\nanswers = false\ncount = 1\nsize = 4\ngoal-art = "😺"\n');
    const pixels = poppler("pdftoppm", await makePages(page), "-r", "20").subarray(-3 * 30_000);
    return pixels.some((red, i) => i % 3 === 0 && red - pixels[i + 2] > 100);
  };
  expect(await isColourful()).toBe(true);
  // DejaVu Sans has this cat too, but only in black.
  const otherFont = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "base64");
  await page.evaluate((font) => (sessionStorage.font = font), otherFont);
  await page.reload();
  expect(await isColourful()).toBe(false);
});

for (const [kind, pattern] of [["sheets", /Name:[^]*Maze 4[^]*Answers/], ["sums", /Name:[^]*×7[^]*Answers/], ["pictures", /Name:[^]*FINISH[^]*Answers/]] as const) {
  test(`the form makes ${kind} with its default settings`, async ({ page }) => {
    await open(page, "size=5&seed=1", "Books");
    await page.locator("#book-kind").selectOption(kind);
    expect(String(poppler("pdftotext", await makePages(page)))).toMatch(pattern);
    await expect(page.locator("#book-warnings")).toBeEmpty();
  });
}

test("a refused file changes nothing, and a message for the form does not speak of a plan", async ({ page }) => {
  await open(page, "size=5&seed=1", "Books");
  await page.locator("#book-kind").selectOption("names");
  await expect(page.locator("#book-shape")).not.toContainText(/Circle|Octagon/);
  await page.getByLabel("Class list").fill("Al\nBo");
  for (const [name, type, bytes, message] of [
    ["class.xlsx", "", "PK\x03\x04\x14\0\xe9", "save a spreadsheet as CSV"],
    ["class.png", "image/png", "\x89PNG", "is a picture"],
    ["class.txt", "", "\n\n", "there are no names in it"],
    ["plan.toml", "", "\0\0", "is not a text file"],
  ]) {
    await drop(page, Buffer.from(bytes, "latin1"), type, name);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByLabel("Class list")).toBeVisible();
    await expect(page.getByLabel("Class list")).toHaveValue("Al\nBo");
  }
  // The test declines the question about replacing what was typed.
  const question = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await drop(page, Buffer.from("Cy"), "", "class.txt");
  await question;
  await expect(page.getByLabel("Class list")).toHaveValue("Al\nBo");

  await page.getByLabel("Title").fill("a".repeat(203));
  await press(page, "Make the pages");
  await expect(page.getByRole("alert")).toContainText("shorten it by 3 characters");
  await expect(page.getByRole("alert")).not.toContainText(/plan|line|bytes|`/);
});

test("a list that is not UTF-8 shows its readings, and the chosen one is printed", async ({ page }) => {
  await open(page, "size=5&seed=1", "Books");
  await drop(page, Buffer.from("\xc8\xe2\xe0\xed\r\n", "latin1"), "", "class.csv");
  await page.getByRole("button", { name: "Иван" }).click();
  await expect(page.getByLabel("Class list")).toHaveValue("Иван\n");
  await drop(page, Buffer.from("\ufeffÅsa", "utf16le"), "", "class.txt");
  await expect(page.getByLabel("Class list")).toHaveValue("Åsa");
  await drop(page, Buffer.from("Zo\xeb\r\n", "latin1"), "", "class.csv");
  await expect(page.locator("#encodings")).not.toContainText(/\ufffd|Cyrillic/);
  await page.getByRole("button", { name: "Zoë" }).click();
  await settled(page);
  expect(String(poppler("pdftotext", await makePages(page)))).toContain("Zoë");
});

test("a name that is added while the pages are being made withdraws them", async ({ page }) => {
  await open(page, "size=5&seed=1", "Books");
  await page.locator("#book-kind").selectOption("names");
  await page.getByLabel("Class list").fill("Al\nBo\nCy\nDi\nEd\nFlo\nGus\nHal");
  await page.getByRole("button", { name: "Make the pages" }).click();
  await expect(page.locator("#busy")).toBeVisible();
  await page.getByLabel("Class list").fill("Al\nZed");
  await settled(page);
  await expect(page.locator("#save-book")).toBeHidden();
  expect(String(poppler("pdftotext", await makePages(page)))).toContain("Zed");
});

test("a plan gives the pages that the command gives", async ({ page }) => {
  const plan = 'title = "Two and two"\ninstructions = "Find the way, and cross no wall at all, however much you may like to. Then try the next."\n[[chapter]]\ntitle = "Easy"\ncount = 4\nper-page = 2\ndifficulty = "easy"\ngoal-art = "🧀"\n';
  await openPlan(page, plan);
  await page.getByLabel("With a cover").check();
  const ours = await makePages(page);
  writeFileSync(test.info().outputPath("plan.toml"), plan);
  const theirs = native("book", test.info().outputPath("plan.toml"), "-o", "/dev/stdout");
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
  expect(await page.locator("#plan").evaluate((plan: HTMLTextAreaElement) => plan.value.slice(plan.selectionStart, plan.selectionEnd))).toBe('shape = "hexx"');
  await page.locator("#plan").fill('outline = "dog.png"\n');
  await press(page, "Make the pages");
  await expect(page.getByRole("alert")).toContainText(/dog.png.*add it with “Open a plan/);
  await page.locator("#plan").fill("title = Rainy Day\n");
  await press(page, "Make the pages");
  await expect(page.getByRole("alert")).toContainText(/line 1.*key = "text"/);
  await expect(page.getByRole("alert")).not.toContainText(/TOML|type/);
  await page.locator("#plan").fill('[[chapter]]\ncount = 3000\ndifficulty = "expert"\n');
  await page.getByRole("button", { name: "Make the pages" }).click();
  await press(page, "Cancel");
  await expect(page.locator("#save-book")).toBeHidden();
});
