// The lesson of the Learn tab: its chapters, its controls, and the learner's edits.

import type { Call } from "../core/calls";
import { byId, create, element, input, on, showError, showMessage } from "../dom";
import { choose, chosen, radios } from "../fields";
import { loadSession, saveSession } from "../state/session";
import type { Store } from "../state/store";
import type { Mode } from "../view";
import { LessonBoard } from "./board";
import { type Chapter, chapters } from "./chapters";
import { codeOf } from "./code";
import { carvingFrames, type Frame, searchFrames, SmallMaze } from "./frames";

const frameMs = 220;
/** With this seed, the digger has to back up several times before it has been everywhere. */
const firstSeed = 4;
const race = "race";

function paragraph(text: string): HTMLElement {
  const marked = (part: string): HTMLElement => create(part.startsWith("`") ? "code" : "b", {}, part.slice(1, -1));
  return create("p", {}, ...text.split(/((?<=^|\s)\*[^*]+\*|`[^`]+`)/).map((part, i) => (i % 2 === 1 ? marked(part) : part)));
}

/** Returns the rows after a tap with a tool. Rock and mud are switched on or off, and an end moves. */
function afterTap({ symbols, width, rows }: SmallMaze, cell: number, tool: string): string[] {
  if ("SE".includes(symbols.charAt(cell))) return rows;
  const cells = Array.from(symbols, (symbol) => ("SE".includes(tool) && symbol === tool ? " " : symbol));
  cells[cell] = symbols[cell] === tool ? " " : tool;
  return rows.map((_, row) => cells.slice(row * width, (row + 1) * width).join(""));
}

async function framesOf({ algorithm }: Chapter, maze: SmallMaze, seed: number, call: Call): Promise<Frame[]> {
  const { rows } = maze;
  if (algorithm === "carve") return carvingFrames(maze, await call("lessonCarving", { rows, seed }));
  const search = (name: string) => call("lessonSearch", { rows, algorithm: name, watch: true });
  return searchFrames(maze, algorithm, await search(algorithm), { bfs: await search("bfs"), dijkstra: await search("dijkstra") });
}

export class Lesson implements Mode {
  private readonly state = loadSession("lesson") ?? { chapter: 0, mazes: [] };
  private seed = firstSeed;
  /** The chapter on the screen, with its maze and its frames. */
  private shown: { chapter: Chapter; maze: SmallMaze; frames: Frame[] } | null = null;
  private position = 0;
  private timer = 0;
  private readonly board = new LessonBoard(byId("lesson-board"), (cell) => {
    this.load((maze) => afterTap(maze, cell, chosen("lesson-tool"))).catch(showError);
  });

  constructor(
    private readonly store: Store,
    private readonly openMode: (mode: "lesson" | "race") => void,
  ) {
    const parts = [...chapters.map(({ label }, i) => [String(i), label]), [race, "Race"]];
    byId("chapters").append(...parts.map(([value, label = ""]) => create("label", {}, create("input", { type: "radio", name: "chapter", value, checked: value === race }), label)));
    on(byId("chapters"), "change", () => this.open(chosen("chapter")));
    on(byId("lesson-next"), "click", () => this.open(this.state.chapter + 1 < chapters.length ? String(this.state.chapter + 1) : race));
    on(byId("lesson-back"), "click", () => this.stepBy(-1));
    on(byId("lesson-step"), "click", () => this.stepBy(1));
    on(byId("lesson-run"), "click", () => (this.timer === 0 ? this.run() : this.pause()));
    on(input("lesson-position"), "input", () => this.stepBy(input("lesson-position").valueAsNumber - this.position));
    on(byId("language"), "change", () => this.showFrame());
    on(byId("lesson-reset"), "click", () => this.load(() => this.chapter.rows));
    on(byId("lesson-borrow"), "click", () => this.load((maze) => this.state.mazes[this.state.chapter - 1] ?? maze.rows));
    on(byId("lesson-shuffle"), "click", () => {
      this.seed += 1;
      return this.load();
    });
  }

  enter(): void {
    choose("chapter", String(this.state.chapter));
    const earlier = this.state.mazes[this.state.chapter - 1];
    byId("lesson-borrow").hidden = this.chapter.algorithm !== "dfs" || !earlier || earlier.join() === this.chapter.rows.join();
    if (this.shown?.chapter === this.chapter) return;
    const { title, idea, codeNote, reasonTitle, reason, task, tools, listName, algorithm } = this.chapter;
    byId("lesson-title").textContent = title;
    byId("lesson-idea").replaceChildren(...idea.map(paragraph));
    byId("code-note").replaceChildren(paragraph(codeNote));
    byId("lesson-reason").replaceChildren(create("h3", {}, reasonTitle), ...reason.map(paragraph));
    byId("lesson-task").textContent = task;
    byId("waiting-title").textContent = `${listName}:`;
    byId("lesson-next").textContent = `Next: ${chapters[this.state.chapter + 1]?.title.replace(/^\d\. /, "") ?? "race two searches"}`;
    byId("lesson-shuffle").hidden = algorithm !== "carve";
    byId("lesson-tools").hidden = tools.length === 1;
    for (const radio of radios("lesson-tool")) radio.parentElement?.toggleAttribute("hidden", !tools.includes(radio.value));
    choose("lesson-tool", tools.charAt(0));
    byId("panels").scrollTop = 0;
    this.load().catch(showError);
  }

  leave(): void {
    this.pause();
    choose("chapter", race);
  }

  key({ key }: KeyboardEvent): (() => void) | undefined {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[key];
    return change === undefined ? undefined : () => this.stepBy(change);
  }

  private get chapter(): Chapter {
    const chapter = chapters[this.state.chapter];
    if (!chapter) throw new Error("the lesson has no such part");
    return chapter;
  }

  private get lastPosition(): number {
    return (this.shown?.frames.length ?? 1) - 1;
  }

  private open(part: string): void {
    if (part !== race) this.state.chapter = Number(part);
    this.openMode(part === race ? "race" : "lesson");
  }

  /** Runs the chapter's algorithm in its maze, after any edit. If the core refuses the edit, nothing changes. */
  private load(edit = (maze: SmallMaze) => maze.rows): Promise<void> {
    const { chapter } = this;
    const index = this.state.chapter;
    return this.store.enqueue(async (call) => {
      const maze = new SmallMaze(edit(new SmallMaze(this.state.mazes[index] ?? chapter.rows)));
      const frames = await framesOf(chapter, maze, this.seed, call);
      // After an edit to a finished search, the new result shows at once, so that the two can be compared.
      const wasFinished = this.shown?.chapter === chapter && this.position === this.lastPosition;
      this.shown = { chapter, maze, frames };
      this.state.mazes[index] = maze.rows;
      saveSession("lesson", this.state);
      showMessage("");
      this.pause();
      this.position = wasFinished ? this.lastPosition : 0;
      this.showFrame();
    });
  }

  private stepBy(change: number): void {
    this.pause();
    this.moveTo(this.position + change);
    this.revealText();
  }

  private run(): void {
    if (this.position === this.lastPosition) this.moveTo(0);
    this.revealText();
    byId("lesson-run").textContent = "Pause";
    // A screen reader could not keep up with a run, so it hears only where the run stops.
    byId("narration").ariaBusy = "true";
    this.timer = window.setInterval(() => (this.position + 1 >= this.lastPosition ? this.stepBy(1) : this.moveTo(this.position + 1)), frameMs);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
    byId("lesson-run").textContent = "Run";
    byId("narration").ariaBusy = "false";
  }

  /** Scrolls to the code during the search, and to the explanation at its end, but never past text that is still unread. */
  private revealText(): void {
    if (byId("listing").getBoundingClientRect().top > byId("panels").getBoundingClientRect().bottom) return;
    byId(this.position === this.lastPosition ? "lesson-reason" : "listing").scrollIntoView({ block: "nearest" });
  }

  private moveTo(position: number): void {
    this.position = Math.min(Math.max(position, 0), this.lastPosition);
    this.showFrame();
  }

  private showFrame(): void {
    const frame = this.shown?.frames[this.position];
    if (!this.shown || !frame) return;
    const { maze } = this.shown;
    const { algorithm } = this.shown.chapter;
    this.board.show(maze, algorithm, frame);
    byId("narration").textContent = frame.text;
    const chip = (cell: number): HTMLElement => {
      const number = (frame.reached.get(cell)?.cost ?? 0) + (algorithm === "astar" ? maze.stepsToGoal(cell) : 0);
      return create("li", { className: cell === frame.changed ? "newest" : "" }, maze.name(cell), algorithm === "carve" ? "" : create("small", {}, `(${number})`));
    };
    byId("waiting-cells").replaceChildren(...frame.waiting.map(chip));
    byId("code").replaceChildren(...codeOf(algorithm, chosen("language")).map(({ text, step }) => create("span", { className: step === frame.step ? "lit" : "" }, `${text}\n`)));
    Object.assign(input("lesson-position"), { max: String(this.lastPosition), value: String(this.position) });
    element("lesson-back", HTMLButtonElement).disabled = this.position === 0;
    element("lesson-step", HTMLButtonElement).disabled = this.position === this.lastPosition;
  }
}
