import { loadCore } from "./core";
import { element, on, part, tellError } from "./dom";
import { listenForGestures } from "./gestures";
import { Edit } from "./modes/edit";
import { Make } from "./modes/make";
import { Play } from "./modes/play";
import { Share } from "./modes/share";
import { Watch } from "./modes/watch";
import { type Mode, Studio } from "./studio";

function listenForTabs(studio: Studio, modes: Record<string, Mode>): (name: string) => void {
  const names = Object.keys(modes);
  const open = (chosen: string): void => {
    studio.mode.leave?.();
    for (const pane of studio.panes) pane.overlay = () => undefined;
    for (const name of names) {
      part(`${name}-tab`).ariaSelected = String(name === chosen);
      part(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
      part(`${name}-panel`).hidden = name !== chosen;
    }
    document.body.dataset.mode = chosen;
    studio.mode = modes[chosen] ?? {};
    studio.mode.enter?.();
    studio.redraw();
  };
  names.forEach((name, i) => {
    on(part(`${name}-tab`), "click", () => {
      open(name);
      if (studio.mode.key) part("pane").focus();
    });
    on(part(`${name}-tab`), "keydown", ({ key }) => {
      const next = names.at((i + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % names.length);
      if (next === undefined || next === name) return;
      open(next);
      part(`${next}-tab`).focus();
    });
  });
  return open;
}

/** A picture is a mask, and anything else is a maze. */
function listenForFiles(make: Make, edit: Edit, open: (tab: string) => void): void {
  const take = async (data: DataTransfer | null): Promise<void> => {
    const file = data?.files[0];
    if (file?.type.startsWith("image/")) return make.useMask(file);
    const text = data?.getData("text/plain") ?? "";
    if (!file && text === "") return;
    if (!file) element("pasted", HTMLTextAreaElement).value = text;
    await edit.load(file ?? new Blob([text]));
    open("edit");
  };
  on(document.body, "dragover", (event) => {
    event.preventDefault();
  });
  on(document.body, "drop", async (event) => {
    event.preventDefault();
    await take(event.dataTransfer);
  });
  on(document.body, "paste", async ({ target, clipboardData }) => {
    const isTyping = target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && ["text", "number"].includes(target.type));
    if (!isTyping) await take(clipboardData);
  });
}

async function start(): Promise<void> {
  const studio = new Studio(await loadCore());
  const tables = studio.core("tables", {});
  const make = new Make(studio, tables);
  const edit = new Edit(studio);
  const open = listenForTabs(studio, { make: {}, watch: new Watch(studio, tables), edit, play: new Play(studio), share: new Share(studio) });
  listenForGestures(studio);
  listenForFiles(make, edit, open);
  open("make");
  make.followAddress();
  addEventListener("hashchange", () => {
    make.followAddress();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    studio.redraw();
  });
}

start().catch(tellError);
