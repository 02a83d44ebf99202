// Handles the files and text that are dropped or pasted onto the page.

import { byId, element, on, onFiles } from "./dom";
import { isTextField } from "./keys";
import type { Books } from "./modes/books/books";
import type { Make } from "./modes/make";
import type { Solve } from "./modes/solve";
import { isPicture } from "./state/files";
import type { Tabs } from "./tabs";

/** Asks what to do with a picture. Returns "solve", "shape", "hide", or "" if the visitor cancels. */
function askAboutPicture(likeliest: "solve" | "shape"): Promise<string> {
  const dialog = element("picture-choice", HTMLDialogElement);
  const [first, last] = [byId(`choose-${likeliest}`), byId(likeliest === "solve" ? "choose-shape" : "choose-solve")];
  byId("picture-question").after(Object.assign(first, { className: "primary" }));
  byId("choose-nothing").before(Object.assign(last, { className: "" }));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

export function listenForTransfers(tabs: Tabs, make: Make, solve: Solve, books: Books): void {
  // The tab changes only if the file is accepted, or if the visitor has to choose how to read it.
  const openFile = async (file: Blob): Promise<void> => {
    const use = isPicture(file) ? await askAboutPicture(tabs.current === "make" ? "shape" : "solve") : "solve";
    if (use === "") return;
    try {
      await (use === "solve" ? solve.load(file) : make.usePicture(file, use === "hide"));
      tabs.open(use === "solve" ? "solve" : "make");
    } catch (error) {
      if (solve.hasRemedyFor(error)) tabs.open("solve");
      throw error;
    }
  };
  const openTransfer = async (data: DataTransfer | null): Promise<void> => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    if (tabs.current === "books") await books.openFiles(files);
    else if (files[0] ?? text) await openFile(files[0] ?? new Blob([text]));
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
