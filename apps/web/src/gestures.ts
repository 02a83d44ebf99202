// Turns mouse and touch input into taps, drags, panning and zooming.

import { byId, on, showMessage } from "./dom";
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

const distanceBetween = (a: Pointer, b: Pointer): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Zooms around `anchor`, or around the middle of the pane if no point is given. */
export function zoom(view: MazeView, factor: number, pane = view.panes[0], anchor?: Pointer): void {
  const before = anchor && pane.placeOf(anchor);
  view.camera.zoom = Math.min(view.camera.zoom * factor, 100);
  const after = anchor && pane.placeOf(anchor);
  if (view.camera.zoom <= 1) view.fit();
  else view.moveCamera(before && after ? before.x - after.x : 0, before && after ? before.y - after.y : 0);
}

function listenForPointers(view: MazeView, pane: Pane): void {
  const activePointers = new Map<number, Pointer>();
  /** The current press, while exactly one finger or the main mouse button is down. */
  let press: { downEvent: PointerEvent; travel: number } | null = null;

  on(pane.box, "pointerdown", async (event) => {
    pane.box.setPointerCapture(event.pointerId);
    activePointers.set(event.pointerId, event);
    const first = press;
    press = activePointers.size === 1 && event.button === 0 ? { downEvent: event, travel: 0 } : null;
    showMessage("");
    if (press) view.mode.press?.(pane.placeOf(event));
    else if (first) await (event.timeStamp - first.downEvent.timeStamp < pinchDelayMs || first.travel < pinchTravel ? view.mode.cancel?.() : view.mode.release?.());
  });
  on(pane.box, "pointermove", async (event) => {
    const last = activePointers.get(event.pointerId);
    if (!last) return;
    activePointers.set(event.pointerId, event);
    if (press) press.travel = Math.max(press.travel, distanceBetween(press.downEvent, event));
    if (press && view.mode.takesDrags) return press.travel > tapSlop ? view.mode.drag?.(pane.placeOf(event)) : undefined;
    const other = [...activePointers.values()].find((pointer) => pointer !== event);
    if (other) zoom(view, Math.max(distanceBetween(event, other), 1) / Math.max(distanceBetween(last, other), 1), pane, other);
    const [from, to] = [pane.placeOf(last), pane.placeOf(event)];
    if (view.camera.zoom > 1) view.moveCamera((from.x - to.x) / activePointers.size, (from.y - to.y) / activePointers.size);
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    on(pane.box, name, async (event) => {
      activePointers.delete(event.pointerId);
      const ended = press;
      press = null;
      if (!ended) return;
      if (name === "pointercancel") await view.mode.cancel?.();
      else await (ended.travel > tapSlop ? view.mode.release?.() : view.mode.tap?.(pane.placeOf(ended.downEvent)));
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
  on(byId("zoom-in"), "click", () => zoom(view, 1.5));
  on(byId("zoom-out"), "click", () => zoom(view, 1 / 1.5));
  on(byId("fit"), "click", () => view.fit());
}
