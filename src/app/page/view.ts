// Everything that the page shows of a sentence, as one more format of the extractor.

import { ABSENT } from "../../input/conll/layout.js";
import { wordsOf } from "../../openie/clause/phrase.js";
import { withCores } from "../../openie/cores.js";
import { resolveSettings } from "../../openie/settings.js";
import { slotsOf, textOf } from "../../openie/slot.js";
import type { CoreFinder, Findings, Format, FormatOptions } from "../../output/triples/format.js";
import { countCodePoints, type Extra, jsonlFormat, writeSpans } from "../../output/triples/jsonl.js";
import { type Edge, edgeOf, namedByCores } from "../../output/triples/rdf-nodes.js";
import { partsOf, reasonFor } from "../../output/triples/text.js";
import { Labeller } from "../../phrases/labeller.js";
import type { Triple } from "../../pipeline/extract/library.js";
import type { ExtractOptions } from "../../pipeline/extract/options.js";
import { extractTask } from "../../pipeline/extract/task.js";
import { type Messages, runWhole } from "../../pipeline/whole.js";

export interface WordView {
  /** Its id in the file, as a triple's `words` have it. Elsewhere a word is its place in the sentence, from 1. */
  readonly id: number;
  readonly form: string;
  /** Empty for punctuation. */
  readonly tag: string;
  readonly head: number;
  readonly label: string;
}

export interface TripleView extends Triple {
  readonly edge: Edge;
}

/** What is needed of a sentence only once it is drawn. */
export interface Drawing {
  readonly words: readonly WordView[];
  /** Where each word lies in the text, in code points. */
  readonly spans: readonly (readonly [number, number])[];
  /** Of each clause that gave triples: S, V, O, A or C, with its words. */
  readonly clauses: readonly (readonly (readonly [string, readonly number[]])[])[];
  /** The verbs that gave none, and why. */
  readonly silent: readonly { readonly verb: string; readonly reason: string }[];
  /** The first and last word of each noun phrase. */
  readonly phrases: readonly (readonly [number, number])[];
}

export interface SentenceView {
  readonly id: string;
  readonly document: string | null;
  readonly language: string;
  readonly text: string;
  /** A `Drawing` in JSON. As objects, those of 5,000 sentences held the page up for twice as long. */
  readonly drawing: string;
  readonly triples: TripleView[];
}

export interface Analysis extends Messages {
  readonly sentences: readonly SentenceView[];
  /** Whether these are only the first sentences of the input. */
  readonly isPartial?: boolean;
}

function describe(findings: Findings, labeller: Labeller): Omit<Drawing, "spans"> {
  const { sentence, tree, clauses, facts } = findings;
  const { layout } = sentence;
  const fruitful = new Set(facts.map(({ clause }) => clause));
  const form = (word: number): string => textOf(findings, [word, word]);
  labeller.read(tree);
  return {
    words: wordsOf([1, sentence.length]).map((word) => ({
      id: sentence.idOf(word),
      form: form(word),
      tag: tree.marks.kind(word) !== 0 ? "" : sentence.field(word, layout.upos === ABSENT ? layout.xpos : layout.upos),
      head: sentence.head(word),
      label: sentence.field(word, layout.deprel),
    })),
    clauses: clauses
      .filter((clause) => fruitful.has(clause))
      .map((clause) => partsOf(findings, clause).map(([label, phrase]) => [label, wordsOf(phrase)] as const)),
    silent: clauses
      .filter((clause) => !fruitful.has(clause) && clause.silence !== "composed")
      .map((clause) => ({ verb: form(clause.predicate), reason: reasonFor(clause) })),
    phrases: Array.from({ length: labeller.count }, (_, i) => [labeller.first(i), labeller.last(i)]),
  };
}

/** A JSON line for the sentence, one for its drawing, then those of its triples. Their edges are those of RDF with `--core`. */
function viewFormat(options: FormatOptions): Format {
  const labeller = new Labeller({});
  const coreOf = withCores<FormatOptions & { core: true }>({ core: true }).coreOf as CoreFinder;
  const edge: Extra = (findings, fact) => {
    const plain = edgeOf(findings, fact, slotsOf(findings, fact), `sentence/${findings.sentence.number}`);
    return `,"edge":${JSON.stringify(namedByCores(plain, findings, fact, coreOf))}`;
  };
  const triples = jsonlFormat({ ...options, explain: true }, [edge]);
  return {
    ...triples,
    showsEverySentence: true,
    write(out, findings) {
      const { sentence, surface, words } = findings;
      const view = { id: sentence.id(), document: sentence.docId, language: words.language.code, text: surface.text() };
      out.text(`${JSON.stringify({ ...view, drawing: "", triples: [] } satisfies SentenceView)}\n`);
      out.text(`${JSON.stringify(describe(findings, labeller)).slice(0, -1)},"spans":[`);
      countCodePoints(findings);
      writeSpans(
        out,
        wordsOf([1, sentence.length]).flatMap((word) => [word, word]),
      );
      out.text("]}\n");
      triples.write(out, findings);
    },
  };
}

function sentencesIn(output: Uint8Array): SentenceView[] {
  const sentences: SentenceView[] = [];
  const lines = new TextDecoder().decode(output).split("\n");
  for (let at = 0; at < lines.length - 1; at++) {
    const item: SentenceView | TripleView = JSON.parse(lines[at]);
    if ("edge" in item) sentences[sentences.length - 1].triples.push(item);
    else sentences.push({ ...item, drawing: lines[++at] });
  }
  return sentences;
}

export function analyse(conllu: string, options: ExtractOptions): Analysis {
  const task = extractTask(resolveSettings(options), viewFormat(options));
  // Each verb says on the page why it gave no triple, so the command's advice on an empty result is not wanted.
  const remarks: typeof task.remarks = (counts, dialect) => task.remarks({ ...counts, triples: 1 }, dialect);
  const { items, problems, warnings } = runWhole({ ...task, remarks }, conllu, { itemsOf: sentencesIn });
  return { sentences: items, problems, warnings };
}
