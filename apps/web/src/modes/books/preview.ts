// Shows the pages of a book.

import type { Book, DisplayList } from "../../core/calls";
import { byId, create } from "../../dom";
import { drawingOf, toCanvas } from "../../drawing";

const fontFamily = "Hedgerow book";
/** A page has this many pixels for each of the screen's, so that it stays sharp when it is enlarged a little. */
const oversampling = 1.5;
const maxPixelsAcross = 1200;

export class Preview {
  private hasFonts = false;
  private readonly pages = new Map<Element, DisplayList>();
  /** Paints only the visible pages, because all the pages of a long book would not fit in memory. */
  private readonly visibilityObserver = new IntersectionObserver((entries) => entries.forEach((entry) => this.paint(entry)), { root: byId("pages"), rootMargin: "100%" });

  async loadFonts({ fonts }: Book): Promise<void> {
    for (const [name, bytes] of this.hasFonts ? [] : Object.entries(fonts)) {
      document.fonts.add(await new FontFace(fontFamily, bytes, { weight: name === "bold" ? "bold" : "normal" }).load());
    }
    this.hasFonts = true;
  }

  show({ parts }: Book): void {
    this.visibilityObserver.disconnect();
    this.pages.clear();
    parts.forEach(({ pages }, i) => {
      pages.forEach((page, number) => {
        const canvas = create("canvas", { role: "img", ariaLabel: i === 0 ? `Page ${number + 1}` : "The cover" });
        canvas.style.setProperty("--aspect", String(page.width / page.height));
        this.pages.set(canvas, page);
        this.visibilityObserver.observe(canvas);
      });
    });
    byId("pages").replaceChildren(...this.pages.keys());
    byId("pages").scrollTo(0, 0);
  }

  private paint({ target, isIntersecting }: IntersectionObserverEntry): void {
    const page = this.pages.get(target);
    if (!page || !(target instanceof HTMLCanvasElement)) return;
    const pixels = Math.min(oversampling * devicePixelRatio * target.clientWidth, maxPixelsAcross);
    if (isIntersecting) toCanvas(drawingOf(page, `"${fontFamily}"`), pixels / page.width, page.background ?? "#fff", target);
    else target.width = target.height = 1;
  }
}
