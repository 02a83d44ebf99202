// Starts the page, and connects the tabs, the store and the shared controls.

import { setBusy } from "./busy";
import { Cancelled, Core } from "./core/client";
import { byId, element, input, messageOf, on, onFiles, showError, showMessage, textArea } from "./dom";
import { listenForGestures } from "./gestures";
import { isTextField, listenForKeys } from "./keys";
import { Books } from "./modes/books";
import { Edit } from "./modes/edit";
import { fieldLabels, Make, sizeForScreen } from "./modes/make";
import { Play } from "./modes/play";
import { Share } from "./modes/share";
import { Solve } from "./modes/solve";
import { Watch } from "./modes/watch";
import { isFile } from "./state/address";
import { isPicture } from "./state/files";
import { loadSession, saveSession } from "./state/session";
import { Store } from "./state/store";
import { Tabs } from "./tabs";
import { MazeView } from "./view";

/** Asks what to do with a picture. Returns "solve", "shape", "hide", or "" if the visitor cancels. */
function askAboutPicture(): Promise<string> {
  const dialog = element("picture-choice", HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

function listenForFiles(tabs: Tabs, make: Make, solve: Solve, books: Books): void {
  const openFile = async (file: Blob): Promise<void> => {
    const use = isPicture(file) ? await askAboutPicture() : "solve";
    if (use === "") return;
    tabs.open(use === "solve" ? "solve" : "make");
    await (use === "solve" ? solve.load(file) : make.usePicture(file, use === "hide"));
  };
  const openTransfer = async (data: DataTransfer | null): Promise<void> => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    if (document.body.dataset.mode === "book") return books.openFiles(files);
    if (!files[0] && text !== "") textArea("pasted").value = text;
    if (files[0] ?? text) await openFile(files[0] ?? new Blob([text]));
  };
  onFiles("picture", ([file]) => openFile(file));
  on(document.body, "dragover", (event) => event.preventDefault());
  on(document.body, "drop", async (event) => {
    event.preventDefault();
    await openTransfer(event.dataTransfer);
  });
  on(document.body, "paste", async ({ target, clipboardData }) => {
    if (!isTextField(target) || clipboardData?.types.includes("text/plain") === false) await openTransfer(clipboardData);
  });
}

/** Sets up the controls that all the tabs share. */
function listenToCommonControls(view: MazeView): void {
  const { store } = view;
  for (const id of ["solution", "distances", "corridors"]) {
    on(input(id), "change", () => {
      store.setStyle({ look: input("corridors").checked ? "corridors" : "lines", solution: input("solution").checked, distances: input("distances").checked });
    });
  }
  on(byId("undo"), "click", () => store.step("undo"));
  on(byId("redo"), "click", () => store.step("redo"));
  on(byId("dismiss"), "click", () => showMessage(""));
  on(byId("cancel"), "click", () => view.cancel());
  const show = (): void => {
    input("solution").checked = store.style.solution;
    input("distances").checked = store.style.distances;
    input("corridors").checked = store.style.look === "corridors";
    element("undo", HTMLButtonElement).disabled = store.timeline.past.length === 0;
    byId("view").hidden = !store.maze.board;
    byId("redo").hidden = store.timeline.future.length === 0;
  };
  store.listen({ mazeChanged: show, styleChanged: show, busyChanged: (isBusy) => setBusy(store, isBusy) });
}

/** Saves and restores the fields that have `data-keep`, so that their text survives a reload. */
function persistFields(): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>("[data-keep]")];
  const typed = loadSession("typed") ?? {};
  for (const field of fields) field.value = typed[field.id] ?? field.value;
  const save = (): void => saveSession("typed", Object.fromEntries(fields.map(({ id, value }) => [id, value])));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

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
  const [make, solve, books] = [new Make(store, tables), new Solve(view), new Books(tables)];
  const modes = { make: {}, solve, watch: new Watch(view, tables), edit: new Edit(view), play: new Play(view), share: new Share(store), book: books };
  const tabs = new Tabs(view, modes, "make");
  store.listen({
    mazeChanged: (cause, before) => {
      const isReplaced = isFile(before.source) && !isFile(store.maze.source) && (cause === "new" || cause === "address");
      showMessage(isReplaced ? "Undo brings your own maze back." : "");
      tabs.open();
    },
  });
  listenToCommonControls(view);
  listenForGestures(view);
  listenForKeys(view);
  listenForFiles(tabs, make, solve, books);
  persistFields();
  tabs.open();
  addEventListener("popstate", () => {
    view.cancel();
    openAddress(store).catch(showError);
  });
  await openAddress(store);
  await make.gallery.draw();
}

start().catch(showError);
