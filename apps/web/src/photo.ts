import type { Point } from "./core/calls";
import type { Drawing, Painter } from "./drawing";
import type { Photo } from "./state/open";

/** Returns a drawing of the picture with its path, and a dot at each end. The start's dot is green. Doubts get rings. */
export function photoDrawing({ picture, route, rings }: Photo, ends: Point[] = route?.ends ?? [], pathOpacity = 1): Drawing {
  const { width, height } = picture;
  const longer = Math.max(width, height);
  const line = Math.max(Math.min(0.35 * (route?.corridor ?? 0), longer / 80), 1);
  const paint: Painter = (context) => {
    const stroke = (places: Point[], colour: string, thickness: number): void => {
      context.beginPath();
      for (const { x, y } of places) context.lineTo(x + 0.5, y + 0.5);
      // A white edge makes the mark visible on any picture.
      for (const [style, scale] of [["#fff", 1.35], [colour, 1]] as const) {
        Object.assign(context, { strokeStyle: style, lineWidth: scale * thickness, lineCap: "round", lineJoin: "round" }).stroke();
      }
    };
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(picture, 0, 0);
    context.globalAlpha = pathOpacity;
    stroke(route?.path ?? [], "#d7263d", line);
    context.globalAlpha = 1;
    for (const { x, y } of rings) {
      context.beginPath();
      context.arc(x, y, Math.max(route?.corridor ?? 0, longer / 30), 0, 2 * Math.PI);
      Object.assign(context, { strokeStyle: "#f58a00", lineWidth: (2.5 * devicePixelRatio) / context.getTransform().a }).stroke();
    }
    ends.forEach((end, i) => {
      stroke([end, { x: end.x + 0.01, y: end.y }], i === 0 ? "#2e9e5b" : "#d7263d", Math.max(2 * line, longer / 45));
    });
  };
  return { width, height, paint };
}
