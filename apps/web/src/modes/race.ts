// The last part of the Learn tab, which replays a generator or a search, or races two searches.

import type { Search, Tables } from "../core/calls";
import { byId, counted, create, input, on, select, setOptions, showError } from "../dom";
import { titleOf, withTitles } from "../names";
import { Replay } from "../replay";
import { hidesPicture } from "../state/address";
import type { Maze } from "../state/open";
import type { MazeView, Mode } from "../view";

const carving = "carving";
/** A maze in which the searches differ as they usually do: depth-first search wanders, and A* explores least. */
const mazeWithLoops = { size: "14x10", braid: "1", loops: "15", seed: "13" };

interface Runner {
  name: string;
  events: number[];
  replay: Replay;
  result: Search | null;
}

export class Race implements Mode {
  readonly needsCells = true;
  readonly showsSolution = false;
  private runners: Runner[] = [];
  private best: Search | null = null;
  private standIn: Maze | null = null;
  private frame = 0;

  constructor(
    private readonly view: MazeView,
    private readonly tables: Tables,
  ) {
    for (const id of ["watched", "rival"]) {
      on(select(id), "change", () => this.restart());
    }
    // The lists begin with every choice, so that the choices from before a reload can be restored.
    const names = tables.solvers.map(({ name }) => name).filter((name) => name !== "auto");
    setOptions(select("watched"), withTitles([...names, carving]));
    setOptions(select("rival"), [["", "Nobody"], ...withTitles(names)]);
    select("rival").value = "dfs";
    on(byId("race-maze"), "click", () => view.store.change("new", () => mazeWithLoops));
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
    const { store, board } = this.view;
    const { solvers, recipe, isGrid } = board;
    setOptions(select("watched"), withTitles(recipe && !isGrid ? [...solvers, carving] : solvers));
    setOptions(select("rival"), [["", "Nobody"], ...withTitles(solvers)]);
    (store.isFallback ? this.showStandIn() : this.restart()).catch(showError);
  }

  leave(next: string): void {
    this.clear();
    const { store } = this.view;
    if (next === "race" || next === "edit" || store.maze !== this.standIn) return;
    store.restoreFallback().catch(showError);
  }

  /**
   * The page's first maze has no loops, so a race in it would show nothing about shortest paths. Another maze stands in
   * for it until the visitor leaves the race.
   */
  private async showStandIn(): Promise<void> {
    const { store } = this.view;
    await store.change("new", () => mazeWithLoops);
    this.standIn = store.maze;
  }

  private clear(): void {
    this.pause();
    this.runners = [];
    byId("rival-pane").hidden = true;
    for (const id of ["caption", "rival-caption"]) byId(id).replaceChildren();
  }

  /** A hidden picture is carved in its own way, although its recipe names the default generator. */
  private get generator(): string {
    const recipe = this.view.board.recipe ?? {};
    return hidesPicture(recipe) ? "hidden-picture" : (recipe.algorithm ?? "");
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
        runs.push({ name: result ? name : this.generator, result, events: result?.events ?? (await call("carving", {})) });
      }
      this.best = await call("search", {});
      byId("no-loops").hidden = byId("race-maze").hidden = first === carving || (await call("hasLoops", {}));
      if (view.mode !== this) return;
      this.clear();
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
    byId("run").textContent = "Run";
  }

  private advance(steps: number): void {
    for (const { replay } of this.runners) replay.advance(steps);
    if (this.isOver()) this.pause();
    this.describe();
  }

  private outcomeOf({ solved, gaveUp, path, cost }: Search): string {
    if (!solved) return gaveUp ? "It gave up after returning to the start" : "No way through";
    const steps = counted(path.length - 1, "step");
    const excess = cost - (this.best?.cost ?? cost);
    if (this.view.board.costs.length > 0) return `${steps}, cost ${cost}: ${excess === 0 ? "the cheapest" : `${excess} more than the cheapest`}`;
    return `${steps}: ${excess === 0 ? "the shortest" : `${excess} more than the shortest`}`;
  }

  private describe(): void {
    this.runners.forEach(({ name, replay, result }, i) => {
      const summary = (result ? this.tables.solvers : this.tables.generators).find((row) => row.name === name)?.summary ?? "carves its solution through the picture, and then fills the rest";
      const lines = !result ? [] : replay.isOver ? [this.outcomeOf(result), `${result.explored} explored`] : ["Searching…", `${replay.seen} explored`];
      const about = create("span", { className: "about" }, summary);
      byId(i === 0 ? "caption" : "rival-caption").replaceChildren(create("b", {}, titleOf(name)), about, ...lines.map((line) => create("span", {}, line)));
    });
  }
}
