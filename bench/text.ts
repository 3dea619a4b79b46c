import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readTreebank, textOf } from "../src/input/conll/treebank.js";
import { DATA, scratch } from "./inputs.js";
import { settings } from "./settings.js";

export function written(name: string, text: string): string {
  writeFileSync(scratch(name), text);
  return scratch(name);
}

/** The dev splits of the Portuguese treebanks, five sentences to a paragraph. No sentence comes twice. */
export function devText(): { path: string; words: number } {
  const all = ["pt_bosque", "pt_gsd", "pt_porttinari", "pt_petrogold"].flatMap((name) =>
    readTreebank(gunzipSync(readFileSync(join(DATA, "treebanks", name, "dev.conllu.gz"))).toString()),
  );
  const sentences = all.slice(0, all.length * settings.scale);
  const text = sentences.map((sentence, i) => textOf(sentence) + (i % 5 === 4 ? "\n\n" : " ")).join("");
  return { path: written("dev.txt", text), words: sentences.reduce((sum, { words }) => sum + words.length, 0) };
}

export const wordRate = (words: number, seconds: number): string =>
  `${Math.round(words / seconds).toLocaleString("en")} words/s`;
