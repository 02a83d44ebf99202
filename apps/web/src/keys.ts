// Handles keyboard input.

import { byId, on } from "./dom";
import { zoom } from "./gestures";
import type { MazeView, Move } from "./view";

const moves: Record<string, Move | undefined> = {
  arrowup: [0, -1, 0],
  arrowdown: [0, 1, 0],
  arrowleft: [-1, 0, 0],
  arrowright: [1, 0, 0],
  q: [-1, -1, 0],
  e: [1, -1, 0],
  z: [-1, 1, 0],
  c: [1, 1, 0],
  pageup: [0, 0, 1],
  pagedown: [0, 0, -1],
};

const zooms: Record<string, number | undefined> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };

const matches = (target: EventTarget | null, selector: string): boolean => target instanceof Element && target.closest(selector) !== null;

export const isTextField = (target: EventTarget | null): boolean => matches(target, "textarea, input:not([type]), input[type=number]");

function actionFor(event: KeyboardEvent, view: MazeView): (() => void | Promise<void>) | undefined {
  const key = event.key.toLowerCase();
  if (isTextField(event.target) || event.altKey || matches(event.target, "dialog, [data-mode=books]")) return undefined;
  // The lesson hides the page's maze, so it has only its own keys.
  if (document.body.dataset.mode === "lesson") return matches(event.target, "input, [role=tab]") ? undefined : view.mode.key?.(event, undefined);
  if (event.ctrlKey || event.metaKey) {
    return key === "z" || key === "y" ? () => view.step(key === "z" && !event.shiftKey ? "undo" : "redo") : undefined;
  }
  if (matches(event.target, "select") || (key.startsWith("arrow") && matches(event.target, "[type=range], [type=radio], [role=tab]"))) return undefined;
  const [move, factor] = [moves[key], zooms[key]];
  if (factor !== undefined) return () => zoom(view, factor);
  const pan = (): void => view.moveCamera(...([0, 1].map((axis) => (80 * (move?.[axis] ?? 0)) / view.panes[0].matrix().a) as [number, number]));
  return view.mode.key?.(event, move) ?? (move && view.camera.zoom > 1 ? pan : undefined);
}

/** Sets up the keys. They work wherever the focus is, unless the focused control uses them itself. */
export function listenForKeys(view: MazeView): void {
  on(document.body, "keydown", async (event) => {
    const action = actionFor(event, view);
    if (action) event.preventDefault();
    await action?.();
  });

  // After someone uses a control with the pointer, the arrow keys should still act on the maze.
  let isByPointer = false;
  addEventListener("pointerdown", () => (isByPointer = true), true);
  addEventListener("keydown", () => (isByPointer = false), true);
  const refocusMaze = (selector: string) => (event: Event) => {
    if (isByPointer && matches(event.target, selector)) byId("pane").focus({ preventScroll: true });
  };
  addEventListener("click", refocusMaze("[role=tab], [type=radio]"));
  addEventListener("change", refocusMaze("select, [type=range]"));
}
