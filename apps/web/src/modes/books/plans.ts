// Writes the plan that the form describes. docs/books.md explains a plan's keys.

import { type Quest, themes } from "./themes";

/** The form's answers. Each kind of book uses only some of them. */
export interface Answers {
  kind: string;
  title: string;
  age: string;
  count: number;
  theme: string;
  difficulty: string;
  shape: string;
  perPage: number;
  sums: string;
  paper: string;
  seed: number;
}

export const classListFile = "class.txt";

/** For each age, the difficulty at the front and at the back of a book, and any smallest cell in millimetres. */
export const ages: Record<string, { first: string; last: string; cell?: number }> = {
  "3 to 4": { first: "beginner", last: "beginner", cell: 12 },
  "5 to 6": { first: "beginner", last: "easy", cell: 8 },
  "7 to 8": { first: "easy", last: "medium" },
  "9 to 12": { first: "medium", last: "hard" },
  "13 and over": { first: "hard", last: "expert" },
};

const instructions = "Find a way from START to FINISH. Stay on the paths, and do not cross a wall.\n\nIf you come to a dead end, go back and try another way.\n\nThe stars show how tricky each maze is, and the answers are at the back.";

type Keys = Record<string, string | number | boolean | string[] | undefined>;

/** Writes keys as TOML, whose strings, numbers and lists can be written as in JSON. */
function linesOf(keys: Keys): string {
  const written = (value: Keys[string]): string => (Array.isArray(value) ? `[${value.map(written).join(", ")}]` : JSON.stringify(value));
  return Object.entries(keys)
    .map(([name, value]) => (value === undefined ? "" : `${name} = ${written(value)}\n`))
    .join("");
}

/** Returns the keys of a chapter whose mazes take their pictures from a theme, beginning at its quest number `first`. */
function pictureKeys(quests: Quest[], first: number, count: number, hero: "start-art" | "outline"): Keys {
  const used = Array.from({ length: Math.min(count, quests.length) }, (_, i) => quests[(first + i) % quests.length]);
  const column = (index: number): string[] => used.map((quest) => quest?.[index] ?? "");
  return used.length === 0 ? {} : { [hero]: column(0), "goal-art": column(1), caption: column(2) };
}

/**
 * Returns an easier chapter with a character at the start of each maze, and a harder one with mazes in the shapes of
 * the characters. A maze for the youngest has too few cells to show a shape.
 */
function pictureChapters({ age, count, theme, seed }: Answers, easierShare: number): Keys[] {
  const { first = "easy", last = "easy" } = ages[age] ?? {};
  const quests = themes[theme] ?? [];
  const hasShapes = quests.length > 0 && last !== "beginner";
  const easier = Math.floor(count * easierShare);
  const plainShapes = ["square", "hex", "circle", "organic"];
  const chapters = [
    { count: easier, difficulty: first, shape: plainShapes, ...pictureKeys(quests, seed, easier, "start-art") },
    { count: count - easier, difficulty: last, shape: hasShapes ? ["square", "organic", "hex"] : plainShapes, ...pictureKeys(quests, seed + easier, count - easier, hasShapes ? "outline" : "start-art") },
  ];
  return chapters.filter((chapter) => chapter.count > 0);
}

export function planFor(answers: Answers): string {
  const { kind, age, count, theme, difficulty, shape, paper } = answers;
  const isBook = kind === "book";
  const hasPictures = isBook || kind === "pictures";
  const top: Keys = {
    title: answers.title.trim() || "Mazes",
    subtitle: isBook ? `${count === 1 ? "A maze" : `${count} mazes`} for ages ${age}` : undefined,
    page: kind === "names" ? `${paper}-landscape` : paper,
    seed: answers.seed,
    ...(isBook ? { rising: true, instructions, "cover-design": themes[theme]?.length ? "parade" : "spotlight" } : { worksheet: true }),
    ...(hasPictures && ages[age]?.cell && paper !== "a5" ? { "min-cell-size": ages[age].cell, "wall-width": 1.1 } : {}),
  };
  const sheets: Record<string, Keys> = {
    names: { names: classListFile, difficulty, shape },
    sums: { count, difficulty, sums: answers.sums },
    sheets: { count, difficulty, shape, "per-page": answers.perPage },
  };
  const chapters = hasPictures ? pictureChapters(answers, isBook ? 0.25 : 0) : [sheets[kind] ?? {}];
  return [top, ...chapters].map(linesOf).join("\n[[chapter]]\n");
}
