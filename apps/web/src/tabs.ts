// Switches between the page's tabs.

import { byId, on, showMessage } from "./dom";
import { loadSession, saveSession } from "./state/session";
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
    this.current = this.names.find((name) => name === loadSession("tab")) ?? first;
    this.names.forEach((name, i) => {
      on(byId(`${name}-tab`), "click", () => {
        showMessage("");
        this.open(name);
      });
      on(byId(`${name}-tab`), "keydown", ({ key }) => {
        const next = this.names.at((i + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % this.names.length);
        if (next === undefined || next === name) return;
        this.open(next);
        byId(`${next}-tab`).focus();
      });
    });
  }

  /** Opens a tab. With no argument, it reopens the current tab. */
  open(chosen = this.current): void {
    const { view } = this;
    const { board, photo } = view.store.maze;
    view.mode.leave?.();
    for (const pane of view.panes) pane.overlay = () => undefined;
    const isUnavailable = this.modes[chosen]?.needsCells === true && !board;
    for (const name of this.names) {
      byId(`${name}-tab`).ariaSelected = String(name === chosen);
      byId(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
      byId(`${name}-panel`).hidden = name !== chosen || isUnavailable;
    }
    byId("no-cells").hidden = !isUnavailable || !photo;
    if (chosen !== this.current) byId("panels").scrollTop = 0;
    document.body.dataset.mode = this.current = chosen;
    saveSession("tab", chosen);
    view.mode = isUnavailable ? {} : (this.modes[chosen] ?? {});
    view.redraw();
    view.mode.enter?.();
  }
}
