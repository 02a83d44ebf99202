type Stamp = (context: CanvasRenderingContext2D) => void;

function pathStamp(path: Element): Stamp {
  const figure = new Path2D(path.getAttribute("d") ?? "");
  const fill = path.getAttribute("fill") ?? "none";
  const stroke = path.getAttribute("stroke");
  return (context) => {
    if (fill !== "none") {
      context.fillStyle = fill;
      context.fill(figure);
    }
    if (stroke === null) return;
    context.strokeStyle = stroke;
    context.lineWidth = Number(path.getAttribute("stroke-width"));
    context.lineCap = path.getAttribute("stroke-linecap") as CanvasLineCap;
    context.lineJoin = path.getAttribute("stroke-linejoin") as CanvasLineJoin;
    context.stroke(figure);
  };
}

function textStamp(text: Element): Stamp {
  const anchor = text.getAttribute("text-anchor");
  return (context) => {
    context.fillStyle = text.getAttribute("fill") ?? "";
    context.font = `${text.getAttribute("font-size") ?? ""}px system-ui, sans-serif`;
    context.textAlign = anchor === "middle" ? "center" : (anchor as CanvasTextAlign);
    context.fillText(text.textContent, Number(text.getAttribute("x")), Number(text.getAttribute("y")));
  };
}

/** The core's SVG, ready to put on a canvas, which redraws a large maze faster than the DOM does. */
export class Drawing {
  readonly width: number;
  readonly height: number;
  private readonly stamps: Stamp[];

  constructor(svg: string) {
    const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    [, , this.width = 1, this.height = 1] = (root.getAttribute("viewBox") ?? "").split(" ").map(Number);
    this.stamps = Array.from(root.querySelectorAll("path, text"), (node) =>
      node.tagName === "path" ? pathStamp(node) : textStamp(node),
    );
  }

  paint(context: CanvasRenderingContext2D): void {
    for (const stamp of this.stamps) stamp(context);
  }
}
