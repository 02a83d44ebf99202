// Turns the manual into pages of the site, so that the page can link to it from any host, or from disk.
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const style = `body { max-width: 50rem; margin: auto; padding: 1rem; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
img { max-width: 100%; background: #fff; }
pre, table { display: block; overflow-x: auto; }
pre { padding: 0.6rem; background: #8882; }
table { border-collapse: collapse; }
td, th { padding: 0.3rem 0.6rem; border: 1px solid #8886; text-align: left; vertical-align: top; }`;

/** Writes the Markdown pages and the files that they show into one folder. `root` is the top of the repository. */
export function writeManual(root, folder) {
  mkdirSync(folder, { recursive: true });
  cpSync(`${root}/docs/gallery`, `${folder}/gallery`, { recursive: true });
  const examples = readdirSync(`${root}/examples`).filter((name) => /\.(py|cpp)$/.test(name));
  for (const name of examples) cpSync(`${root}/examples/${name}`, `${folder}/examples/${name}`);
  const docs = readdirSync(`${root}/docs`).filter((name) => name.endsWith(".md"));
  const pages = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", ...docs.map((name) => `docs/${name}`)];
  const names = pages.map((page) => basename(page));

  /** Returns where a link leads in the folder, or nothing if its target is not there. */
  const moved = (href) => {
    const [path, anchor] = href.replace(/^(\.\.|docs)\//, "").split(/(?=#)/);
    if (names.includes(path)) return path.replace(/md$/, "html") + (anchor ?? "");
    return /^(#|https:|gallery\/|examples\/\w+\.(py|cpp)$)/.test(path) ? path + (anchor ?? "") : undefined;
  };
  for (const page of pages) {
    const text = readFileSync(`${root}/${page}`, "utf8");
    const body = new Marked(gfmHeadingId()).parse(text).replace(/(href|src)="([^"]*)"/g, (_, name, href) => (moved(href) ? `${name}="${moved(href)}"` : ""));
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">`;
    const links = `<nav><a href="../index.html">Open Hedgerow</a> · <a href="README.html#manual">All pages of the manual</a></nav>`;
    writeFileSync(`${folder}/${moved(basename(page))}`, `<!doctype html>\n<html lang="en">${head}<title>${/^# (.*)/m.exec(text)[1]}</title><style>${style}</style>\n${links}\n${body}</html>\n`);
  }
}
