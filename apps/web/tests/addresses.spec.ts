// A released address must always give the same maze. Add lines to addresses.txt, and never change one.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, json, open, test } from "./page";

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
