// Builds the site. Usage: node bundle.js WASM_FOLDER SITE_FOLDER EMSCRIPTEN_FOLDER
// A page opened from disk can load only classic scripts, so the WebAssembly and the workers go
// into those scripts as strings.
import { buildSync } from "esbuild";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { argv, stderr } from "node:process";
import { gzipSync } from "node:zlib";
import { writeManual } from "./manual.js";

const maxFirstLoadBytes = 2_000_000;
const [wasm, site, emscripten] = argv.slice(2);
const emojiPackage = "node_modules/@fontsource/noto-color-emoji";
const packages = new Set(["node_modules/@expo-google-fonts/quicksand", emojiPackage]);

function bundled(entry) {
  const options = { entryPoints: [entry], bundle: true, minify: true, format: "iife", target: "es2022", loader: { ".ttf": "binary", ".py": "text", ".cpp": "text" } };
  // PDFKit needs a base URL to locate a colour profile, although it loads the profile only for PDF/A.
  const define = { "import.meta.url": '"file:///"' };
  const { outputFiles, metafile } = buildSync({ ...options, define, write: false, metafile: true, legalComments: "none", logLevel: "error" });
  for (const input of Object.keys(metafile.inputs)) packages.add(/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]);
  return outputFiles[0].text;
}

const constants = (values) => Object.entries(values).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`).join("");

const parts = {
  packedWasm: gzipSync(readFileSync(`${wasm}/hedgerow_web.wasm`), { level: 9 }).toString("base64"),
  loaderSource: readFileSync(`${wasm}/hedgerow_web.js`, "utf8"),
  workerSource: bundled("src/core/worker.ts"),
};
writeFileSync(`${site}/hedgerow.js`, constants(parts) + bundled("src/main.ts"));
writeFileSync(`${site}/books.js`, constants({ bookWorkerSource: bundled("src/books/worker.ts") }));
writeFileSync(`${site}/weights.js`, constants({ packedWeights: readFileSync("../../src/read/picture/network_weights.bin", "base64") }));
// Only this file of the package has both kinds of colour glyph: COLR for Chromium and Firefox, and SVG for Safari.
writeFileSync(`${site}/emoji.js`, constants({ packedEmojiFont: readFileSync(`${emojiPackage}/files/noto-color-emoji-emoji-400-normal.woff2`, "base64") }));
for (const name of ["index.html", "style.css", "pictures"]) cpSync(name, `${site}/${name}`, { recursive: true });
writeManual("../..", `${site}/manual`);

// The site includes these packages, so it must include their licences.
packages.delete(undefined);
const licences = [...packages].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file)).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return [`${name} (${license ?? "see below"})`, ...texts].join("\n\n");
});
const notice = (title, file) => `${title}\n\n${readFileSync(file, "utf8")}`;
const compiledIn = [
  notice("Hedgerow", "../../LICENSE"),
  ...["fast-cpp-csv-parser", "highway", "nlohmann-json", "tomlplusplus", "utfcpp"].map((name) => readFileSync(`../../licenses/${name}.txt`, "utf8")),
  notice("Emscripten", `${emscripten}/LICENSE`),
  notice("musl, the C library of Emscripten", `${emscripten}/system/lib/libc/musl/COPYRIGHT`),
  notice("libc++ and the other LLVM libraries of Emscripten", `${emscripten}/system/lib/libcxx/LICENSE.TXT`),
];
// The byte order mark tells a browser that the file is UTF-8.
writeFileSync(`${site}/licenses.txt`, "\uFEFF" + [...compiledIn, ...licences].join("\n\n----\n\n"));

const firstLoadIn = (theme) => {
  const pictures = readdirSync("pictures").filter((name) => name.includes(`-${theme}.`));
  return ["index.html", "style.css", "hedgerow.js", ...pictures.map((name) => `pictures/${name}`)].reduce((sum, name) => sum + statSync(`${site}/${name}`).size, 0);
};
const firstLoadBytes = Math.max(firstLoadIn("light"), firstLoadIn("dark"));
stderr.write(`web: built ${site}/index.html; its first load is ${firstLoadBytes} bytes\n`);
if (firstLoadBytes >= maxFirstLoadBytes) throw new Error("the first load is over its limit of 2 MB");
