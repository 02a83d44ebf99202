// Reads a class list or a plan as text. If its bytes do not say which letters they are, the visitor chooses.

import { button, byId, create } from "../../dom";
import { bytesOf } from "../../state/files";

const maxBytes = 4e6;

/** The encodings that spreadsheets and editors use where they do not use UTF-8, with the commonest first. */
const legacyEncodings = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  macintosh: "Western European, from a Mac",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  "windows-1253": "Greek",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  shift_jis: "Japanese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
};

function decoded(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Nobody writes control characters, or a Latin letter in the same word as a letter of another script. */
const isLikely = (text: string): boolean => !/[\u0080-\u009f\p{Co}]|[a-z][^\P{L}\p{sc=Latin}]|[^\P{L}\p{sc=Latin}][a-z]/u.test(text);

/** Returns the first few words that the readings may disagree about. */
const sampleOf = (text: string): string => [...new Set(text.split(/[\s,;"]+/).filter((word) => /\P{ASCII}/u.test(word)))].slice(0, 6).join(", ").slice(0, 80);

let dismissQuestion = (): void => undefined;

/** Shows each likely reading as a button. Returns the chosen text, or null if the visitor chooses none. */
function askForReading(name: string, bytes: Uint8Array): Promise<string | null> {
  const readings = new Map<string, string>();
  for (const [encoding, language] of Object.entries(legacyEncodings)) {
    const text = decoded(bytes, encoding);
    if (text !== null && !readings.has(text) && (readings.size === 0 || isLikely(text))) readings.set(text, language);
  }
  dismissQuestion();
  return new Promise((resolve) => {
    const box = byId("encodings");
    const answer = (text: string | null): void => {
      box.hidden = true;
      resolve(text);
    };
    dismissQuestion = () => answer(null);
    const choices = [...readings].map(([text, language]) => {
      const choice = button(sampleOf(text), () => answer(text));
      choice.append(create("small", {}, language));
      return choice;
    });
    const none = button("None of these", dismissQuestion);
    none.append(create("small", {}, "Save the file again as “CSV UTF-8”, or paste its text."));
    box.replaceChildren(create("p", { id: "encoding-question" }, `The letters in ${name} can be read in several ways. Which is spelled right?`), ...choices, none);
    box.hidden = false;
    box.scrollIntoView();
  });
}

/** Returns a file's text, or null if the visitor was asked how to read it and chose no way. Throws if it is not text. */
export async function textOf(file: File): Promise<string | null> {
  if (file.size > maxBytes) throw new Error(`${file.name} is over the limit of ${maxBytes / 1e6} MB for a list or a plan; use a smaller file`);
  const bytes = await bytesOf(file);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  const text = decoded(bytes, encoding);
  if (text === null ? bytes.includes(0) : text.includes("\0")) {
    throw new Error(`${file.name} is not a text file; save a spreadsheet as CSV, or a document as plain text`);
  }
  return text ?? askForReading(file.name, bytes);
}
