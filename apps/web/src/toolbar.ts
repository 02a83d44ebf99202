// The controls beside the maze, which the tabs share.

import { setBusy } from "./busy";
import { byId, element, input, on, showMessage } from "./dom";
import type { Tabs } from "./tabs";
import type { MazeView } from "./view";

const buttonById = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);

function showState({ store, mode }: MazeView, tabs: Tabs): void {
  const { maze, style, timeline } = store;
  buttonById("undo").disabled = !(mode.canUndo ?? timeline.past.length > 0);
  buttonById("redo").hidden = mode.undo !== undefined || timeline.future.length === 0;
  buttonById("solution").disabled = !maze.board || mode.showsSolution !== undefined;
  buttonById("solution").ariaPressed = String(mode.showsSolution ?? style.solution);
  buttonById("edit").ariaPressed = String(tabs.current === "edit");
  for (const id of ["edit", "open-share"]) buttonById(id).disabled = !maze.board;
  input("distances").checked = style.distances;
  input("corridors").checked = style.look === "corridors";
}

export function listenToToolbar(view: MazeView, tabs: Tabs): void {
  const { store } = view;
  for (const id of ["distances", "corridors"]) {
    on(input(id), "change", () => store.setStyle({ look: input("corridors").checked ? "corridors" : "lines", distances: input("distances").checked }));
  }
  on(byId("solution"), "click", () => store.setStyle({ solution: !store.style.solution }));
  on(byId("undo"), "click", () => view.step("undo"));
  on(byId("redo"), "click", () => view.step("redo"));
  for (const id of ["edit", "done"]) on(byId(id), "click", () => tabs.toggleEditing());
  on(byId("dismiss"), "click", () => showMessage(""));
  on(byId("cancel"), "click", () => view.cancel());

  const show = (): void => showState(view, tabs);
  tabs.onOpen = show;
  store.listen({ styleChanged: show, gameChanged: show, busyChanged: (isBusy) => setBusy(store, isBusy) });
}
