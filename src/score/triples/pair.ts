import { InputError } from "../../base/problem.js";
import type { Pairing } from "../scorer.js";
import { quoted } from "../source.js";
import { AMBIGUOUS, SentenceIndex, sentenceKey } from "./sentences.js";
import { TupleStore } from "./store.js";
import type { Row, SentenceName, Slots } from "./tuple.js";

/** The text of the sentence with this id, if it can be had: from the parses that `file` names, say. */
export type TextLookup = (id: string, file: string | undefined) => string | undefined;

export interface Gold {
  readonly name: string;
  readonly sentences: SentenceIndex;
  readonly tuples: TupleStore;
  /** For a BenchIE file, each sentence's facts, in the order of its tuples. */
  readonly facts: ReadonlyMap<number, readonly (readonly Slots[])[]>;
}

export interface PairedRun {
  /** Under the gold's sentence numbers, followed by those of `extras`. */
  readonly tuples: TupleStore;
  /** The sentences that the gold lacks. */
  readonly extras: SentenceIndex;
  readonly pairing: Pairing;
}

/** Calls `number` once for each stretch of rows that name the same sentence. */
function numbering(textOf: TextLookup | undefined, number: (name: SentenceName, row: Row) => number) {
  let last: Row | undefined;
  let sentence = 0;
  return (row: Row): number => {
    const { text, id, file } = row;
    if (!last || text !== last.text || id !== last.id || file !== last.file) {
      sentence = number({ text: text ?? textOf?.(id as string, file), id, file }, row);
    }
    last = row;
    return sentence;
  };
}

export function collectGold(name: string, rows: Iterable<Row>, textOf?: TextLookup): Gold {
  const sentences = new SentenceIndex();
  const tuples = new TupleStore();
  const facts = new Map<number, (readonly Slots[])[]>();
  const sentenceOf = numbering(textOf, (sentence) => sentences.add(sentence));
  for (const row of rows) {
    const sentence = sentenceOf(row);
    if (row.tuple) tuples.add(sentence, row.tuple);
    if (!row.wordings) continue;
    if (!facts.has(sentence)) facts.set(sentence, []);
    facts.get(sentence)?.push(row.wordings);
  }
  if (tuples.size === 0) throw new InputError("The gold has no triples.", { file: name });
  return { name, sentences, tuples, facts };
}

const IDS_TO_TEXTS = "--sentences FILE (the parses, or the text with one sentence a line)";

function whyNonePair({ sentences: gold, name }: Gold, run: SentenceIndex): string {
  if (run.size === 0) return "The run has no triples, so there is nothing to score.";
  if (!run.hasTexts && !gold.hasIds) {
    return (
      `The run names its sentences only by id, and ${name} only by text. ` +
      `Extract with --format jsonl or --format carb, which hold the text, or add ${IDS_TO_TEXTS}.`
    );
  }
  if (!run.hasIds && !gold.hasTexts) {
    return `The run names its sentences only by text, and ${name} only by id. Add ${IDS_TO_TEXTS}.`;
  }
  const first = (side: SentenceIndex): string =>
    run.hasTexts && gold.hasTexts ? quoted(side.text(0)) : `id ${quoted(side.id(0))}`;
  return (
    `No sentence of the run is in ${name}: the run starts with ${first(run)}, the gold with ${first(gold)}. ` +
    "Check that both are for the same corpus."
  );
}

export function pairRun(gold: Gold, name: string, rows: Iterable<Row>, textOf?: TextLookup): PairedRun {
  const tuples = new TupleStore();
  const extras = new SentenceIndex();
  const found = new Uint8Array(gold.sentences.size);
  const fileOfId = new Map<string, string | undefined>();
  const sentenceOf = numbering(textOf, (sentence, row) => {
    const partner = gold.sentences.find(sentence);
    if (partner === undefined) return found.length + extras.add(sentence);
    const { text, id, file } = sentence;
    const byIdAlone = id !== undefined && (text === undefined || !gold.sentences.hasTexts);
    const claim = byIdAlone && file !== undefined ? `${partner}\t${id}` : undefined;
    if (partner === AMBIGUOUS || (claim && (fileOfId.get(claim) ?? file) !== file)) {
      throw new InputError(
        `Several sentences have the id ${quoted(id as string)}, so it cannot pair the run with ${gold.name}. ` +
          "Give both sides the sentences' text (extract with --format jsonl), or score one file at a time.",
        { file: name, line: row.tuple?.line },
      );
    }
    if (claim) fileOfId.set(claim, file);
    found[partner] = 1;
    return partner;
  });
  for (const row of rows) {
    const sentence = sentenceOf(row);
    if (row.tuple) tuples.add(sentence, row.tuple);
  }
  const paired = found.reduce((total, one) => total + one, 0);
  if (paired === 0) throw new InputError(whyNonePair(gold, extras), { file: name });
  return { tuples, extras, pairing: { paired, goldOnly: found.length - paired, runOnly: extras.size } };
}

/** What tells a sentence from the others, in any file. */
export const keyOf = (index: SentenceIndex, sentence: number): string =>
  sentenceKey(index.text(sentence)) || `#${index.id(sentence)}`;
