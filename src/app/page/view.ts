// Everything that the page shows of a sentence, as one more format of the extractor.

import { InputError, type Problem } from "../../base/problem.js";
import { ABSENT } from "../../input/conll/layout.js";
import { wordsOf } from "../../openie/clause/phrase.js";
import { coreFinder } from "../../openie/cores.js";
import type { Findings } from "../../openie/findings.js";
import { slotsOf, textOf } from "../../openie/slot.js";
import { CodePoints } from "../../output/code-points.js";
import type { Format, FormatOptions } from "../../output/triples/format.js";
import { tripleMaker } from "../../output/triples/objects.js";
import { type Edge, edgeOf, namedByCores } from "../../output/triples/rdf-nodes.js";
import type { Triple } from "../../output/triples/record.js";
import { partsOf, reasonFor } from "../../output/triples/text.js";
import { Labeller } from "../../phrases/labeller.js";
import { extractTask } from "../../pipeline/extract/task.js";
import { emptyStore } from "../../pipeline/models.js";
import { importing } from "../../pipeline/modules.js";
import type { Options } from "../../pipeline/options/schema.js";
import { runWhole } from "../../pipeline/session.js";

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

export interface Analysis {
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
  readonly sentences: readonly SentenceView[];
  /** Whether these are only the first sentences of the input. */
  readonly isPartial?: boolean;
}

function describe(findings: Findings, labeller: Labeller): Drawing {
  const { sentence, tree, clauses, facts } = findings;
  const { layout } = sentence;
  const fruitful = new Set(facts.map(({ clause }) => clause));
  const form = (word: number): string => textOf(findings, [word, word]);
  const places = new CodePoints().count(findings.surface);
  labeller.read(tree);
  return {
    spans: wordsOf([1, sentence.length]).map((word) => [places.startOf(word), places.endOf(word)]),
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

/** The edges of its triples are those of RDF with `--core`. */
function viewFormat(options: FormatOptions): Format {
  const labeller = new Labeller({});
  const coreOf = coreFinder();
  const triplesOf = tripleMaker({ ...options, explain: true });
  return {
    header: "",
    extension: "",
    showsSentenceId: true,
    showsDocumentId: true,
    showsEverySentence: true,
    write(_out, findings, records) {
      const { sentence, surface, words, facts } = findings;
      const triples = triplesOf(findings).map((triple, index) => {
        const plain = edgeOf(findings, facts[index], slotsOf(findings, facts[index]), `sentence/${sentence.number}`);
        return { ...triple, edge: namedByCores(plain, findings, facts[index], coreOf) };
      });
      records.push({
        id: sentence.id(),
        document: sentence.docId,
        language: words.language.code,
        text: surface.text(),
        drawing: JSON.stringify(describe(findings, labeller)),
        triples,
      } satisfies SentenceView);
    },
  };
}

export async function analyse(conllu: string, options: Options<"extract">): Promise<Analysis> {
  const setup = { options, store: emptyStore(), hasText: false, hasIds: false };
  const task = await importing(extractTask(setup, viewFormat(options)));
  const sentences: SentenceView[] = [];
  const problems: Problem[] = [];
  const session = await importing(
    runWhole(task, conllu, undefined, (outcome) => {
      sentences.push(...(outcome.records as SentenceView[]));
      problems.push(...outcome.problems);
    }),
  );
  const skipped = problems.find((problem) => problem.skipped);
  if (skipped && sentences.length === 0) throw new InputError(skipped.message, { line: skipped.line });
  // Each verb says on the page why it gave no triple, so the command's advice on an empty result is not wanted.
  session.totals.counts.triples = 1;
  return {
    sentences,
    problems,
    warnings: session.remarks().flatMap(({ warning, message }) => (warning ? message : [])),
  };
}
