import { download, expect, native, open, test } from "./page";

const anyShape = ["backtracker", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill", "growing-tree"];
const squareOnly = ["eller", "division", "sidewinder", "binary-tree"];

for (const shape of ["square", "hex", "triangle", "circle", "octagon", "organic", "contour"]) {
  test(`the page and the command make the same ${shape} mazes`, async ({ page }) => {
    const size = shape === "circle" ? "7" : "67x9";
    const recipes: Record<string, string>[] = (shape === "square" ? [...anyShape, ...squareOnly] : anyShape).map((algorithm) => ({ size, algorithm, mud: "0.15" }));
    recipes.push({ difficulty: "hard" }, { size, difficulty: "easy", floors: "2", braid: "0.3", loops: "4", ends: "border" });
    if (shape === "square") recipes.push({ size, weave: "0.6" }, { size: "4", "solution-cells": "0.16" });
    recipes.push({ algorithm: "puzzle", difficulty: "medium", start: "top" }, { size, trail: "a,b,c" });
    if (shape !== "circle" && shape !== "octagon") recipes.push({ outline: "fish" }, { outline: "M0,0L90,0Q99,60 45,70ZM120,0L150,0 150,40Z", cells: "90" });
    await open(page, "seed=1");
    expect(await page.locator("#algorithm option").evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value))).toEqual([...anyShape, ...squareOnly, "puzzle"]);

    for (const [i, recipe] of recipes.entries()) {
      const options = { ...recipe, shape, seed: (2n ** 64n - 1n - BigInt(i)).toString() };
      await page.evaluate((hash) => (location.hash = hash), new URLSearchParams(options).toString());
      await expect(page.locator("#seed")).toHaveValue(options.seed);
      const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
      expect(String(await download(page, "JSON"))).toBe(String(native("generate", ...args, "--format", "json")));
    }
  });
}
