import { setBusy } from "../busy";
import type { Book, Calls, DisplayList, Files, Tables } from "../core/calls";
import { Core } from "../core/client";
import { area, capitalised, counted, download, input, offer, on, onFiles, part, select, tell } from "../dom";
import { drawingOf, toCanvas } from "../drawing";
import { titled } from "../names";
import { decodeArt } from "../pictures";
import { bytesOf, isPicture } from "../state/files";
import type { Mode } from "../view";

/** Set by books.js. */
declare const bookWorkerSource: string;

const labels = { title: "Title", count: "Mazes", difficulty: "Difficulty", page: "Paper", shape: "Shape", "per-page": "On a page" };
const planTitles: Record<string, string | undefined> = { kids: "A book for children", adults: "A book for adults", class: "Sheets for a class" };
const fontFamily = "Hedgerow book";
const previewPixels = 900;

const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Loads a classic script, which is the only kind that a page opened from disk can load. */
function loadScript(name: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${name} could not be loaded; check the connection, or that it lies beside this page`));
    document.head.append(Object.assign(document.createElement("script"), { src: name, onload, onerror }));
  });
}

/** The Worksheets tab. The core lays out worksheets and books in a separate worker. */
export class Books implements Mode {
  private core: Core | null = null;
  private book: Book | null = null;
  private hasFonts = false;
  /** The files that a plan may name, and any class list that was given as a file. */
  private readonly files: Files = {};
  private classList: Uint8Array | null = null;
  private readonly previews = new Map<Element, DisplayList>();
  /** Paints only the visible pages, because all the pages of a long book would not fit in memory. */
  private readonly inSight = new IntersectionObserver((entries) => entries.forEach((entry) => this.paint(entry)), { root: part("pages"), rootMargin: "100%" });

  constructor(private readonly tables: Tables) {
    offer(select("book-difficulty"), titled(tables.choices.difficulty));
    offer(select("book-shape"), titled(tables.choices.shape));
    offer(select("example"), Object.keys(tables.plans).map((name) => [name, planTitles[name] ?? name]));
    select("book-difficulty").value = "medium";
    select("example").value = "kids";
    select("paper").value = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
    area("plan").value = tables.plans.kids ?? "";

    on(select("book-kind"), "change", () => this.enter());
    on(select("example"), "change", () => this.useExample());
    on(area("names"), "input", () => void (this.classList = null));
    for (const id of ["names-file", "plan-files"]) onFiles(id, (files) => this.take(files));
    // The downloads match the pages on the screen, so withdraw them when the form changes.
    on(part("book-form"), "input", () => this.offerDownloads(null));
    on(part("make-book"), "click", () => this.make());
    on(part("cancel"), "click", () => this.core?.stop());
    ["book", "cover"].forEach((name, i) => {
      on(part(`save-${name}`), "click", () => {
        const { title = "", parts = [] } = this.book ?? {};
        if (parts[i]) download(`${title.trim() || "Mazes"}${i === 0 ? "" : " cover"}.pdf`, parts[i].pdf);
      });
    });
  }

  enter(): void {
    for (const field of part("book-panel").querySelectorAll<HTMLElement>("[data-for]")) {
      field.hidden = !field.dataset.for?.split(" ").includes(select("book-kind").value);
    }
  }

  /** Accepts a plan together with the files that it names, or else a class list. */
  async take(files: File[]): Promise<void> {
    if (files.some(({ name }) => name.endsWith(".toml"))) select("book-kind").value = "plan";
    for (const file of files) {
      if (file.name.endsWith(".toml")) {
        area("plan").value = await file.text();
      } else if (select("book-kind").value === "plan") {
        this.files[file.name] = isPicture(file) ? await decodeArt(file) : await bytesOf(file);
      } else {
        select("book-kind").value = "names";
        area("names").value = await file.text();
        // Keep the bytes, because the core understands more encodings than the text box does.
        this.classList = await bytesOf(file);
      }
    }
    part("plan-file-names").textContent = Object.keys(this.files).join(", ");
    this.offerDownloads(null);
    this.enter();
  }

  private useExample(): void {
    const isOwn = !Object.values(this.tables.plans).includes(area("plan").value);
    if (!isOwn || confirm("Replace your own plan with this example?")) area("plan").value = this.tables.plans[select("example").value] ?? "";
  }

  private request(): [Calls["book"][0], Files] {
    const kind = select("book-kind").value;
    if (kind === "plan") return [{ plan: "the plan", options: {}, cover: input("with-cover").checked }, { ...this.files, "the plan": encoded(area("plan").value) }];
    const options = { worksheet: true, title: input("book-title").value, page: select("paper").value, difficulty: select("book-difficulty").value, shape: select("book-shape").value };
    if (kind === "names") return [{ options: { ...options, names: "the class list" } }, { "the class list": this.classList ?? encoded(area("names").value) }];
    return [{ options: { ...options, algorithm: "puzzle", count: input("book-count").value, "per-page": select("per-page").value } }, {}];
  }

  private async make(): Promise<void> {
    tell("");
    const job = {};
    setBusy(job, true);
    try {
      if (!this.core) await loadScript("books.js");
      const core = (this.core ??= new Core(labels, bookWorkerSource));
      core.stop();
      const stops = core.stops;
      // Stop the worker after each book, to free its memory.
      await this.show(await core.call("book", ...this.request()).finally(() => stops === core.stops && core.stop()));
    } finally {
      setBusy(job, false);
    }
  }

  private async show(book: Book): Promise<void> {
    for (const [name, bytes] of this.hasFonts ? [] : Object.entries(book.fonts)) {
      document.fonts.add(await new FontFace(fontFamily, bytes, { weight: name === "bold" ? "bold" : "normal" }).load());
    }
    this.hasFonts = true;
    this.inSight.disconnect();
    this.previews.clear();
    book.parts.forEach(({ pages }, i) => {
      pages.forEach((page, number) => {
        const canvas = Object.assign(document.createElement("canvas"), { role: "img", ariaLabel: i === 0 ? `Page ${number + 1}` : "The cover" });
        canvas.style.aspectRatio = `${page.width} / ${page.height}`;
        this.previews.set(canvas, page);
        this.inSight.observe(canvas);
      });
    });
    part("pages").replaceChildren(...this.previews.keys());
    part("pages").scrollTop = 0;
    part("book-warnings").textContent = book.warnings.map(capitalised).join(". ");
    this.offerDownloads(book);
  }

  private offerDownloads(book: Book | null): void {
    this.book = book;
    part("save-book").hidden = !book;
    part("save-book").textContent = `Download PDF (${counted(book?.parts[0]?.pages.length ?? 0, "page")})`;
    part("save-cover").hidden = !book?.parts[1];
    part("pages").classList.toggle("outdated", !book);
  }

  private paint({ target, isIntersecting }: IntersectionObserverEntry): void {
    const page = this.previews.get(target);
    if (!page || !(target instanceof HTMLCanvasElement)) return;
    if (isIntersecting) toCanvas(drawingOf(page, `"${fontFamily}"`), previewPixels / page.width, page.background ?? "#fff", target);
    else target.width = target.height = 1;
  }
}
