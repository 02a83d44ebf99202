// The Watch tab, which replays a generator or a search, or races two searches.

import type { Search, Tables } from "../core/calls";
import { byId, counted, input, on, select, setOptions, showError } from "../dom";
import { titleOf, withTitles } from "../names";
import { Replay } from "../replay";
import type { MazeView, Mode } from "../view";

const carving = "carving";

interface Runner {
  name: string;
  events: number[];
  replay: Replay;
  result: Search | null;
}

export class Watch implements Mode {
  readonly needsCells = true;
  readonly showsSolution = false;
  private runners: Runner[] = [];
  private frame = 0;

  constructor(
    private readonly view: MazeView,
    private readonly tables: Tables,
  ) {
    for (const id of ["watched", "rival"]) {
      on(select(id), "change", () => this.restart());
    }
    on(byId("run"), "click", () => {
      if (this.frame === 0) this.play();
      else this.pause();
    });
    on(byId("step"), "click", () => {
      this.pause();
      if (this.isOver()) this.rewind();
      this.advance(1);
    });
    on(byId("finish"), "click", () => {
      this.advance(Infinity);
    });
  }

  enter(): void {
    const { solvers, recipe, isGrid } = this.view.board;
    setOptions(select("watched"), withTitles(recipe && !isGrid ? [...solvers, carving] : solvers));
    setOptions(select("rival"), [["", "Nobody"], ...withTitles(solvers)]);
    this.restart().catch(showError);
  }

  leave(): void {
    this.pause();
    this.runners = [];
    byId("rival-pane").hidden = true;
    for (const id of ["caption", "rival-caption"]) byId(id).replaceChildren();
  }

  private isOver(): boolean {
    return this.runners.every(({ replay }) => replay.isOver);
  }

  /** Starts the replay again. It stays paused if the visitor prefers reduced motion. */
  private restart(): Promise<void> {
    const { view } = this;
    return view.store.enqueue(async (call) => {
      if (view.mode !== this) return;
      const first = select("watched").value;
      select("rival").disabled = first === carving;
      const runs = [];
      for (const name of first === carving || select("rival").value === "" ? [first] : [first, select("rival").value]) {
        const result = name === carving ? null : await call("search", { algorithm: name, watch: true });
        runs.push({ name: result ? name : (view.board.recipe?.algorithm ?? ""), result, events: result?.events ?? (await call("carving", {})) });
      }
      if (view.mode !== this) return;
      this.leave();
      byId("rival-pane").hidden = runs.length < 2;
      this.rewind(runs);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
    });
  }

  private rewind(runs: Omit<Runner, "replay">[] = this.runners): void {
    const { panes } = this.view;
    this.runners = runs.map((run, i) => ({ ...run, replay: new Replay(this.view, i === 0 ? panes[0] : panes[1], run.events, run.result?.path ?? null) }));
    this.describe();
  }

  private play(): void {
    if (this.isOver()) this.rewind();
    byId("run").textContent = "Pause";
    let last = performance.now();
    let pendingSteps = 0;
    const tick = (now: number): void => {
      // With the slider in the middle, a replay of the whole maze takes about eight seconds at any size.
      const perSecond = (this.view.board.centres.length / 16) * 4 ** input("speed").valueAsNumber;
      pendingSteps += (Math.min(Math.max(now - last, 0), 200) / 1000) * Math.max(perSecond, 1);
      last = now;
      this.frame = requestAnimationFrame(tick);
      if (pendingSteps >= 1) this.advance(Math.floor(pendingSteps));
      pendingSteps %= 1;
    };
    this.frame = requestAnimationFrame(tick);
  }

  private pause(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    byId("run").textContent = "Play";
  }

  private advance(steps: number): void {
    for (const { replay } of this.runners) replay.advance(steps);
    if (this.isOver()) this.pause();
    this.describe();
  }

  private describe(): void {
    this.runners.forEach(({ name, replay, result }, i) => {
      const summary = (result ? this.tables.solvers : this.tables.generators).find((row) => row.name === name)?.summary ?? "";
      const statistics = !result
        ? ""
        : !replay.isOver
          ? `${replay.seen} explored`
          : result.solved
            ? `${counted(result.path.length - 1, "step")}, cost ${result.cost}, ${result.explored} explored`
            : `${result.gaveUp ? "gave up after returning to the start" : "no way through"}; ${result.explored} explored`;
      const [title, counts] = [document.createElement("b"), document.createElement("span")];
      title.textContent = titleOf(name);
      counts.textContent = statistics;
      byId(i === 0 ? "caption" : "rival-caption").replaceChildren(title, `: ${summary}. `, counts);
    });
  }
}
