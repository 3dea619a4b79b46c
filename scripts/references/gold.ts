import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Range } from "../../src/base/range.js";

export interface GoldMention extends Range {
  /** The name of its chain in its document. */
  readonly entity: string | null;
  /** `name`, `nominal`, `zero` for a dropped subject, whose range is its verb, and some kinds of pronoun. */
  readonly kind: string;
}

export interface GoldDocument {
  readonly doc: string;
  text: string;
  readonly mentions: GoldMention[];
}

/** CoNLL-U with `Entity=` brackets, as GUM has them. */
function fromTrees(trees: string): GoldDocument[] {
  const documents: GoldDocument[] = [];
  for (const block of trees.trim().split("\n\n")) {
    const doc = /^# newdoc id = (.*)$/m.exec(block)?.[1];
    if (doc !== undefined) documents.push({ doc, text: "", mentions: [] });
    const document = documents[documents.length - 1];
    if (document.text !== "") document.text = document.text.trimEnd() + (block.includes("# newpar") ? "\n\n" : " ");
    const opened = new Map<string, number[]>();
    let [start, end, written] = [0, 0, 0];
    for (const [id, form, , upos, , , , , , misc] of block.split("\n").map((line) => line.split("\t"))) {
      if (id.startsWith("#") || id.includes(".")) continue;
      if (id.includes("-") || Number(id) > written) {
        start = [...document.text].length;
        end = start + [...form].length;
        document.text += form + (misc.includes("SpaceAfter=No") ? "" : " ");
        written = Number(id.split("-").at(-1));
      }
      const brackets = /Entity=([^|]*)/.exec(misc)?.[1] ?? "";
      for (const [, opens, isWhole, closes] of brackets.matchAll(/\((\d+)[^()]*(\))?|(\d+)\)/g)) {
        const entity = opens ?? closes;
        if (opens) opened.set(entity, [...(opened.get(entity) ?? []), start]);
        const kind = isWhole && upos === "PRON" ? "pronoun" : "nominal";
        if (isWhole || closes) document.mentions.push({ start: opened.get(entity)?.pop() ?? start, end, entity, kind });
      }
    }
  }
  return documents;
}

/** Documents with their coreference, from gzipped JSON lines or CoNLL-U. */
export function readGold(path: string): GoldDocument[] {
  const text = gunzipSync(readFileSync(path)).toString();
  if (path.includes(".conllu")) return fromTrees(text);
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The documents of one language in a file such as `stories.txt`, which explains the notation. */
export function readStories(path: string, lang: string): GoldDocument[] {
  const lines = readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.startsWith(`${lang} `));
  return lines.map((line, number) => {
    const document: GoldDocument = { doc: String(number), text: "", mentions: [] };
    for (const [plain, words, entity, zero] of line.slice(lang.length + 1).matchAll(/\[(.*?)\|([a-z])(0?)\]|[^[]+/g)) {
      const start = document.text.length;
      document.text += words ?? plain;
      if (words) document.mentions.push({ start, end: document.text.length, entity, kind: zero ? "zero" : "nominal" });
    }
    return document;
  });
}

/**
 * The first paragraphs of encyclopaedia articles that open "X is a ...". A pronoun that opens one of their sentences is
 * taken to stand for X, as it nearly always does.
 */
export function leadsOf(articles: readonly GoldDocument[]): GoldDocument[] {
  return articles.flatMap(({ doc, text: whole }) => {
    const text = whole.split("\n").find((paragraph) => paragraph.includes(". ")) ?? "";
    const subject = /^[^,.(]{3,60}?(?= \(| (?:is|was) (?:an?|the) )/.exec(text);
    const pronouns = [...text.matchAll(/(?<=\. )(?:It|Its|He|She|His|Her)\b/g)];
    if (subject === null || pronouns.length === 0 || [...text].length !== text.length) return [];
    const mentions = [subject, ...pronouns].map((match) => ({
      start: match.index,
      end: match.index + match[0].length,
      entity: "subject",
      kind: match === subject ? "name" : "pronoun",
    }));
    return { doc, text, mentions };
  });
}

export const overlap = (a: Range, b: Range): number =>
  Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start)) /
  (Math.max(a.end, b.end) - Math.min(a.start, b.start));

/** The mention that has most in common with a range. */
export function nearest(mentions: readonly GoldMention[], range: Range): GoldMention | undefined {
  const touching = mentions.filter((mention) => overlap(mention, range) > 0);
  return touching.sort((a, b) => overlap(b, range) - overlap(a, range))[0];
}
