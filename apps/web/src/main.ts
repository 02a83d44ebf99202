// Starts the page, and connects the tabs, the store and the shared controls.

import { Cancelled, Core } from "./core/client";
import { byId, messageOf, on, showError, showMessage } from "./dom";
import { trackFields } from "./fields";
import { listenForGestures } from "./gestures";
import { listenForKeys } from "./keys";
import { Lesson } from "./lesson/lesson";
import { Books } from "./modes/books/books";
import { Edit } from "./modes/edit";
import { fieldLabels, Make, sizeForScreen } from "./modes/make";
import { Play } from "./modes/play";
import { Race } from "./modes/race";
import { listenForSharing } from "./modes/share";
import { Solve } from "./modes/solve";
import { isOwnWork } from "./state/address";
import { Store } from "./state/store";
import { Tabs } from "./tabs";
import { listenToToolbar } from "./toolbar";
import { listenForTransfers } from "./transfers";
import { MazeView } from "./view";

/** Shows the maze in the address. If the address is invalid, shows an error and keeps some maze on the page. */
async function openAddress(store: Store): Promise<void> {
  const { hash } = location;
  const fallback = { size: sizeForScreen() };
  try {
    await store.openAddress(hash, fallback);
  } catch (error) {
    if (hash !== location.hash) return;
    if (!store.maze.board && !store.maze.photo) await store.openAddress("", fallback);
    history.replaceState(null, "", hash);
    showMessage(error instanceof Cancelled ? "stopped; reload the page to make the maze in this address" : `could not open the maze in this address: ${messageOf(error)}`, true);
  }
}

async function start(): Promise<void> {
  const labels = { ...fieldLabels(), wall: "Walls", index: "Maze number" };
  const store = new Store(new Core(labels));
  const view = new MazeView(store);
  const tables = await store.enqueue((call) => call("tables", {}));
  const [make, solve, books] = [new Make(store, tables), new Solve(view), new Books(store, tables)];
  const lesson = new Lesson(store, (mode) => tabs.open(mode));
  const tabs = new Tabs(view, { make: {}, edit: new Edit(view), play: new Play(view), solve, lesson, race: new Race(view, tables), books });
  store.listen({
    mazeChanged: (cause, before) => {
      const isReplaced = isOwnWork(before.source) && !isOwnWork(store.maze.source) && (cause === "new" || cause === "address");
      showMessage(isReplaced ? "Undo brings your own maze back." : "");
      tabs.open();
    },
  });
  on(byId("play-photo"), "click", () => tabs.open("play"));
  listenToToolbar(view, tabs);
  listenForSharing(store);
  listenForGestures(view);
  listenForKeys(view);
  listenForTransfers(tabs, make, solve, books);
  trackFields();
  tabs.open();
  addEventListener("popstate", () => {
    view.cancel();
    openAddress(store).catch(showError);
  });
  await openAddress(store);
}

start().catch(showError);
