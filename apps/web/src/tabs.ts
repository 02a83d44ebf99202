// Switches between the page's modes. Each mode belongs to one tab.

import { byId, on, showMessage, showOnly } from "./dom";
import { loadSession, saveSession } from "./state/session";
import type { MazeView, Mode } from "./view";

const tabOfMode = { make: "make", edit: "make", play: "play", solve: "solve", lesson: "learn", race: "learn", books: "books" } as const;
const tabNames = [...new Set(Object.values(tabOfMode))];

export type ModeName = keyof typeof tabOfMode;

export class Tabs {
  current: ModeName = "make";
  onOpen: () => void = () => undefined;
  private beforeEditing: ModeName = "make";
  private lastOfLearn: ModeName = "lesson";

  constructor(
    private readonly view: MazeView,
    private readonly modes: Record<ModeName, Mode>,
  ) {
    const stored = loadSession("mode") ?? "";
    if (stored in tabOfMode) this.current = stored as ModeName;
    const openTab = (tab: (typeof tabNames)[number]): void => this.open(tab === "learn" ? this.lastOfLearn : tab);
    tabNames.forEach((name, i) => {
      on(byId(`${name}-tab`), "click", () => {
        showMessage("");
        openTab(name);
      });
      on(byId(`${name}-tab`), "keydown", ({ key }) => {
        const next = tabNames.at((i + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % tabNames.length);
        if (next === undefined || next === name) return;
        openTab(next);
        byId(`${next}-tab`).focus();
      });
    });
  }

  toggleEditing(): void {
    if (this.current === "edit") return this.open(this.beforeEditing);
    this.beforeEditing = this.current;
    this.open("edit");
  }

  /** Opens a mode. With no argument, it reopens the current mode. */
  open(chosen = this.current): void {
    const { view } = this;
    const { board, photo } = view.store.maze;
    view.mode.leave?.(chosen);
    for (const pane of view.panes) pane.overlay = () => undefined;
    const isUnavailable = this.modes[chosen].needsCells === true && !board;
    for (const name of tabNames) {
      byId(`${name}-tab`).ariaSelected = String(name === tabOfMode[chosen]);
      byId(`${name}-tab`).tabIndex = name === tabOfMode[chosen] ? 0 : -1;
    }
    showOnly("data-modes", chosen);
    if (isUnavailable) byId(chosen === "race" ? "race" : `${chosen}-panel`).hidden = true;
    byId("no-cells").hidden = !isUnavailable || !photo;
    if (chosen !== this.current) byId("panels").scrollTop = 0;
    if (tabOfMode[chosen] === "learn") this.lastOfLearn = chosen;
    document.body.dataset.mode = this.current = chosen;
    saveSession("mode", chosen);
    view.mode = isUnavailable ? {} : this.modes[chosen];
    view.redraw();
    view.mode.enter?.();
    this.onOpen();
  }
}
