// Takes the code that the lesson shows from the example programs.

import cpp from "../../../../examples/lesson.cpp";
import python from "../../../../examples/lesson.py";

export interface CodeLine {
  text: string;
  /** The kind of frame during which this line is lit, if any. */
  step: string | undefined;
}

/** Returns the body of a function, with two spaces for each level so that it fits a phone. */
export function codeOf(name: string, language: string): CodeLine[] {
  const [program, level] = language === "cpp" ? [cpp, 2] : [python, 4];
  const body = new RegExp(`^\\S.* ${name}\\(.*\\n((?: .*\\n)+)`, "m").exec(program)?.[1] ?? "";
  return body
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [code = "", step] = line.split(/ +(?:#|\/\/) step: /);
      return { text: code.replace(/^ +/, (indent) => "  ".repeat(indent.length / level - 1)), step };
    });
}
