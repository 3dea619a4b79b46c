import { fingerprint } from "../base/hash.js";
import { readTreebank, textOf } from "../input/conll/treebank.js";
import { chooseMeasures } from "./choose.js";
import { addTo, type Counts, matches } from "./counts.js";
import type { Mistake, Scorer, Tally } from "./scorer.js";
import { type Source, wholeText } from "./source.js";
import { addToClass } from "./span.js";
import { alignWords, type PlacedWord, type PlacedWords, placeWords } from "./word-alignment.js";

/** Subtypes do not count: `nsubj:pass` is `nsubj`. */
const relation = ({ word }: PlacedWord): string => word.label.split(":")[0];

/** What a word of the run and its gold word must share. `sameHead` is whether their heads are paired too. */
const MEASURES = {
  las: (run: PlacedWord, gold: PlacedWord, sameHead: boolean) => sameHead && relation(run) === relation(gold),
  uas: (_run: PlacedWord, _gold: PlacedWord, sameHead: boolean) => sameHead,
  upos: (run: PlacedWord, gold: PlacedWord) => run.word.upos === gold.word.upos,
};

type ParseMeasure = keyof typeof MEASURES;
const NAMES = Object.keys(MEASURES) as ParseMeasure[];

const read = (source: Source): PlacedWords => placeWords(readTreebank(wholeText(source), source.name), source.name);

/** A run whose words are paired with the gold's. */
class Comparison {
  private readonly gold: PlacedWords;
  private readonly run: PlacedWords;
  private readonly partners: Int32Array;

  constructor(gold: PlacedWords, run: PlacedWords) {
    this.gold = gold;
    this.run = run;
    this.partners = alignWords(gold, run);
  }

  /** A word of the run counts in the gold sentence where it starts. */
  tally(measure: ParseMeasure): Tally {
    const { gold, run } = this;
    const units = gold.treebank.map(({ words }) => matches(0, 0, words.length));
    const classes = new Map<string, Counts>();
    const countIn = (word: PlacedWord, counts: Counts): void => {
      const name = measure === "upos" ? word.word.upos : relation(word);
      addToClass(classes, name, counts);
    };
    for (const word of gold.words) countIn(word, matches(0, 0, 1));
    let at = 0;
    for (const [index, word] of run.words.entries()) {
      while (at + 1 < gold.words.length && gold.words[at].end <= word.start) at++;
      const counts = matches(Number(this.isRight(measure, index)), 1, 0);
      addTo(units[gold.words[at].sentence], counts);
      countIn(word, counts);
    }
    return measure === "uas" ? { units } : { units, classes };
  }

  *mistakes(measure: ParseMeasure): Iterable<Mistake> {
    const { gold, run, partners } = this;
    const found = new Map([...partners].map((partner, index) => [partner, index]));
    for (const [index, word] of gold.words.entries()) {
      const partner = found.get(index);
      if (partner !== undefined && this.isRight(measure, partner)) continue;
      const nearest = partner === undefined ? null : parts(run, run.words[partner]);
      yield { side: "missed", kind: this.faultOf(measure, partner), ...describe(gold, word), nearest };
    }
    for (const [index, word] of run.words.entries()) {
      if (partners[index] < 0)
        yield { side: "spurious", kind: this.faultOf(measure), ...describe(run, word), nearest: null };
    }
  }

  private faultOf(measure: ParseMeasure, index?: number): string {
    if (index === undefined) return "other word boundaries";
    if (measure === "upos") return "wrong part of speech";
    return this.isRight("uas", index) ? "wrong label" : "wrong head";
  }

  private isRight(measure: ParseMeasure, index: number): boolean {
    const word = this.run.words[index];
    const partner = this.gold.words[this.partners[index]];
    if (partner === undefined) return false;
    const sameHead =
      word.head < 0 || partner.head < 0 ? word.head === partner.head : this.partners[word.head] === partner.head;
    return MEASURES[measure](word, partner, sameHead);
  }
}

const parts = ({ words }: PlacedWords, { word, head }: PlacedWord): string[] => [
  word.form,
  `${word.upos} ${word.label}`,
  head < 0 ? "" : words[head].word.form,
];

function describe(file: PlacedWords, word: PlacedWord): Pick<Mistake, "line" | "context" | "item"> {
  const sentence = file.treebank[word.sentence];
  return { line: sentence.line, context: textOf(sentence), item: parts(file, word) };
}

/** The measures of the CoNLL 2018 shared task. The run may have other tokens and sentences than the gold. */
export function parseScorer(source: Source, options: { readonly measures?: readonly string[] } = {}): Scorer<Source> {
  const measures = chooseMeasures(options.measures, NAMES, NAMES);
  const gold = read(source);
  return {
    unit: "sentence",
    settings: { match: "conll18" },
    errorMeasure: measures[0],
    goldHash: fingerprint(gold.treebank.map(({ words }) => JSON.stringify(words))),
    evaluate(run) {
      const comparison = new Comparison(gold, read(run));
      return {
        tallies: Object.fromEntries(measures.map((measure) => [measure, comparison.tally(measure)])),
        pairing: { paired: gold.treebank.length, goldOnly: 0, runOnly: 0 },
        mistakes: () => comparison.mistakes(measures[0]),
      };
    },
  };
}
