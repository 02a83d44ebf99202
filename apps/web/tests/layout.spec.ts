import { readdirSync, readFileSync, existsSync } from "node:fs";
import { expect, open, phone, pick, site, tab, test } from "./page";

test.use({ ...phone, viewport: { width: 320, height: 568 } });

test("the smallest phone shows the tabs, the toolbar, the shapes and the difficulties without scrolling", async ({ page }) => {
  await open(page, "size=5&seed=1");
  const controls = await page.locator("nav button, #manual, #toolbar button:visible, .pictures label, #new").all();
  expect(controls).toHaveLength(5 + 1 + 5 + 7 + 5 + 1);
  for (const control of controls) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    expect(await control.evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
  }
  for (const name of ["Play", "Solve", "Race", "Books", "Learn"]) {
    await tab(page, name);
    if (name === "Learn") await pick(page, "Guess");
    expect(await page.locator("html, aside").evaluateAll((all) => all.map((box) => box.scrollWidth)), name).toEqual([320, 320]);
  }
});

test("the manual opens from the page, and every link of the site leads somewhere", async ({ page }) => {
  await open(page, "size=5&seed=1");
  const [manual] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: "Manual" }).click()]);
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("The web page");
  const files = [new URL(site), ...readdirSync(new URL("manual", site)).filter((name) => name.endsWith(".html")).map((name) => new URL(`manual/${name}`, site))];
  const links = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(/(?:href|src)="(?!https:|data:)([^"]*)"/g)].map(([, href]) => new URL(href, file)));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !existsSync(link) || (link.hash && !readFileSync(link, "utf8").includes(`id="${link.hash.slice(1)}"`))).map(String)).toEqual([]);
});

test("the page links to the licences of everything in it", async ({ page }) => {
  await open(page, "size=5&seed=1");
  const [licences] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: "Licences" }).click()]);
  for (const holder of ["Hedgerow authors", "Niels Lohmann", "Mark Gillard", "Ben Strasser", "Nemanja Trifunovic", "Highway", "Emscripten authors", "musl", "pdfkit", "Open Font License"]) {
    await expect(licences.locator("body")).toContainText(holder);
  }
});
