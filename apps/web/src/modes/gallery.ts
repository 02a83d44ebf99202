// The pictures that a visitor chooses a maze from. scripts/gallery draws the thumbnails, in both themes.

import type { Options, Tables } from "../core/calls";
import { button, byId, capitalised, create, shape } from "../dom";
import { titleOf } from "../names";

/** The outlines take these cell shapes in turn, as they do in scripts/gallery. */
const shapes = ["contour", "square", "organic", "hex"];

/** A few cells of each shape, as path data. They are easier to tell apart than very small mazes are. */
const cellIcons: Record<string, string | undefined> = {
  square: "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18",
  hex: "M12 5 7 2 2 5v6l5 3 5-3zl5-3 5 3v6l-5 3-5-3M7 14v6l5 3 5-3v-6",
  triangle: "M12 3 1.5 21h21zM6.75 12h10.5L12 21z",
  circle: "M2 12a10 10 0 0 0 20 0 10 10 0 0 0-20 0h4a6 6 0 0 0 12 0h4-4a6 6 0 0 0-12 0m4 0a2 2 0 0 0 4 0 2 2 0 0 0-4 0m2-10v8m0 4v8",
  octagon: "M5 2h4l3 3 3-3h4l3 3v4l-3 3 3 3v4l-3 3h-4l-3-3-3 3H5l-3-3v-4l3-3-3-3V5zM12 5v4l3 3-3 3-3-3 3-3m3 3h4M5 12h4m3 3v4",
  organic: "M4 6C7 0 13 4 16 3s7 4 5 9 1 8-5 9-7-1-11-2-3-9-1-13M11 3q2 4-1 7t-7 3m7-3q4 0 5 4t-2 7m2-7q3-3 6-2",
  contour: "M12 22C-6 10 4-3 12 5c8-8 18 5 0 17M12 17C2 10 7 5 12 10c5-5 10 0 0 7",
};

function thumbnail(name: string): HTMLPictureElement {
  const dark = create("source", { media: "(prefers-color-scheme: dark)", srcset: `pictures/${name}-dark.webp` });
  const picture = create("picture", {}, dark);
  // The image gets its address last, so that the browser loads only the one for its theme.
  picture.appendChild(create("img", { alt: "" })).src = `pictures/${name}-light.webp`;
  return picture;
}

/** Fills the fieldset of an option with a radio button for each of its values. */
export function addPictureChoices(option: string, values: string[]): void {
  for (const value of values) {
    const radio = create("input", { type: "radio", name: option, value });
    const icon = cellIcons[value];
    const picture = icon === undefined ? thumbnail(value) : shape("svg", { viewBox: "0 0 24 24" }, shape("path", { d: icon }));
    byId(option).append(create("label", { title: titleOf(value) }, radio, picture, create("span", {}, titleOf(value))));
  }
}

export function fillGallery(tables: Tables, choose: (sample: Options) => Promise<void>): void {
  type Sample = [picture: string, label: string, options: Options];
  const outlines = tables.outlines.map((outline, i): Sample => [outline, capitalised(outline), { outline, shape: shapes[i % shapes.length] ?? "square" }]);
  const words: Sample[] = [
    ["name", "A name", { "outline-text": "Mia", shape: "square" }],
    ["emoji", "An emoji", { "outline-text": "🐘", shape: "organic" }],
    ["hidden", "A hidden word", { "solution-text": "Hi" }],
  ];
  for (const [picture, label, options] of [...outlines.slice(0, 2), ...words, ...outlines.slice(2)]) {
    const tile = Object.assign(button("", () => choose(options)), { title: label, ariaLabel: label });
    byId("gallery").appendChild(tile).append(thumbnail(picture));
  }
}
