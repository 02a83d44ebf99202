import { context2d } from "./canvas";
import type { Point } from "./core/calls";
import type { Drawing, Painter } from "./drawing";

/** The zoom and position that all the panes share. At zoom 1, the whole maze fits. */
export interface Camera {
  zoom: number;
  /** The offset from the middle of the drawing. */
  offset: Point;
}

/** A view of the maze. One canvas has the drawing, and a second canvas above it has everything that moves. */
export class Pane {
  /** Paints the whole upper canvas after it is cleared. */
  overlay: Painter = () => undefined;
  private drawing: Drawing | null = null;
  private readonly lower = document.createElement("canvas");
  private readonly upper = document.createElement("canvas");
  private paintedMatrix = new DOMMatrix();
  private repaintTimer = 0;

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

  placeOf(pointer: { clientX: number; clientY: number }): Point {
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
    const transform = this.matrix().multiply(this.paintedMatrix.inverse());
    for (const canvas of [this.lower, this.upper]) canvas.style.transform = transform.toString();
    clearTimeout(this.repaintTimer);
    this.repaintTimer = window.setTimeout(() => {
      this.repaint();
    }, 120);
  }

  repaint(): void {
    if (this.box.clientWidth === 0) return;
    this.paintedMatrix = this.matrix();
    this.drawing?.paint(this.cleared(this.lower));
    this.repaintOverlay();
  }

  repaintOverlay(): void {
    this.overlay(this.cleared(this.upper));
  }

  /** Adds to the upper canvas without clearing it. */
  addToOverlay(painter: Painter): void {
    painter(context2d(this.upper));
  }

  private cleared(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    canvas.width = this.box.clientWidth * devicePixelRatio;
    canvas.height = this.box.clientHeight * devicePixelRatio;
    canvas.style.transform = this.matrix().multiply(this.paintedMatrix.inverse()).toString();
    const context = context2d(canvas);
    context.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(this.paintedMatrix));
    context.lineCap = context.lineJoin = "round";
    return context;
  }
}
