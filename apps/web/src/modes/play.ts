// The Play tab, where the visitor walks through the maze.

import type { Call, Place } from "../core/calls";
import { counted, on, part, tellError, themeColour } from "../dom";
import type { Game } from "../state/session";
import { distance, type MazeView, type Mode, type Move } from "../view";

/** The most steps that one tap or drag may take. With more, the page would be solving the maze for the player. */
const longestTap = 5;
const longestDrag = 3;
/** A step is not counted if it is reversed before the finger has moved this far, in CSS pixels. */
const wobble = 28;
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
  private touch: { game: Game; place: Place } | null = null;
  /** The latest steps of a drag, which may still be wobbles. Each has the game before it, and the finger's position. */
  private unsure: { game: Game; place: Place }[] = [];

  constructor(private readonly view: MazeView) {
    on(part("hint"), "click", () =>
      this.act(async (call) => {
        this.hint = (await call("search", { from: this.here })).path.slice(0, hintSteps + 1);
      }),
    );
    on(part("again"), "click", () =>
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
    part("cost-score").hidden = view.board.costs.length === 0;
    this.act(() => undefined, true).catch(tellError);
  }

  /** Stops the clock, which starts again at the next step. */
  leave(): void {
    clearInterval(this.clock);
    this.clock = 0;
    this.hint = [];
    this.touch = null;
  }

  press(place: Place): void {
    this.act(() => {
      this.touch = { game: this.view.store.game, place };
      this.unsure = [];
    }).catch(tellError);
  }

  tap(place: Place): Promise<void> {
    return this.act(async (call) => {
      for (const cell of await call("shortWay", { from: this.here, to: place, mostSteps: longestTap })) this.step(cell);
    });
  }

  drag(to: Place): Promise<void> {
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
        const next = await this.view.neighbourBy(move, this.here, true, call);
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
    return store.inTurn(async (call) => {
      if (store.maze !== maze || this.view.mode !== this) return;
      const wasWon = this.isWon;
      await action(call);
      this.showScore();
      this.view.panes[0].repaintOverlay();
      if (isFirst || wasWon !== this.isWon) Object.assign(part("verdict"), { textContent: await this.verdict(call), className: this.isWon ? "" : "error" });
    });
  }

  private async follow(place: Place, call: Call): Promise<void> {
    const { store, panes } = this.view;
    const way = await call("shortWay", { from: this.here, to: place, mostSteps: longestDrag });
    this.unsure = this.unsure.slice(this.unsure.findLastIndex((step) => distance(step.place, place) * panes[0].matrix().a > wobble) + 1);
    for (const cell of way) {
      if (this.isWon) return;
      const last = this.unsure.at(-1);
      if (last && last.game.trail.at(-1) === cell) {
        store.game = { ...last.game, seconds: store.game.seconds };
        this.unsure.pop();
      } else {
        this.unsure.push({ game: store.game, place });
        this.step(cell);
      }
    }
  }

  private step(cell: number): void {
    if (this.isWon) return;
    const { store, board } = this.view;
    const { trail, steps, cost, seconds } = store.game;
    store.game = { trail: withStep(trail, cell), steps: steps + 1, cost: cost + (board.costs[cell] ?? 1), seconds };
    this.view.keepInSight(cell);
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
    const through = `You are through in ${counted(steps, "step")}`;
    if (this.view.board.costs.length === 0) return `${through}, ${cost === best.cost ? "the shortest way there is" : `where the shortest way is ${best.cost}`}.`;
    return `${through} at a cost of ${cost}, ${cost === best.cost ? "the cheapest way there is" : `where the cheapest way costs ${best.cost}`}.`;
  }

  private showScore(): void {
    const { steps, cost, seconds } = this.view.store.game;
    part("steps").textContent = String(steps);
    part("cost").textContent = String(cost);
    part("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
