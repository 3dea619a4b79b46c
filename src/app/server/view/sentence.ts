import type { Stated, Statement } from "../../../discourse/statement.js";
import { ABSENT } from "../../../input/conll/layout.js";
import type { Word } from "../../../input/conll/sentence.js";
import { Pos } from "../../../language/categories.js";
import type { Clause } from "../../../openie/clause/clause.js";
import { EMPTY, wordsOf } from "../../../openie/clause/phrase.js";
import { textOf } from "../../../openie/slot.js";
import { CodePoints } from "../../../output/code-points.js";
import { spansOf } from "../../../output/places.js";
import type { FormatOptions } from "../../../output/triples/format.js";
import { tripleMaker } from "../../../output/triples/objects.js";
import { type Triple, wholeArg2 } from "../../../output/triples/record.js";
import { partsOf, reasonFor } from "../../../output/triples/text.js";
import { Labeller } from "../../../phrases/labeller.js";
import { Referents } from "./referents.js";
import type { Drawing, FactView, SentenceView, Stretch, WordView } from "./types.js";
import { inPageWords } from "./wording.js";

/** For each position in code points, the offset in UTF-16 units. */
function offsetsOf(text: string): number[] {
  const offsets = [0];
  for (const character of text) offsets.push(offsets[offsets.length - 1] + character.length);
  return offsets;
}

/** An apposition, or a heading, is a clause with no verb of its own, and is not listed. Nor is a verb that is in another fact. */
function silentVerbs(stated: Stated, fruitful: ReadonlySet<Clause>): SentenceView["silent"] {
  const isVerb = (word: Word): boolean => stated.tree.isA(word, Pos.Verb | Pos.Auxiliary);
  return stated.clauses
    .filter((clause) => !fruitful.has(clause) && clause.silence !== "composed" && clause.silence !== "life-dates")
    .flatMap((clause) => {
      const verb = isVerb(clause.predicate) ? clause.predicate : wordsOf(clause.verb).findLast(isVerb);
      return verb === undefined ? [] : { verb: textOf(stated, [verb, verb]), reason: inPageWords(reasonFor(clause)) };
    });
}

/** Describes the sentences of one input, in order. */
export class SentenceViews {
  private readonly views: SentenceView[] = [];
  private readonly referents = new Referents();
  private readonly labeller = new Labeller({});
  private readonly places = new CodePoints();
  private readonly triplesOf: (sentence: Stated) => Triple[];
  /** Of the sentence at hand. */
  private offsets: readonly number[] = [];

  constructor(options: FormatOptions) {
    this.triplesOf = tripleMaker({ ...options, explain: true });
  }

  add(stated: Stated): SentenceView {
    const { sentence, surface, facts, withheld } = stated;
    const text = surface.text();
    this.offsets = offsetsOf(text);
    this.places.count(surface);
    const words = wordsOf([1, sentence.length]);
    const wordViews = words.map((word) => this.wordView(stated, word));
    const sources = words.map((word) => stated.locate(word, word));
    this.referents.addSentence(sentence.docId, wordViews, sources);

    const all = [...facts, ...withheld];
    const triples = this.triplesOf({ ...stated, facts: all });
    const fruitful = new Set(all.map(({ clause }) => clause));
    const view: SentenceView = {
      id: sentence.id(),
      file: stated.file,
      document: sentence.docId,
      position: sources[0].start,
      opensParagraph: stated.opensParagraph || !stated.isFromText,
      language: stated.words.language.code,
      text,
      facts: all.map((fact, i) => this.factView(fact, triples[i], i >= facts.length)),
      silent: silentVerbs(stated, fruitful),
      drawing: JSON.stringify(this.drawing(stated, wordViews, fruitful)),
    };
    this.views.push(view);
    return view;
  }

  finish(): SentenceView[] {
    this.referents.settle();
    return this.views;
  }

  private wordView(stated: Stated, word: Word): WordView {
    const { sentence, tree } = stated;
    const { layout } = sentence;
    return {
      form: textOf(stated, [word, word]),
      tag: tree.marks.kind(word) !== 0 ? "" : sentence.field(word, layout.upos === ABSENT ? layout.xpos : layout.upos),
      head: sentence.head(word),
      label: sentence.field(word, layout.deprel),
      start: this.offsets[this.places.startOf(word)],
      end: this.offsets[this.places.endOf(word)],
    };
  }

  private factView(fact: Statement, triple: Triple, isWithheld: boolean): FactView {
    const { arg1, rel, arg2, args, status, source, negated, time, unresolved, structure, rules } = triple;
    const phrases = { arg1: fact.arg1, rel: fact.rel, arg2: wholeArg2(fact), source: fact.source ?? EMPTY };
    const stretches = Object.entries(phrases).flatMap(([slot, phrase]) =>
      spansOf(this.places, phrase).map(([start, end]) => {
        return { slot, start: this.offsets[start], end: this.offsets[end] } as Stretch;
      }),
    );
    return {
      ...{ arg1, rel, arg2, args, status, source, negated, time, unresolved, structure, rules, stretches, isWithheld },
      // Not rounded, so that a threshold keeps on the page just what it keeps in a download.
      confidence: fact.confidence,
      referents: this.referents.of(fact),
    };
  }

  private drawing(stated: Stated, words: readonly WordView[], fruitful: ReadonlySet<Clause>): Drawing {
    const { labeller } = this;
    labeller.read(stated.tree);
    return {
      words,
      clauses: stated.clauses
        .filter((clause) => fruitful.has(clause))
        .map((clause) => partsOf(stated, clause).map(([label, phrase]) => [label, wordsOf(phrase)] as const)),
      phrases: Array.from({ length: labeller.count }, (_, i) => [labeller.first(i), labeller.last(i)]),
    };
  }
}
