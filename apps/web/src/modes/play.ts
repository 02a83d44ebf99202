// The Play tab, where the visitor walks through the maze.

import type { Call, Point } from "../core/calls";
import { byId, counted, on, showError, themeColour } from "../dom";
import type { Game } from "../state/session";
import { distance, type MazeView, type Mode, type Move } from "../view";

/** The most steps that one tap or drag may take round forks. With more, the page would be solving the maze. */
const maxTapSteps = 5;
const maxDragSteps = 3;
/** A step is not counted if it is reversed before the finger has moved this far, in CSS pixels. */
const jitterPixels = 28;
const hintSteps = 8;

/** Returns a walk without its reversals: a step back removes the last cell. */
function trailOf({ walk }: Game): number[] {
  const trail: number[] = [];
  for (const cell of walk) {
    if (trail.at(-2) === cell) trail.pop();
    else trail.push(cell);
  }
  return trail;
}

export class Play implements Mode {
  readonly needsCells = true;
  readonly showsSolution = false;
  readonly takesDrags = true;
  private hint: number[] = [];
  /** The length of the walk when the current move began. */
  private moveStart = 0;
  private clock = 0;
  /** The game as it was when the pointer went down, and the pointer's last position. */
  private touch: { game: Game; place: Point } | null = null;
  /** The latest steps of a drag, which may still be jitter. Each has the game before it, and the finger's position. */
  private tentativeSteps: { game: Game; place: Point }[] = [];

  constructor(private readonly view: MazeView) {
    on(byId("hint"), "click", () =>
      this.act(async (call) => {
        const { path } = await call("search", { from: this.here });
        // The hint leads all the way out of a wrong branch, and then some steps onward.
        const trail = new Set(trailOf(view.store.game));
        this.hint = path.slice(0, path.findLastIndex((cell) => trail.has(cell)) + hintSteps + 1);
        view.scrollIntoView(this.here);
      }),
    );
    on(byId("again"), "click", () =>
      this.act(() => {
        this.leave();
        const { game } = view.store;
        const earlier = game.moves.length > 0 ? { ...game, earlier: undefined } : game.earlier;
        view.store.game = { walk: [view.board.start], moves: [], seconds: 0, earlier };
        view.scrollIntoView(this.here);
      }),
    );
  }

  get canUndo(): boolean {
    const { moves, earlier } = this.view.store.game;
    return moves.length > 0 || earlier !== undefined;
  }

  undo(): Promise<void> {
    return this.act(() => {
      const { store } = this.view;
      const { walk, moves, earlier } = store.game;
      store.game = moves.length === 0 && earlier ? earlier : { ...store.game, walk: walk.slice(0, moves.at(-1)), moves: moves.slice(0, -1) };
      this.view.scrollIntoView(this.here);
    });
  }

  enter(): void {
    const { view } = this;
    view.panes[0].overlay = (context) => {
      view.trace(context, trailOf(view.store.game), themeColour("visited"), 0.4);
      view.trace(context, this.hint, themeColour("frontier"), 0.22);
      view.trace(context, [this.here], themeColour("start"), 0.65);
    };
    byId("stairs-hint").hidden = view.board.centres.length === 2 * view.board.cellsPerFloor;
    byId("cost-score").hidden = view.board.costs.length === 0;
    this.act(() => undefined, true).catch(showError);
  }

  /** Stops the clock, which starts again at the next step. */
  leave(): void {
    this.stopClock();
    this.hint = [];
    this.touch = null;
  }

  press(place: Point): void {
    this.act(() => {
      this.touch = { game: this.view.store.game, place };
      this.tentativeSteps = [];
      this.moveStart = this.touch.game.walk.length;
    }).catch(showError);
  }

  tap(place: Point): Promise<void> {
    return this.act(async (call) => {
      if (this.isWon) return;
      const isOnPlayer = distance(place, this.view.centre(this.here)) < 0.55 * this.view.board.room;
      const way = isOnPlayer ? await this.stairs(call) : await this.wayTo(place, call);
      for (const cell of way) this.step(cell);
      if (way.length === 0 && !isOnPlayer) byId("summary").textContent = "Tap nearer: you have to choose the way at each fork.";
    });
  }

  drag(to: Point): Promise<void> {
    return this.act(async (call) => {
      if (!this.touch) return;
      const from = this.touch.place;
      this.touch.place = to;
      // A fast drag skips cells between events, so follow it in short segments.
      const parts = Math.ceil(distance(from, to) / 50);
      for (let i = 1; i <= parts; i++) {
        await this.follow({ x: from.x + ((to.x - from.x) * i) / parts, y: from.y + ((to.y - from.y) * i) / parts }, call);
      }
    });
  }

  cancel(): Promise<void> {
    return this.act(() => {
      const { store } = this.view;
      const { touch } = this;
      // A pinch takes back any step of its first finger. The clock runs on, unless that step started it.
      if (touch) store.game = { ...touch.game, seconds: store.game.seconds };
      if (store.game.walk.length === 1) this.stopClock();
      this.touch = null;
    });
  }

  key(_: KeyboardEvent, move: Move | undefined): (() => Promise<void>) | undefined {
    if (!move) return undefined;
    return () =>
      this.act(async (call) => {
        const next = await this.view.neighbourInDirection(move, this.here, true, call);
        this.moveStart = this.view.store.game.walk.length;
        if (next !== null) this.step(next);
      });
  }

  private get here(): number {
    return this.view.store.game.walk.at(-1) ?? 0;
  }

  private get score(): { steps: number; cost: number } {
    const entered = this.view.store.game.walk.slice(1);
    return { steps: entered.length, cost: entered.reduce((sum, cell) => sum + (this.view.board.costs[cell] ?? 1), 0) };
  }

  private get isWon(): boolean {
    return this.view.board.goals.includes(this.here);
  }

  /** Queues an action, runs it only if the maze has not changed by then, and then shows the game. */
  private act(action: (call: Call) => void | Promise<void>, isFirst = false): Promise<void> {
    const { store } = this.view;
    const { maze } = store;
    return store.enqueue(async (call) => {
      if (store.maze !== maze || this.view.mode !== this) return;
      const wasWon = this.isWon;
      await action(call);
      this.showScore();
      this.view.panes[0].repaintOverlay();
      if (isFirst || wasWon !== this.isWon) Object.assign(byId("verdict"), { textContent: await this.verdict(call), className: this.isWon ? "" : "error" });
    });
  }

  private stopClock(): void {
    clearInterval(this.clock);
    this.clock = 0;
  }

  private async wayTo(to: Point, call: Call): Promise<number[]> {
    const nearby = await call("shortWay", { from: this.here, to, mostSteps: maxTapSteps });
    return nearby.length > 0 ? nearby : call("corridorWay", { from: this.here, to });
  }

  /** Returns the step along a stair in the player's cell, if it has one. Of two, it prefers the one that leads onward. */
  private async stairs(call: Call): Promise<number[]> {
    const { here, view } = this;
    const stairs = (await call("neighbours", { cell: here, openOnly: true })).filter((cell) => !view.onSameFloor(here, cell));
    const onward = stairs.filter((cell) => cell !== view.store.game.walk.at(-2));
    return (onward.length > 0 ? onward : stairs).slice(0, 1);
  }

  private async follow(place: Point, call: Call): Promise<void> {
    const { store, panes } = this.view;
    const path = await call("shortWay", { from: this.here, to: place, mostSteps: maxDragSteps });
    this.tentativeSteps = this.tentativeSteps.slice(this.tentativeSteps.findLastIndex((step) => distance(step.place, place) * panes[0].matrix().a > jitterPixels) + 1);
    for (const cell of path) {
      if (this.isWon) return;
      const last = this.tentativeSteps.at(-1);
      if (last && last.game.walk.at(-1) === cell) {
        store.game = { ...last.game, seconds: store.game.seconds };
        this.tentativeSteps.pop();
      } else {
        this.tentativeSteps.push({ game: store.game, place });
        this.step(cell);
      }
    }
  }

  private step(cell: number): void {
    if (this.isWon) return;
    const { store } = this.view;
    const { walk, moves } = store.game;
    store.game = { ...store.game, walk: [...walk, cell], moves: moves.at(-1) === this.moveStart ? moves : [...moves, this.moveStart] };
    byId("summary").textContent = "";
    this.view.scrollIntoView(cell);
    if (this.isWon) return this.leave();
    this.clock ||= window.setInterval(() => {
      store.game = { ...store.game, seconds: store.game.seconds + 1 };
      this.showScore();
    }, 1000);
  }

  private async verdict(call: Call): Promise<string> {
    const best = await call("search", {});
    if (!this.isWon) return best.solved ? "" : "This maze has no way through.";
    const { steps, cost } = this.score;
    const finished = `You reached the goal in ${counted(steps, "step")}`;
    if (this.view.board.costs.length === 0) return `${finished}. ${cost === best.cost ? "That is the shortest path" : `The shortest path has ${counted(best.cost, "step")}`}.`;
    return `${finished} at a cost of ${cost}. ${cost === best.cost ? "That is the cheapest path" : `The cheapest path costs ${best.cost}`}.`;
  }

  private showScore(): void {
    const { steps, cost } = this.score;
    const { seconds } = this.view.store.game;
    byId("steps").textContent = String(steps);
    byId("cost").textContent = String(cost);
    byId("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
