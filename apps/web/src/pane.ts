import { pen } from "./canvas";
import type { Place } from "./core/calls";
import type { Drawing, Painter } from "./drawing";

/** The zoom and position that all the panes share. At zoom 1, the whole maze fits. */
export interface Camera {
  zoom: number;
  /** The offset from the middle of the drawing. */
  offset: Place;
}

/** A view of the maze. One canvas has the drawing, and a second canvas above it has everything that moves. */
export class Pane {
  /** Paints the whole upper canvas after it is cleared. */
  overlay: Painter = () => undefined;
  private drawing: Drawing | null = null;
  private readonly lower = document.createElement("canvas");
  private readonly upper = document.createElement("canvas");
  private painted = new DOMMatrix();
  private settling = 0;

  constructor(
    readonly box: HTMLElement,
    private readonly camera: Camera,
  ) {
    box.prepend(this.lower, this.upper);
    new ResizeObserver(() => {
      this.repaint();
    }).observe(box);
  }

  show(drawing: Drawing): void {
    this.drawing = drawing;
    this.repaint();
  }

  /** Returns the transform from drawing units to CSS pixels in the pane. */
  matrix(): DOMMatrix {
    const { width = 1, height = 1 } = this.drawing ?? {};
    const { clientWidth, clientHeight } = this.box;
    const scale = Math.min(clientWidth / width, clientHeight / height) * this.camera.zoom;
    return new DOMMatrix()
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-width / 2 - this.camera.offset.x, -height / 2 - this.camera.offset.y);
  }

  placeOf(pointer: { clientX: number; clientY: number }): Place {
    const { left, top } = this.box.getBoundingClientRect();
    const { x, y } = this.matrix().inverse().transformPoint({ x: pointer.clientX - left, y: pointer.clientY - top });
    return { x, y };
  }

  /** Limits panning, so that part of the maze is always visible. */
  limitCamera(): void {
    const { width = 1, height = 1 } = this.drawing ?? {};
    const { offset } = this.camera;
    offset.x = Math.min(Math.max(offset.x, -width / 2), width / 2);
    offset.y = Math.min(Math.max(offset.y, -height / 2), height / 2);
  }

  /** Moves the existing image immediately, and repaints it sharply when the camera stops. */
  followCamera(): void {
    const slide = this.matrix().multiply(this.painted.inverse());
    for (const canvas of [this.lower, this.upper]) canvas.style.transform = slide.toString();
    clearTimeout(this.settling);
    this.settling = window.setTimeout(() => {
      this.repaint();
    }, 120);
  }

  repaint(): void {
    if (this.box.clientWidth === 0) return;
    this.painted = this.matrix();
    this.drawing?.paint(this.cleared(this.lower));
    this.repaintOverlay();
  }

  repaintOverlay(): void {
    this.overlay(this.cleared(this.upper));
  }

  /** Adds to the upper canvas without clearing it. */
  addToOverlay(painter: Painter): void {
    painter(pen(this.upper));
  }

  private cleared(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    canvas.width = this.box.clientWidth * devicePixelRatio;
    canvas.height = this.box.clientHeight * devicePixelRatio;
    canvas.style.transform = this.matrix().multiply(this.painted.inverse()).toString();
    const context = pen(canvas);
    context.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(this.painted));
    context.lineCap = context.lineJoin = "round";
    return context;
  }
}
