// The same prose in each format that people have it in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { DATA } from "./inputs.js";
import { settings } from "./settings.js";
import { written } from "./text.js";

/** How many paragraphs make a record. */
const RECORD = 6;

/** Paragraphs of the Portuguese Wikipedia, up to this many characters. */
export function paragraphs(characters: number): string[] {
  const text = gunzipSync(readFileSync(join(DATA, "entities/unlabelled/wikipedia.txt.gz"))).toString();
  const all = text.repeat(Math.ceil(characters / text.length)).slice(0, characters * settings.scale);
  return all.split(/\n+/).slice(0, -1);
}

const grouped = (prose: readonly string[], size: number): string[] =>
  Array.from({ length: Math.ceil(prose.length / size) }, (_, i) => prose.slice(i * size, (i + 1) * size).join("\n\n"));
const inHtml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
/** Sets off one word in about ten, as links and emphasis do. */
const marked = (text: string, replacement: string): string =>
  text.replace(/(?<= )\p{Lu}\p{Ll}{5,}(?= )/gu, replacement);

export const WRITERS = {
  txt: (prose: readonly string[]) => `${prose.join("\n\n")}\n`,
  md: (prose: readonly string[]) =>
    `${prose.map((text) => marked(text, "[$&](https://example.org/$&)")).join("\n\n")}\n`,
  html: (prose: readonly string[]) =>
    `<!doctype html>\n${prose.map((text) => `<p>${marked(inHtml(text), '<a href="/$&">$&</a>')}</p>\n`).join("")}`,
  jsonl: (prose: readonly string[], size = RECORD) =>
    grouped(prose, size)
      .map((text, id) => `${JSON.stringify({ id, text, date: "2020-05-04" })}\n`)
      .join(""),
  csv: (prose: readonly string[]) =>
    `id,text\r\n${grouped(prose, RECORD)
      .map((text, id) => `${id},"${text.replaceAll('"', '""')}"\r\n`)
      .join("")}`,
};

export type Ending = keyof typeof WRITERS;

export const writtenAs = (ending: Ending, prose: readonly string[]): string =>
  written(`prose-${prose.length}.${ending}`, WRITERS[ending](prose));
