// The Play tab, where the visitor walks through the maze.

import type { Call, Point } from "../core/calls";
import { byId, counted, on, showError, themeColour } from "../dom";
import type { Game } from "../state/session";
import { distance, type MazeView, type Mode, type Move } from "../view";

/** The most steps that one tap or drag may take. With more, the page would be solving the maze for the player. */
const maxTapSteps = 5;
const maxDragSteps = 3;
/** A step is not counted if it is reversed before the finger has moved this far, in CSS pixels. */
const jitterPixels = 28;
const hintSteps = 8;

/** Returns the trail after one more step. A step back removes the last cell, so the trail has no reversals. */
function withStep(trail: number[], cell: number): number[] {
  return trail.at(-2) === cell ? trail.slice(0, -1) : [...trail, cell];
}

export class Play implements Mode {
  readonly needsCells = true;
  readonly showsSolution = false;
  private hint: number[] = [];
  private clock = 0;
  /** The game as it was when the pointer went down, and the pointer's last position. */
  private touch: { game: Game; place: Point } | null = null;
  /** The latest steps of a drag, which may still be jitter. Each has the game before it, and the finger's position. */
  private tentativeSteps: { game: Game; place: Point }[] = [];

  constructor(private readonly view: MazeView) {
    on(byId("hint"), "click", () =>
      this.act(async (call) => {
        this.hint = (await call("search", { from: this.here })).path.slice(0, hintSteps + 1);
      }),
    );
    on(byId("again"), "click", () =>
      this.act(() => {
        this.leave();
        view.store.game = { trail: [view.board.start], steps: 0, cost: 0, seconds: 0 };
      }),
    );
  }

  enter(): void {
    const { view } = this;
    view.panes[0].overlay = (context) => {
      view.trace(context, this.hint, themeColour("frontier"), 0.2);
      view.trace(context, view.store.game.trail, themeColour("visited"), 0.35);
      view.trace(context, [this.here], themeColour("start"), 0.65);
    };
    byId("cost-score").hidden = view.board.costs.length === 0;
    this.act(() => undefined, true).catch(showError);
  }

  /** Stops the clock, which starts again at the next step. */
  leave(): void {
    clearInterval(this.clock);
    this.clock = 0;
    this.hint = [];
    this.touch = null;
  }

  press(place: Point): void {
    this.act(() => {
      this.touch = { game: this.view.store.game, place };
      this.tentativeSteps = [];
    }).catch(showError);
  }

  tap(place: Point): Promise<void> {
    return this.act(async (call) => {
      for (const cell of await call("shortWay", { from: this.here, to: place, mostSteps: maxTapSteps })) this.step(cell);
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
      if (this.touch) this.view.store.game = this.touch.game;
      this.leave();
    });
  }

  key(_: KeyboardEvent, move: Move | undefined): (() => Promise<void>) | undefined {
    if (!move) return undefined;
    return () =>
      this.act(async (call) => {
        const next = await this.view.neighbourInDirection(move, this.here, true, call);
        if (next !== null) this.step(next);
      });
  }

  private get here(): number {
    return this.view.store.game.trail.at(-1) ?? 0;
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

  private async follow(place: Point, call: Call): Promise<void> {
    const { store, panes } = this.view;
    const path = await call("shortWay", { from: this.here, to: place, mostSteps: maxDragSteps });
    this.tentativeSteps = this.tentativeSteps.slice(this.tentativeSteps.findLastIndex((step) => distance(step.place, place) * panes[0].matrix().a > jitterPixels) + 1);
    for (const cell of path) {
      if (this.isWon) return;
      const last = this.tentativeSteps.at(-1);
      if (last && last.game.trail.at(-1) === cell) {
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
    const { store, board } = this.view;
    const { trail, steps, cost, seconds } = store.game;
    store.game = { trail: withStep(trail, cell), steps: steps + 1, cost: cost + (board.costs[cell] ?? 1), seconds };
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
    const { steps, cost } = this.view.store.game;
    const finished = `You reached the goal in ${counted(steps, "step")}`;
    if (this.view.board.costs.length === 0) return `${finished}. ${cost === best.cost ? "That is the shortest path" : `The shortest path has ${counted(best.cost, "step")}`}.`;
    return `${finished} at a cost of ${cost}. ${cost === best.cost ? "That is the cheapest path" : `The cheapest path costs ${best.cost}`}.`;
  }

  private showScore(): void {
    const { steps, cost, seconds } = this.view.store.game;
    byId("steps").textContent = String(steps);
    byId("cost").textContent = String(cost);
    byId("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
