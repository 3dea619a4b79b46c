// The inputs of the width suite, each at three sizes: one sentence, a usual input and ten times that.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Ending, WRITERS } from "./documents.js";
import { corpus, DATA, scratch } from "./inputs.js";
import { settings } from "./settings.js";

export interface Sample {
  readonly path: string;
  /** What `path` is scored against. */
  readonly gold?: string;
}

/** The bytes of a usual input. A megabyte of parses holds about 600 sentences. */
const USUAL = { parses: 1e6, text: 1e4, gold: 1e5 };
/** After a blank line or, since LinguaKit writes none, after its last row of a sentence. */
const SENTENCE_END = /(?<=\n\r?\n)|(?<=\tSENT\t.*\n)(?=1\t)/;

let files = 0;

function written(text: string): string {
  const path = scratch(`sample-${files++}`);
  writeFileSync(path, text);
  return path;
}

const read = (name: string, encoding: BufferEncoding = "utf8"): string => readFileSync(join(DATA, name), encoding);

/** For each size, how many units make it, if they start again when they run out. */
function countsOf(units: readonly string[], usualBytes: number): number[] {
  const usual = Math.ceil((units.length * usualBytes * settings.scale) / units.join("").length);
  return [1, usual, 10 * usual];
}

/** The first `count` units. `mark` keeps those of each further pass apart from their originals. */
function take(units: readonly string[], count: number, mark = (unit: string, _pass: number) => unit): string {
  return Array.from({ length: count }, (_, i) => mark(units[i % units.length], Math.floor(i / units.length))).join("");
}

const sized = (units: readonly string[], usualBytes: number): Sample[] =>
  countsOf(units, usualBytes).map((count) => ({ path: written(take(units, count)) }));

const sentencesOf = (text: string): string[] => `${text.trimEnd()}\n\n`.split(SENTENCE_END);

export const treebanks = (): Sample[] => sized(sentencesOf(readFileSync(corpus(20).path, "utf8")), USUAL.parses);
export const twoSentences = (): string => written(take(sentencesOf(read("formats/ud2-pt-bosque.conllu")), 2));
export const dialect = (name: string): Sample[] => sized(sentencesOf(read(name)), USUAL.parses);

/** Wikipedia's Portuguese, which no rule was written from. Only the first sample is not whole paragraphs. */
export function rawText(): Sample[] {
  const text = gunzipSync(readFileSync(join(DATA, "entities/unlabelled/wikipedia.txt.gz"))).toString();
  const paragraphs = text.split(/\n+/, 3000).map((line) => `${line}\n\n`);
  return [{ path: written("Ana Lima doou livros à escola de Faro.\n") }, ...sized(paragraphs, USUAL.text).slice(1)];
}

/** The same, in another format. */
export const documents = (ending: Ending): Sample[] =>
  rawText().map(({ path }) => ({ path: written(WRITERS[ending](readFileSync(path, "utf8").trimEnd().split("\n\n"))) }));

/** News articles as JSON lines. The smallest sample is one article. */
export function news(language: string): Sample[] {
  const lines = gunzipSync(readFileSync(join(DATA, `documents/text/ntrex/${language}.jsonl.gz`))).toString();
  return sized(lines.split(/(?<=\n)/), USUAL.text);
}

/** A file as both the run and its gold. */
export const selfScored = (name: string): Sample[] =>
  sized(sentencesOf(read(name)), USUAL.gold).map(({ path }) => ({ path, gold: path }));

/** A file in CaRB's layout, by sentence. */
function rowsBySentence(name: string): Map<string, string> {
  const groups = new Map<string, string>();
  for (const row of read(name).split(/(?<=\n)/)) {
    const [sentence] = row.split("\t", 1);
    groups.set(sentence, (groups.get(sentence) ?? "") + row);
  }
  return groups;
}

const markRows = (rows: string, pass: number): string => rows.replace(/^[^\t\n]+/gm, `$& n${pass}`);

function paired(gold: readonly string[], run: readonly string[], markGold = markRows, markRun = markGold): Sample[] {
  return countsOf(gold, USUAL.gold).map((count) => ({
    path: written(take(run, count, markRun)),
    gold: written(take(gold, count, markGold)),
  }));
}

export function triples(): Sample[] {
  const [gold, run] = ["gold.tsv", "peers/dptoie.spacy.tsv"].map((name) => rowsBySentence(`triples/pud200/${name}`));
  const shared = [...gold.keys()].filter((sentence) => run.has(sentence));
  const [goldRows, runRows] = [gold, run].map((rows) => shared.map((sentence) => rows.get(sentence) ?? ""));
  return paired(goldRows, runRows);
}

export function facts(): Sample[] {
  const gold = read("triples/benchie/gold-native.txt").split(/(?=^sent_id:)/m);
  const run = rowsBySentence("triples/benchie/peers/stanford-published.tsv");
  const rows = gold.map((facts) => run.get(facts.split(/[\t\r\n]/, 2)[1]) ?? "");
  const mark = (facts: string, pass: number): string =>
    facts.replace(/^(sent_id:)?(\d+)(?=\t|--> Cluster)/gm, `$1${pass + 1}0$2`).replace(/^sent_id:.*/, `$& n${pass}`);
  return paired(gold, rows, mark, markRows);
}

/** The Second HAREM's documents, as both the run and its gold. The smallest sample is one document. */
export function harem(): Sample[] {
  const all = read("entities/harem/second-harem.dev.xml", "latin1").match(/<DOC .*?<\/DOC>/gs) ?? [];
  // One has a relation to an entity that it lacks, which would make the run end with 1.
  const documents = all.filter((xml) => !xml.includes('DOCID="hub-47914"'));
  const mark = (xml: string, pass: number): string => xml.replace('DOCID="', `$&n${pass}-`);
  return countsOf(documents, USUAL.gold).map((count) => {
    const path = written(`<colHAREM>${take(documents, count, mark)}</colHAREM>\n`);
    return { path, gold: path };
  });
}
