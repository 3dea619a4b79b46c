// Labels Wikipedia's sentences with what two parsers agree on, for a third to learn from. Names are the second parser's.
// Usage: tsx scripts/parsers/self-label.ts pt|en FIRST.safetensors SECOND.safetensors > OUTPUT.conllu
import { readFileSync } from "node:fs";
import { Random } from "../../src/base/random.js";
import { SentenceSplitter } from "../../src/input/text/sentences.js";
import { tokenRules } from "../../src/language/token-rules.js";
import { readParserModel } from "../../src/syntax/parser/model.js";
import { type ParsedSentence, TextParser } from "../../src/syntax/parser/text-parser.js";
import { NO_RELATION } from "../../src/syntax/parser/training/labels.js";
import { markName } from "./names.js";
import { readData, readRecords, type Sentence, toConllu, wordsOfToken } from "./rows.js";

const [language, ...paths] = process.argv.slice(2);
const CLASSES = { person: "PER", place: "LOC", organisation: "ORG", other: "MISC" };
const MAX_WORDS = 600_000;
const LEAST_AGREEMENT = 0.75;

function paragraphs(): string[] {
  const articles = (path: string) => readRecords<{ text: string }>(path).flatMap(({ text }) => text.split("\n"));
  if (language === "en") return articles("documents/text/wikipedia/en.jsonl.gz");
  return readData("entities/unlabelled/wikipedia.txt.gz").split("\n");
}

/** DBpedia's classes for the names in the Portuguese sentences, which are surer than the parser's. */
const listed = new Map(
  readData("entities/gazetteers/wikipedia-names.tsv")
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([name, type = ""]) => [name, type.slice(0, 3)]),
);

function merge(text: string, first: ParsedSentence, { tokens, splits, words, names }: ParsedSentence): Sentence {
  const rows = tokens.flatMap(({ form, end }, i) =>
    wordsOfToken(form, splits[i], { name: "O", spaceAfter: tokens[i + 1]?.start !== end }),
  );
  if (rows.length !== first.words.length) return [];
  for (const [i, { upos, features, head, label }] of words.entries()) {
    const other = first.words[i];
    rows[i].head = rows[head - 1];
    if (other.upos === upos) Object.assign(rows[i], { upos, features: other.features === features ? features : "_" });
    rows[i].label = other.head === head && other.label === label ? label : NO_RELATION;
  }
  const tokenOf = tokens.flatMap((token, i) => (splits[i] ?? [token.form]).map(() => token));
  for (const name of names) {
    const written = text.slice(tokenOf[name.first - 1].start, tokenOf[name.last - 1].end);
    const known = language === "pt" && name.class !== "other" ? listed.get(written) : undefined;
    markName(rows.slice(name.first - 1, name.last), known ?? CLASSES[name.class]);
  }
  return rows.filter(({ label }) => label !== NO_RELATION).length >= LEAST_AGREEMENT * rows.length ? rows : [];
}

// Many articles are made from one template. Sentences that have the same words in lower case count once.
const templates = new Set<string>();
const isFresh = (sentence: string): boolean => {
  const template = `${sentence.match(/(?<!\S)\p{Ll}{4,}/gu)?.slice(0, 5)}`;
  return !templates.has(template) && Boolean(templates.add(template));
};
const parsers = paths.map((path) => new TextParser(readParserModel(readFileSync(path), path)));
const splitter = new SentenceSplitter(tokenRules(language));
const all = new Random(1).shuffle(paragraphs());
for (let next = 0, count = 0; next < all.length && count < MAX_WORDS; next += 200) {
  const text = all.slice(next, next + 200).join("\n\n");
  const sentences = splitter.split(text).filter(({ tokens }) => {
    const last = tokens[tokens.length - 1];
    return tokens.length <= 50 && last.form === "." && isFresh(text.slice(tokens[0].start, last.end));
  });
  const [first, second] = parsers.map((parser) => parser.parse(text, sentences, false).flat());
  const labelled = second.map((parse, i) => merge(text, first[i], parse)).filter((words) => words.length > 0);
  count += labelled.flat().length;
  if (labelled.length > 0) process.stdout.write(toConllu(labelled));
}
