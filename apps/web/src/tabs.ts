// Switches between the page's tabs.

import { on, part, tell } from "./dom";
import { recall, remember } from "./state/session";
import type { MazeView, Mode } from "./view";

export class Tabs {
  private current: string;
  private readonly names: string[];

  constructor(
    private readonly view: MazeView,
    private readonly modes: Record<string, Mode>,
    first: string,
  ) {
    this.names = Object.keys(modes);
    this.current = this.names.find((name) => name === recall("tab")) ?? first;
    this.names.forEach((name, i) => {
      on(part(`${name}-tab`), "click", () => {
        tell("");
        this.open(name);
      });
      on(part(`${name}-tab`), "keydown", ({ key }) => {
        const next = this.names.at((i + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % this.names.length);
        if (next === undefined || next === name) return;
        this.open(next);
        part(`${next}-tab`).focus();
      });
    });
  }

  /** Opens a tab. With no argument, it reopens the current tab. */
  open(chosen = this.current): void {
    const { view } = this;
    const { board, photo } = view.store.maze;
    view.mode.leave?.();
    for (const pane of view.panes) pane.overlay = () => undefined;
    const isShut = this.modes[chosen]?.needsCells === true && !board;
    for (const name of this.names) {
      part(`${name}-tab`).ariaSelected = String(name === chosen);
      part(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
      part(`${name}-panel`).hidden = name !== chosen || isShut;
    }
    part("no-cells").hidden = !isShut || !photo;
    if (chosen !== this.current) part("panels").scrollTop = 0;
    document.body.dataset.mode = this.current = chosen;
    remember("tab", chosen);
    view.mode = isShut ? {} : (this.modes[chosen] ?? {});
    view.redraw();
    view.mode.enter?.();
  }
}
