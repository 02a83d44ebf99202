// Turns mouse and touch input into taps, drags, panning and zooming.

import { on, part, tell } from "./dom";
import type { Pane } from "./pane";
import type { MazeView } from "./view";

/** The farthest that a pointer may move and still count as a tap, in CSS pixels. */
const tapSlop = 7;
/** If a second finger lands within this time or this distance of travel, the whole touch counts as a pinch. */
const pinchDelayMs = 400;
const pinchTravel = 40;

interface Pointer {
  clientX: number;
  clientY: number;
}

const gap = (a: Pointer, b: Pointer): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Zooms about the point `about`, or about the middle of the pane if no point is given. */
export function zoom(view: MazeView, factor: number, pane = view.panes[0], about?: Pointer): void {
  const before = about && pane.placeOf(about);
  view.camera.zoom = Math.min(view.camera.zoom * factor, 100);
  const after = about && pane.placeOf(about);
  if (view.camera.zoom <= 1) view.fit();
  else view.moveCamera(before && after ? before.x - after.x : 0, before && after ? before.y - after.y : 0);
}

function listenForPointers(view: MazeView, pane: Pane): void {
  const held = new Map<number, Pointer>();
  /** The current press, while exactly one finger or the main mouse button is down. */
  let press: { began: PointerEvent; travel: number } | null = null;

  on(pane.box, "pointerdown", async (event) => {
    pane.box.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    const first = press;
    press = held.size === 1 && event.button === 0 ? { began: event, travel: 0 } : null;
    tell("");
    if (press) view.mode.press?.(pane.placeOf(event));
    else if (first) await (event.timeStamp - first.began.timeStamp < pinchDelayMs || first.travel < pinchTravel ? view.mode.cancel?.() : view.mode.release?.());
  });
  on(pane.box, "pointermove", async (event) => {
    const last = held.get(event.pointerId);
    if (!last) return;
    held.set(event.pointerId, event);
    if (press) press.travel = Math.max(press.travel, gap(press.began, event));
    if (press && view.mode.drag) return press.travel > tapSlop ? view.mode.drag(pane.placeOf(event)) : undefined;
    const other = [...held.values()].find((pointer) => pointer !== event);
    if (other) zoom(view, Math.max(gap(event, other), 1) / Math.max(gap(last, other), 1), pane, other);
    const [from, to] = [pane.placeOf(last), pane.placeOf(event)];
    if (view.camera.zoom > 1) view.moveCamera((from.x - to.x) / held.size, (from.y - to.y) / held.size);
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    on(pane.box, name, async (event) => {
      held.delete(event.pointerId);
      const ended = press;
      press = null;
      if (!ended) return;
      if (name === "pointercancel") await view.mode.cancel?.();
      else await (ended.travel > tapSlop ? view.mode.release?.() : view.mode.tap?.(pane.placeOf(ended.began)));
    });
  }
  on(pane.box, "contextmenu", (event) => event.preventDefault());
  on(pane.box, "wheel", (event) => {
    event.preventDefault();
    zoom(view, Math.exp(-event.deltaY / 400), pane, event);
  });
}

/** Sets up zooming and panning by wheel, drag, pinch and button. A mode that handles drags takes priority. */
export function listenForGestures(view: MazeView): void {
  for (const pane of view.panes) listenForPointers(view, pane);
  on(part("zoom-in"), "click", () => zoom(view, 1.5));
  on(part("zoom-out"), "click", () => zoom(view, 1 / 1.5));
  on(part("fit"), "click", () => view.fit());
}
