// Keeps the browser's address and its history in step with the page.

/** Safari throws after 100 changes in 10 seconds. These limits allow at most 70. */
const maxBurst = 30;
const changesPerSecond = 4;

/** What each entry of the history records: its maze, and the maze that Back leads to. */
interface Entry {
  maze: string;
  previous: string | undefined;
}

export class AddressBar {
  private pending: { hash: string; maze: string; isNewEntry: boolean } | null = null;
  private lastMaze: string | undefined;
  private allowance = maxBurst;
  private allowanceTime = performance.now();
  private timer = 0;

  constructor() {
    addEventListener("popstate", () => (this.pending = null));
  }

  /** Shows an address. `maze` identifies its maze, however that is shown. Very rapid changes are merged. */
  write(hash: string, maze: string, isNewEntry: boolean): void {
    this.pending = { hash, maze, isNewEntry: isNewEntry || this.pending?.isNewEntry === true };
    this.flush();
  }

  private flush(): void {
    const now = performance.now();
    this.allowance = Math.min(this.allowance + ((now - this.allowanceTime) / 1000) * changesPerSecond, maxBurst);
    this.allowanceTime = now;
    clearTimeout(this.timer);
    if (!this.pending) return;
    if (this.allowance < 1) {
      this.timer = window.setTimeout(() => this.flush(), 1000 / changesPerSecond);
      return;
    }
    this.allowance -= 1;
    const { hash, maze, isNewEntry } = this.pending;
    const entry = history.state as Entry | null;
    // Two entries in a row never have the same maze, because Back would then seem to do nothing.
    if (entry?.maze !== maze && (isNewEntry || entry?.previous === maze)) history.pushState({ maze, previous: entry?.maze } satisfies Entry, "", hash);
    else history.replaceState({ maze, previous: entry ? entry.previous : this.lastMaze } satisfies Entry, "", hash);
    this.lastMaze = maze;
    this.pending = null;
  }
}
