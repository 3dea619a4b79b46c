/** Writes patterns/vocabularies.yaml from the corpora in ../shared/data. Run it as: npx tsx scripts/vocabularies.ts */
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { filterOf } from "../src/input/text/word-filter.js";

const SOURCES: Record<string, readonly string[]> = {
  pt: [
    "treebanks/pt_bosque/train.conllu",
    "treebanks/pt_gsd/train.conllu",
    "treebanks/pt_porttinari/train.conllu",
    "documents/text/ntrex/pt-pt.jsonl",
    "documents/text/ntrex/pt-br.jsonl",
    "documents/text/squad-pt/pt.jsonl",
  ],
  en: ["treebanks/en_ewt/train.conllu", "documents/text/ntrex/en.jsonl", "documents/text/wikipedia/en.jsonl"],
  es: [
    "documents/syntax/es-pud/train.conllu",
    "documents/syntax/es-coser/train.conllu",
    "documents/text/ntrex/es.jsonl",
    "documents/text/squad-es/es.jsonl",
  ],
  gl: [
    "documents/syntax/gl-pud/train.conllu",
    "documents/syntax/gl-ctg-tags/train.tsv",
    "documents/text/ntrex/gl.jsonl",
  ],
};

/** The most words of a language, and the most names. */
const SIZE = 28_000;
const NAMES = 5000;
/** A word that is so many times commoner in another language was only quoted from it. */
const QUOTED = 40;

const HEADER = `# The commonest words of each language, as Bloom filters. They tell languages apart, and a broken word from a compound.
# The names restore the case of text that has none.
# Written by scripts/vocabularies.ts, under CC BY-SA 4.0. docs/documents.md credits the corpora.
`;

function linesOf(path: string): string[] {
  const lines = gunzipSync(readFileSync(`../shared/data/${path}.gz`))
    .toString()
    .trim()
    .split("\n");
  if (path.endsWith(".jsonl")) return lines.map((line) => JSON.parse(line).text);
  if (path.endsWith(".tsv")) return [lines.map((line) => line.split("\t")[0]).join(" ")];
  return lines.filter((line) => line.startsWith("# text = ")).map((line) => line.slice("# text = ".length));
}

/** The share of each word that is written in lower case. */
function sharesOf(paths: readonly string[]): Map<string, number> {
  const words = paths
    .flatMap(linesOf)
    .flatMap((line) => line.normalize().match(/[\p{L}\d]+(?:[-'’.@/][\p{L}\d]+)*/gu) ?? [])
    .filter((word) => /^\p{Ll}{2,}(?:-\p{Ll}+)*$/u.test(word));
  const shares = new Map<string, number>();
  for (const word of words) shares.set(word, (shares.get(word) ?? 0) + 1 / words.length);
  return shares;
}

/** The commonest words that have a capital more often than not where they follow another word. */
function namesOf(paths: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of paths.flatMap(linesOf)) {
    for (const [word] of line.normalize().matchAll(/(?<=[\p{L},] )\p{L}+/gu))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const rivals = (word: string): string[] => [
    word.toLowerCase(),
    word.toUpperCase(),
    word[0] + word.slice(1).toLowerCase(),
  ];
  return [...counts]
    .filter(
      ([word, count]) => /^\p{Lu}/u.test(word) && rivals(word).every((rival) => (counts.get(rival) ?? 0) <= count),
    )
    .sort((a, b) => b[1] - a[1])
    .slice(0, NAMES)
    .map(([word]) => word);
}

const all = Object.entries(SOURCES).map(([language, paths]) => ({ language, shares: sharesOf(paths) }));
const entries = all.map(({ language, shares }) => {
  const own = [...shares].filter(([word, share]) =>
    all.every((other) => (other.shares.get(word) ?? 0) < QUOTED * share),
  );
  const words = own.sort((a, b) => b[1] - a[1]).slice(0, SIZE);
  console.log(`${language}: ${words.length} words`);
  const [common, names] = [words.map(([word]) => word), namesOf(SOURCES[language])];
  return `${language}:\n  words: '${filterOf(common, 9)}'\n  names: '${filterOf(names, 24)}'\n`;
});
writeFileSync("patterns/vocabularies.yaml", HEADER + entries.join(""));
