import type { Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, open, phone, pick, press, reload, settled, test } from "./page";

test.use(phone);

const chapters = { carve: "Carve", bfs: "Queue", dfs: "Stack", dijkstra: "Mud", astar: "Guess" };

const chapter = (page: Page, label: string) => page.locator("#chapters").getByRole("radio", { name: label }).check().then(() => settled(page));
const narration = (page: Page) => page.locator("#narration");

async function tapCell(page: Page, name: string) {
  await page.getByRole("button", { name: `${name},` }).tap();
  await settled(page);
}

async function toEnd(page: Page) {
  await page.getByLabel("Position").fill((await page.getByLabel("Position").getAttribute("max"))!);
}

/** Steps through a chapter, and returns its maze and what the screen shows in each frame. */
function record(page: Page) {
  return page.evaluate(() => {
    const cells = [...document.querySelectorAll(".target")].map((cell) => cell.ariaLabel!.split(", "));
    const symbols = cells.map(([, kind]) => ({ rock: "#", mud: "~", start: "S", goal: "E" })[kind] ?? " ").join("");
    const width = cells.filter(([name]) => name.endsWith("1")).length;
    const cellOf = (name = "") => cells.findIndex(([other]) => name.startsWith(other));
    const slider = document.getElementById("lesson-position") as HTMLInputElement;
    const frames = Array.from({ length: Number(slider.max) + 1 }, (_, position) => {
      Object.assign(slider, { value: position }).dispatchEvent(new Event("input"));
      const text = document.getElementById("narration")!.textContent!;
      const lit = [...document.querySelectorAll("#code .lit")].map((line) => line.textContent).join("");
      return { text, lit, named: text.match(/\b[a-h]\d\b/g)?.map(cellOf) ?? [], next: cellOf(document.querySelector("#waiting-cells li")?.textContent ?? "") };
    });
    return { rows: symbols.match(new RegExp(`.{${width}}`, "g"))!, frames };
  });
}

/** Each driver runs `algorithm` on the rows that follow it, and prints the visited cells and then the path. */
const drivers = {
  py: `
import sys
name, picks, *rows = sys.argv[1:]
maze = Maze(rows)
choices = iter(map(int, picks.split()))
def pick(options):
    return options[options.index(next(choices))]
path = carve(maze, maze.symbols.index(" "), pick) if name == "carve" else globals()[name](maze)
print(*maze.visited, "|", *(path or []))
`,
  cpp: `#include <sstream>
int main(int count, char** words) {
  using namespace lesson;
  const std::string name = words[1];
  std::istringstream picks(words[2]);
  Maze maze({words + 3, words + count});
  const auto pick = [&](const Cells& options) { Cell cell; picks >> cell; return options.at(std::ranges::find(options, cell) - options.begin()); };
  Cells path;
  if (name == "carve") carve(maze, maze.symbols.find(' '), pick);
  else path = (name == "bfs" ? bfs : name == "dfs" ? dfs : name == "dijkstra" ? dijkstra : astar)(maze);
  for (Cell cell : maze.visited) std::cout << cell << ' ';
  std::cout << '|';
  for (Cell cell : path) std::cout << ' ' << cell;
}
`,
};

test("the code that is shown visits the same cells as the core, in both languages and after edits", async ({ page }) => {
  await open(page, "size=5&seed=1", "Learn");
  // The body of each function is replaced by the text on the screen.
  const programs: Record<string, string> = {};
  for (const [extension, language] of [["py", "Python"], ["cpp", "C++"]] as const) {
    let program = readFileSync(new URL(`../../../examples/lesson.${extension}`, import.meta.url), "utf8").replace(/^(if __name__|int main)[^]*/m, "");
    await pick(page, language);
    for (const [name, label] of Object.entries(chapters)) {
      await chapter(page, label);
      const shown = (await page.locator("#code").textContent())!;
      const definition = new RegExp(`^(\\S.* ${name}\\(.*\\n)( .*\\n)+`, "m");
      expect(program).toMatch(definition);
      expect(shown.trim().split("\n").length).toBeLessThanOrEqual(17);
      program = program.replace(definition, (_, heading) => heading + shown.replace(/^(?=.)/gm, "  "));
    }
    writeFileSync((programs[extension] = test.info().outputPath(`lesson.${extension}`)), program + drivers[extension]);
  }
  const binary = test.info().outputPath("lesson");
  execFileSync("g++", ["-std=c++20", programs.cpp, "-o", binary]);

  let random = 7;
  for (const [name, label] of Object.entries(chapters)) {
    await chapter(page, label);
    for (let round = 0; round < 6; round++) {
      const { rows, frames } = await record(page);
      expect(frames.filter(({ lit }) => lit === "")).toEqual([]);
      const takes = frames.flatMap((frame, i) => (/^(Take|Stuck|The digger at)/.test(frame.text) ? [{ cell: frame.named[0], expected: frames[i - 1].next }] : []));
      // The list of waiting cells always shows the next one first.
      expect(takes.map(({ cell }) => cell)).toEqual(takes.map(({ expected }) => expected));
      const walk = frames.filter(({ text }) => text.startsWith("The arrow")).map(({ named }) => named[1]);
      const path = walk.length > 0 ? [...walk.reverse(), takes.pop()!.cell] : [];
      const picks = frames.filter(({ text }) => text.startsWith("The digger at")).map(({ named }) => named[1]);
      const args = [name, picks.join(" "), ...rows];
      for (const output of [execFileSync("python3", [programs.py, ...args]), execFileSync(binary, args)]) {
        expect(String(output).trim(), args.join("\n")).toBe([...takes.map(({ cell }) => cell), "|", ...path].join(" "));
      }
      for (let tap = 0; tap < (name === "carve" ? 2 : 5); tap++) {
        random = (random * 75) % 65537;
        await page.locator("#lesson-tools label:visible input").evaluateAll((tools: HTMLElement[], random) => tools[random % 7 % tools.length]?.click(), random);
        await page.locator(".target").nth(random % rows.join("").length).dispatchEvent("click");
        await settled(page);
      }
    }
  }
});

test("each chapter's maze makes its point", async ({ page }) => {
  await open(page, "size=5&seed=1", "Learn");
  const texts = (await record(page)).frames.map(({ text }) => text);
  expect(texts.findIndex((text) => text.includes("backs up"))).toBeLessThan(texts.findLastIndex((text) => text.includes("breaks the wall")));
  for (const conclusion of [/shortest path has 6 steps/, /has 16 steps, but the shortest has only 6/, /11 steps, and costs 11.*7 steps, but costs 15/, /costs 9. A\* found it after taking 16 cells.*needs 37/]) {
    await page.getByRole("button", { name: "Next:" }).tap();
    await settled(page);
    await toEnd(page);
    await expect(narration(page)).toHaveText(conclusion);
  }
  for (const cell of ["f1", "f4"]) await tapCell(page, cell);
  await expect(narration(page)).toContainText(/taking 24 cells.*needs 33/);
  await page.getByRole("button", { name: "Next:" }).tap();
  await expect(page.getByLabel("Race against")).toBeVisible();
});

test("a learner steps forwards and back, and edits a maze that survives a reload", async ({ page }) => {
  await open(page, "size=5&seed=1", "Learn");
  for (const cell of ["b1", "a2"]) await tapCell(page, cell);
  await expect(page.getByRole("alert")).toContainText("split the maze in two");
  await expect(page.getByRole("button", { name: "a2, open" })).toBeVisible();

  await chapter(page, "Queue");
  const picture = () => page.locator("#lesson-board").innerHTML();
  await page.locator("#language").scrollIntoViewIfNeeded();
  await press(page, "Step");
  const before = await picture();
  await expect(page.locator("#code .lit")).toHaveText("cell = frontier.popleft()");
  await expect(page.locator("#code")).toBeInViewport({ ratio: 0.99 });
  for (let i = 0; i < 3; i++) await press(page, "Step");
  await expect(page.locator("#waiting-cells li")).toHaveText(["d2(1)", "d4(1)", "c3(1)"]);
  await expect(page.locator("#lesson-board .number")).toHaveText(["0", "1", "1", "1"]);
  await expect(page.locator("#lesson-board .arrow")).toHaveCount(3);
  for (let i = 0; i < 3; i++) await press(page, "Back");
  expect(await picture()).toBe(before);
  await press(page, "Run");
  await expect(page.getByLabel("Position")).not.toHaveValue("1");

  await toEnd(page);
  await tapCell(page, "e1");
  await expect(narration(page)).toContainText("shortest path has 8 steps");
  await chapter(page, "Stack");
  await press(page, "Use my maze from part 2");
  await expect(page.getByRole("button", { name: "e1, rock" })).toBeVisible();
  await chapter(page, "Queue");
  await toEnd(page);
  await tapCell(page, "e5");
  await expect(narration(page)).toContainText("there is no path");
  await reload(page);
  await expect(page.getByRole("button", { name: "e5, rock" })).toBeVisible();
  await press(page, "Reset the maze");
  await expect(page.getByRole("button", { name: "e5, open" })).toBeVisible();
  await expect(page).toHaveURL(/size=5&seed=1&/);
});
