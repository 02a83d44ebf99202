import type { Call } from "../core/calls";
import { Cancelled, type Core } from "../core/client";
import { defaultStyle, hashOf, isOwnWork, readAddress, type Source, type Style } from "./address";
import { AddressBar } from "./address_bar";
import { type Maze, open } from "./open";
import { type Game, latest, loadSession, saveSession, type Timeline } from "./session";

const maxUndos = 200;
const maxGames = 20;

/** The reason that the maze changed. */
export type Cause = "new" | "edit" | "undo" | "redo" | "address";

export interface Listener {
  mazeChanged?(cause: Cause, before: Maze): void;
  styleChanged?(): void;
  gameChanged?(): void;
  busyChanged?(isBusy: boolean): void;
}

/** All of the page's state. The screen, the form, the address and Undo are all derived from it. */
export class Store {
  maze: Maze = { source: {}, board: null, reading: null, photo: null };
  style: Style = defaultStyle;
  timeline: Timeline = loadSession("timeline") ?? { past: [], present: null, future: [] };
  /** Whether the maze is one that the page chose, because the address had none. */
  isFallback = false;
  /** The maze's address with no style, which identifies it. A game reads this at every step, so it is not made again. */
  private mazeAddress = hashOf({});
  private games = new Map(loadSession("walks"));
  private readonly addressBar = new AddressBar();
  private readonly listeners: Listener[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private cancelCount = 0;
  /** The value of `core.stopCount` when the core loaded the maze. If it differs now, the maze must be loaded again. */
  private stopCountAtLoad = 0;

  constructor(private readonly core: Core) {}

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Runs a task after all earlier tasks have finished. Its calls apply to the maze that is current at that time. */
  enqueue<Result>(task: (call: Call) => Promise<Result>): Promise<Result> {
    const cancelCount = this.cancelCount;
    const done = this.queue.then(() => {
      if (cancelCount !== this.cancelCount) throw new Cancelled();
      return task(this.call);
    });
    this.addWaiting(1);
    this.queue = done.catch(() => undefined).then(() => this.addWaiting(-1));
    return done;
  }

  /** Cancels the running task and all queued tasks, and leaves the state unchanged. */
  cancel(): void {
    if (this.waiting === 0) return;
    this.cancelCount += 1;
    this.core.stop();
  }

  /** Shows the maze that `next` returns, if it returns one. If `next` throws, nothing changes. */
  change(cause: "new" | "edit", next: (call: Call) => Source | null | Promise<Source | null>): Promise<void> {
    return this.enqueue(async (call) => {
      const source = await next(call);
      if (source) await this.show(source, cause);
    });
  }

  step(cause: "undo" | "redo"): Promise<void> {
    return this.enqueue(async () => {
      const source = this.timeline[cause === "undo" ? "past" : "future"].at(-1);
      if (source) await this.show(source, cause);
    });
  }

  /** Brings back the fallback maze, and forgets the one that stood in for it. */
  restoreFallback(): Promise<void> {
    return this.enqueue(async () => {
      const source = this.timeline.past.at(-1);
      if (!source) return;
      this.timeline = { ...this.timeline, present: null };
      await this.show(source, "undo");
      this.isFallback = true;
    });
  }

  /** Shows the maze in an address. If the address has no maze, shows `fallback`. */
  openAddress(hash: string, fallback: Source): Promise<void> {
    return this.enqueue(async () => {
      const { source, style } = readAddress(hash);
      const hasMaze = Object.keys(source).length > 0;
      await this.show(hasMaze ? source : fallback, "address", style);
      this.isFallback = !hasMaze;
    });
  }

  setStyle(changes: Partial<Style>): void {
    this.style = { ...this.style, ...changes };
    this.writeAddress(false);
    for (const listener of this.listeners) listener.styleChanged?.();
  }

  /** The game in progress. Each maze has its own game. */
  get game(): Game {
    return this.games.get(this.mazeAddress) ?? { walk: [this.maze.board?.start ?? 0], moves: [], seconds: 0 };
  }

  set game(game: Game) {
    this.games.delete(this.mazeAddress);
    this.games = new Map(latest([...this.games, [this.mazeAddress, game]], maxGames));
    saveSession("walks", [...this.games]);
    this.isFallback = false;
    for (const listener of this.listeners) listener.gameChanged?.();
  }

  private readonly call: Call = async (name, request, files) => {
    if (this.stopCountAtLoad !== this.core.stopCount && this.maze.board && name !== "generatorsFor") await this.load(this.maze.source);
    return this.core.call(name, request, files);
  };

  private async load(source: Source): Promise<Maze> {
    const cancelCount = this.cancelCount;
    const call: Call = (...args) => (cancelCount === this.cancelCount ? this.core.call(...args) : Promise.reject(new Cancelled()));
    const maze = await open(source, call, this.maze);
    this.stopCountAtLoad = this.core.stopCount;
    return maze;
  }

  private async show(source: Source, cause: Cause, style?: Style): Promise<void> {
    const before = this.maze;
    this.maze = await this.load(source);
    this.mazeAddress = hashOf(this.maze.source);
    this.isFallback = false;
    // A new maze is a new puzzle, so it does not arrive solved.
    this.style = style ?? { ...this.style, solution: this.style.solution && cause !== "new" };
    this.record(cause);
    // A series of edits is one step for the Back button, but each edit is a step for Undo.
    this.writeAddress(cause === "new" || (cause === "edit" && !isOwnWork(before.source)));
    for (const listener of this.listeners) listener.mazeChanged?.(cause, before);
  }

  /** Updates the history, so that Undo or Redo can bring back any maze that leaves the screen. */
  private record(cause: Cause): void {
    const { past, present, future } = this.timeline;
    const { source } = this.maze;
    const previous = present ? [present] : [];
    if (cause === "undo") this.timeline = { past: past.slice(0, -1), present: source, future: [...future, ...previous] };
    else if (cause === "redo") this.timeline = { past: [...past, ...previous], present: source, future: future.slice(0, -1) };
    else if (present && hashOf(present) === this.mazeAddress) return;
    else {
      // The mazes that were undone move into the Undo history. A new edit discards those that have no game.
      const undone = future.filter((other) => cause !== "edit" || this.games.has(hashOf(other))).reverse();
      this.timeline = { past: latest([...past, ...undone, ...previous], maxUndos), present: source, future: [] };
    }
    saveSession("timeline", this.timeline);
  }

  private writeAddress(addsHistoryEntry: boolean): void {
    this.addressBar.write(hashOf(this.maze.source, this.style), this.mazeAddress, addsHistoryEntry);
  }

  private addWaiting(count: number): void {
    this.waiting += count;
    for (const listener of this.listeners) listener.busyChanged?.(this.waiting > 0);
  }
}
