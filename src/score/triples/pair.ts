import { InputError } from "../../base/problem.js";
import type { Pairing } from "../scorer.js";
import { quoted } from "../source.js";
import { Agreement } from "./agreement.js";
import { AMBIGUOUS, originOf, SentenceIndex, sentenceKey } from "./sentences.js";
import { TupleStore } from "./store.js";
import type { Row, SentenceName, Slots, Tuple } from "./tuple.js";

/** The text of the sentence with this id, if it can be had: from the parses that `file` names, say. */
export interface TextLookup {
  (id: string, file: string | undefined): string | undefined;
  /** The file that the user gave for this purpose, if any. */
  readonly source?: string;
  /** What the user should know, once all ids have been looked up. */
  notices?(): string[];
}

/** What tells a system's output from gold. */
export interface Marks {
  hasConfidences: boolean;
  hasWordings: boolean;
}

export interface Gold extends Marks {
  readonly name: string;
  readonly sentences: SentenceIndex;
  readonly tuples: TupleStore;
  /** For a BenchIE file, each sentence's facts, in the order of its tuples. */
  readonly facts: ReadonlyMap<number, readonly (readonly Slots[])[]>;
}

export interface PairedRun extends Marks {
  /** Under the gold's sentence numbers, followed by those of `extras`. */
  readonly tuples: TupleStore;
  /** The sentences that the gold lacks. */
  readonly extras: SentenceIndex;
  readonly pairing: Pairing;
}

/** Rows that follow each other and name the same sentence. */
interface Stretch {
  readonly name: SentenceName;
  readonly tuples: Tuple[];
  readonly wordings: (readonly Slots[])[];
}

const GIVE_TEXTS = "Give both sides the text of each sentence, in a column or field called sentence.";
const CUT_ALIKE =
  "The sentences must be the very ones that the system read: its parses, or a text with one sentence a line.";

const sameName = (a: SentenceName, b: SentenceName): boolean =>
  a.text === b.text && a.id === b.id && a.file === b.file && a.document === b.document;

function* stretchesOf(rows: Iterable<Row>, marks: Marks): Generator<Stretch> {
  let open: Stretch | undefined;
  for (const row of rows) {
    if (!open || !sameName(open.name, row)) {
      if (open) yield open;
      open = { name: row, tuples: [], wordings: [] };
    }
    if (row.tuple) open.tuples.push(row.tuple);
    if (row.wordings) open.wordings.push(row.wordings);
    marks.hasConfidences ||= row.isRated === true;
    marks.hasWordings ||= row.wordings !== undefined;
  }
  if (open) yield open;
}

/** Gives a text to the sentences that have only an id, and refuses texts that the triples do not come from. */
function* withTexts(file: string, stretches: Iterable<Stretch>, textOf?: TextLookup): Generator<Stretch> {
  const agreement = new Agreement();
  let parses: string | undefined;
  for (const stretch of stretches) {
    const { name, tuples } = stretch;
    const text = name.text === undefined ? textOf?.(name.id as string, name.file) : undefined;
    if (text !== undefined) {
      parses ??= name.file;
      agreement.add(name.id as string, { file, line: tuples[0]?.line }, { tuples }, { text, tuples: [] });
    }
    yield text === undefined ? stretch : { ...stretch, name: { ...name, text } };
  }
  agreement.refuseIfFalse(textOf?.source ?? parses ?? "the sentences", `${CUT_ALIKE} ${GIVE_TEXTS}`);
}

export function collectGold(file: string, rows: Iterable<Row>, textOf?: TextLookup): Gold {
  const marks = { hasConfidences: false, hasWordings: false };
  const sentences = new SentenceIndex();
  const store = new TupleStore();
  const facts = new Map<number, (readonly Slots[])[]>();
  for (const { name, tuples, wordings } of withTexts(file, stretchesOf(rows, marks), textOf)) {
    const sentence = sentences.add(name);
    for (const tuple of tuples) store.add(sentence, tuple);
    if (wordings.length > 0) facts.set(sentence, (facts.get(sentence) ?? []).concat(wordings));
  }
  if (store.size === 0) throw new InputError("The gold has no triples.", { file });
  return { name: file, sentences, tuples: store, facts, ...marks };
}

const IDS_TO_TEXTS = "give --sentences the parses, or the text with one sentence a line";

function whyNonePair({ sentences: gold, name }: Gold, run: SentenceIndex): string {
  if (run.size === 0) return "The run has no triples, so there is nothing to score.";
  if (!run.hasTexts && !gold.hasIds) {
    return (
      `The run names its sentences only by id, and ${name} only by text. ` +
      `Save the run in the format jsonl or carb, which hold the text, or ${IDS_TO_TEXTS}.`
    );
  }
  if (!run.hasIds && !gold.hasTexts) {
    return `The run names its sentences only by text, and ${name} only by id. To pair them, ${IDS_TO_TEXTS}.`;
  }
  const first = (side: SentenceIndex): string =>
    run.hasTexts && gold.hasTexts ? quoted(side.text(0)) : `id ${quoted(side.id(0))}`;
  return (
    `No sentence of the run is in ${name}: the run starts with ${first(run)}, the gold with ${first(gold)}. ` +
    "Check that both are for the same corpus."
  );
}

export function pairRun(gold: Gold, file: string, rows: Iterable<Row>, textOf?: TextLookup): PairedRun {
  const marks = { hasConfidences: false, hasWordings: false };
  const store = new TupleStore();
  const extras = new SentenceIndex();
  const found = new Uint8Array(gold.sentences.size);
  const originOfId = new Map<number, string>();
  const agreement = new Agreement();

  function partnerOf({ name, tuples }: Stretch): number | undefined {
    const partner = gold.sentences.find(name);
    if (partner === undefined) return;
    const { text, id = "" } = name;
    const place = { file, line: tuples[0]?.line };
    const byIdAlone = text === undefined || partner === AMBIGUOUS || !gold.sentences.hasText(partner);
    if (!byIdAlone) return partner;
    const origin = `${originOf(name)}\t${id}`;
    const earlier = originOfId.get(partner) ?? origin;
    if (partner === AMBIGUOUS || (earlier !== origin && earlier.endsWith(`\t${id}`))) {
      throw new InputError(
        `Several sentences have the id ${quoted(id)}, so it cannot pair the run with ${gold.name}. ` +
          `${GIVE_TEXTS} Or score one file at a time.`,
        place,
      );
    }
    if ((name.file ?? name.document) !== undefined) originOfId.set(partner, origin);
    const expected = { text: gold.sentences.text(partner), tuples: gold.tuples.of(partner) };
    agreement.add(id, place, { text, tuples }, expected);
    return partner;
  }

  for (const stretch of withTexts(file, stretchesOf(rows, marks), textOf)) {
    const partner = partnerOf(stretch);
    if (partner !== undefined) found[partner] = 1;
    const sentence = partner ?? found.length + extras.add(stretch.name);
    for (const tuple of stretch.tuples) store.add(sentence, tuple);
  }
  agreement.refuseIfFalse(gold.name, `A row number is not the id of a sentence. ${GIVE_TEXTS}`);
  const paired = found.reduce((total, one) => total + one, 0);
  if (paired === 0) throw new InputError(whyNonePair(gold, extras), { file });
  const pairing = { paired, goldOnly: found.length - paired, runOnly: extras.size };
  return { tuples: store, extras, pairing, ...marks };
}

/** What tells a sentence from the others, in any file. */
export const keyOf = (index: SentenceIndex, sentence: number): string =>
  sentenceKey(index.text(sentence)) || `#${index.id(sentence)}`;
