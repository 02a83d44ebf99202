// The Books tab. Its form writes a plan, and the core makes the pages of that plan.

import type { Book, Files, Tables } from "../../core/calls";
import { CoreError } from "../../core/client";
import { byId, capitalised, counted, download, element, input, on, onFiles, select, setOptions, showMessage, showOnly, textArea } from "../../dom";
import { withTitles } from "../../names";
import { decodeArt } from "../../pictures";
import { bytesOf, isPicture } from "../../state/files";
import { loadSession, saveSession } from "../../state/session";
import type { Store } from "../../state/store";
import type { Mode } from "../../view";
import { ages, classListFile, planFor } from "./plans";
import { Preview } from "./preview";
import { BookMaker, planName } from "./maker";
import { textOf } from "./text_files";
import { themes } from "./themes";

const planTitles: Record<string, string | undefined> = { kids: "A book for children", adults: "A book for adults", class: "Sheets for a class" };

const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);
const newSeed = (): number => Math.floor(Math.random() * 1e6);
const asChoices = (table: object): [string, string][] => Object.keys(table).map((name) => [name, name]);

/** Selects a line of a text area, and scrolls to it. The first line is 1. */
function selectLine(field: HTMLTextAreaElement, number: number): void {
  const lines = field.value.split("\n");
  const line = lines[number - 1];
  if (line === undefined) return;
  const end = lines.slice(0, number).join("\n").length;
  field.focus();
  field.setSelectionRange(end - line.length, end);
  field.scrollTo(0, ((number - 2) / lines.length) * field.scrollHeight);
}

export class Books implements Mode {
  private readonly maker = new BookMaker();
  private readonly pages = new Preview();
  /** The book on the screen, for as long as it matches the form. */
  private book: Book | null = null;
  private seed = loadSession("bookSeed") ?? newSeed();
  /** The files that a plan may name. */
  private readonly files: Files = {};
  /** Texts that the page put in a field, and that can therefore be replaced without asking. */
  private readonly replaceable: Set<string>;

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
  ) {
    this.replaceable = new Set(["", ...Object.values(tables.plans)]);
    setOptions(select("book-difficulty"), withTitles(tables.choices.difficulty));
    setOptions(select("book-shape"), withTitles(tables.choices.shape));
    setOptions(select("book-age"), asChoices(ages));
    setOptions(select("book-theme"), asChoices(themes));
    setOptions(select("example"), [["", "Choose an example…"], ...Object.keys(tables.plans).map((name): [string, string] => [name, planTitles[name] ?? name])]);
    select("book-difficulty").value = "medium";
    select("book-age").value = "5 to 6";
    select("paper").value = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
    textArea("plan").value = tables.plans.kids ?? "";

    on(byId("book-form"), "submit", (event) => event.preventDefault());
    on(byId("book-form"), "input", ({ target }) => {
      // Other sums in the same maze would have the same answer.
      if (target instanceof Element && target.id.startsWith("sum-")) this.seed = newSeed();
      // A file or an example changes the form only if it is accepted.
      if (!(target instanceof Element && target.matches("[type=file], #example"))) this.formChanged();
    });
    on(select("book-kind"), "change", () => this.enter());
    on(select("example"), "change", () => {
      this.fill("plan", tables.plans[select("example").value] ?? textArea("plan").value);
      select("example").value = "";
    });
    for (const id of ["names-file", "plan-files"]) onFiles(id, (files) => this.openFiles(files));
    on(byId("edit-plan"), "click", () => void (this.isFormValid() && this.fill("plan", this.plan)));
    on(byId("save-plan"), "click", () => download("plan.toml", new Blob([this.plan])));
    on(byId("make-book"), "click", () => this.make());
    on(byId("cancel"), "click", () => this.maker.stop());
    ["book", "cover"].forEach((name, i) => {
      on(byId(`save-${name}`), "click", () => {
        const { title = "", parts = [] } = this.book ?? {};
        if (parts[i]) download(`${title.trim() || "Mazes"}${i === 0 ? "" : " cover"}.pdf`, parts[i].pdf);
      });
    });
  }

  /** Shows the fields and the choices that suit the kind of book. */
  enter(): void {
    const { kind } = this;
    showOnly("data-for", kind);
    setOptions(select("book-shape"), withTitles(kind === "names" ? this.tables.inOutlines : this.tables.choices.shape));
    setOptions(select("book-theme"), asChoices(themes).filter(([name]) => kind !== "pictures" || themes[name]?.length));
  }

  /** Accepts a plan together with the files that it names, or else a class list. A refused file changes nothing. */
  async openFiles(files: File[]): Promise<void> {
    const plan = files.find(({ name }) => name.endsWith(".toml"));
    if (!plan && this.kind !== "plan") return files[0] && this.openClassList(files[0]);
    const added: Files = {};
    let text = textArea("plan").value;
    for (const file of files) {
      if (isPicture(file) || /\.p[bgp]m$/i.test(file.name)) {
        added[file.name] = isPicture(file) ? await decodeArt(file) : await bytesOf(file);
        continue;
      }
      const content = await textOf(file);
      if (content === null) return;
      if (file === plan) text = content;
      else added[file.name] = encoded(content);
    }
    if (files.length === 0 || !this.fill("plan", text)) return;
    byId("plan-file-names").textContent = Object.keys(Object.assign(this.files, added)).join(", ");
  }

  private get kind(): string {
    return select("book-kind").value;
  }

  private get plan(): string {
    const { kind, seed } = this;
    if (kind === "plan") return textArea("plan").value;
    saveSession("bookSeed", seed);
    return planFor({
      kind,
      seed,
      title: input("book-title").value,
      age: select("book-age").value,
      count: input(kind === "book" ? "book-count" : "sheet-count").valueAsNumber,
      theme: select("book-theme").value,
      difficulty: select("book-difficulty").value,
      shape: select("book-shape").value,
      perPage: Number(select("per-page").value),
      sums: `${input("sum-number").valueAsNumber}${select("sum-kind").value}`,
      paper: select("paper").value,
    });
  }

  private async openClassList(file: File): Promise<void> {
    if (isPicture(file)) throw new Error(`${file.name} is a picture, and not a list of names; to make a maze from it, open it in the Make tab`);
    const text = await textOf(file);
    if (text === null) return;
    await this.checkClassList(text, file.name);
    this.fill("names", text);
  }

  private async checkClassList(text: string, name: string): Promise<void> {
    try {
      await this.store.enqueue((call) => call("checkClassList", { text }));
    } catch (error) {
      throw error instanceof CoreError ? new Error(`${name}: ${error.message}`) : error;
    }
  }

  /** Puts text in the class list or the plan, and shows that field. It asks before it replaces what the visitor typed. */
  private fill(id: "names" | "plan", text: string): boolean {
    const field = textArea(id);
    const isSafe = this.replaceable.has(field.value) || field.value === text;
    if (!isSafe && !confirm(`Replace the ${id === "plan" ? "plan" : "class list"} that you typed?`)) return false;
    if (field.value !== text) {
      field.value = text;
      // The field changes the line ends, so its own text is the one to remember.
      this.replaceable.add(field.value);
    }
    select("book-kind").value = id;
    this.enter();
    showMessage("");
    this.formChanged();
    return true;
  }

  /** The downloads match the form, so a change withdraws them, and stops any book that is being made. */
  private formChanged(): void {
    if (this.maker.isBusy) showMessage("you changed the form, so the old pages were stopped. Press “Make the pages” when you are ready.");
    this.maker.stop();
    this.showDownloads(null);
  }

  private isFormValid(): boolean {
    const fields = element("book-form", HTMLFormElement).querySelectorAll("input");
    return [...fields].every((field) => field.closest("[hidden]") !== null || field.reportValidity());
  }

  /** Someone who used the form has not seen its plan, so a message for them does not speak of the plan's lines or keys. */
  private worded(message: string): string {
    if (this.kind === "plan") return message.replace(/No such file or directory.*/, "the page does not have this file; add it with “Open a plan, or its pictures and lists”");
    const labels: Record<string, string | undefined> = { "`page`": "Paper", "`per-page`": "On a page", "`count`": "Number of mazes", "`difficulty`": "Difficulty", "`title`": "Title" };
    return message.replace(new RegExp(`^(${planName}: |line \\d+: |warning: )+`), "").replace(/`([^`]*)`/g, (key, name: string) => `“${labels[key] ?? name}”`);
  }

  private async make(): Promise<void> {
    if (!byId("encodings").hidden) throw new Error("first choose which spelling of the file is right");
    if (!this.isFormValid()) return;
    showMessage("");
    const { kind } = this;
    if (kind === "names") await this.checkClassList(textArea("names").value, "the class list");
    if (this.book) this.seed = newSeed();
    this.showDownloads(null);
    const classList = textArea("names").value === "" ? {} : { [classListFile]: encoded(textArea("names").value) };
    const files = kind === "plan" ? { ...classList, ...this.files } : kind === "names" ? classList : {};
    const hasCover = input("with-cover").checked && input("with-cover").closest("[hidden]") === null;
    try {
      const book = await this.maker.make(this.plan, files as Files, hasCover, (made) => this.pages.loadFonts(made));
      this.pages.show(book);
      this.showDownloads(book);
    } catch (error) {
      if (!(error instanceof CoreError)) throw error;
      if (kind === "plan") selectLine(textArea("plan"), Number(/line (\d+)/.exec(error.message)?.[1]));
      throw new Error(this.worded(error.message), { cause: error });
    }
  }

  private showDownloads(book: Book | null): void {
    this.book = book;
    byId("save-book").hidden = !book;
    byId("save-book").textContent = `Download PDF (${counted(book?.parts[0]?.pages.length ?? 0, "page")})`;
    byId("save-cover").hidden = !book?.parts[1];
    byId("make-book").textContent = book && this.kind !== "plan" ? "Other mazes" : "Make the pages";
    byId("book-warnings").textContent = (book?.warnings ?? []).map((warning) => `${capitalised(this.worded(warning))}.`).join(" ");
    if (book?.warnings.length) byId("book-warnings").scrollIntoView({ block: "center" });
    byId("pages").classList.toggle("outdated", !book);
  }
}
