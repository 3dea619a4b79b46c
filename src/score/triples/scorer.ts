import { fingerprint } from "../../base/hash.js";
import { InputError, located } from "../../base/problem.js";
import { chooseMeasures } from "../choose.js";
import { CountsList, sum } from "../counts.js";
import type { Scorer, Tally } from "../scorer.js";
import { type OnProblem, swapped } from "../source.js";
import { areaUnder, bestPoint, Sweep } from "./curve.js";
import { folding, functionWordsOf, LANGUAGES, type Language, languageOf } from "./fold.js";
import { benchie } from "./measures/benchie.js";
import { carb, carbFolded } from "./measures/carb.js";
import { exact, exactJoined, partial } from "./measures/exact.js";
import { IberlefIndex, iberlef } from "./measures/iberlef.js";
import type { SentenceMeasure } from "./measures/measure.js";
import { mistakesIn } from "./mistakes.js";
import { collectGold, type Gold, keyOf, type PairedRun, pairRun, type TextLookup } from "./pair.js";
import { readRows, type TripleSource } from "./read/rows.js";
import { ScoredSentence } from "./sentence.js";
import type { Tuple } from "./tuple.js";

const MEASURES = {
  exact: () => exact,
  partial: () => partial,
  "exact-joined": () => exactJoined,
  carb: () => carb,
  "carb-folded": () => carbFolded,
  benchie: () => benchie,
  "iberlef-exact": (index) => iberlef(index(), 0),
  "iberlef-partial": (index) => iberlef(index(), 0.5),
} satisfies Record<string, (index: () => IberlefIndex) => SentenceMeasure>;

export type TripleMeasure = keyof typeof MEASURES;
const TRIPLE_MEASURES = Object.keys(MEASURES) as TripleMeasure[];

/** These report the confidence threshold of highest F1, and the area under the curve. */
const RANKED: readonly string[] = ["carb", "carb-folded"];

/** Tuples are compared in pairs within a sentence. The largest published gold has under a hundred in one. */
const MAX_TUPLES = 2000;

const NOTHING_MATCHES =
  "No triple matches. Check the columns: a file with no header is read in CaRB's order, the relation before arg1.";

export interface TripleOptions {
  readonly measures?: readonly string[];
  /** Whose contractions are folded. Found from the gold's words if left out. */
  readonly lang?: string;
  /** Whether each measure gets its precision-recall curve. */
  readonly curves?: boolean;
  readonly textOf?: TextLookup;
  readonly onProblem: OnProblem;
}

export interface TripleScorer extends Scorer<TripleSource> {
  /** The run beside the gold, sentence by sentence. */
  sentencesOf(run: TripleSource): Iterable<ScoredSentence>;
}

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

function settleLanguage({ sentences, tuples }: Gold, asked: string | undefined): Language {
  if (asked === undefined) {
    const slots = (sentence: number): string[] => tuples.of(sentence).flatMap(({ rel, args }) => [rel, ...args]);
    const sample = range(Math.min(sentences.size, 1000));
    return languageOf(sample.flatMap((sentence) => sentences.text(sentence) || slots(sentence)));
  }
  if (LANGUAGES.includes(asked as Language)) return asked as Language;
  throw new InputError(
    `The scorer has no language "${asked}". Choose from ${LANGUAGES.join(", ")} (en folds nothing).`,
  );
}

function* contentOf({ sentences, tuples, facts }: Gold): Generator<string> {
  for (let sentence = 0; sentence < sentences.size; sentence++) {
    const slots = facts.get(sentence) ?? tuples.of(sentence).map(({ rel, args }) => [rel, ...args]);
    if (slots.length > 0) yield `${keyOf(sentences, sentence)}\n${slots.join("\n")}`.normalize("NFC");
  }
}

function withinLimit(tuples: Tuple[], file: string): Tuple[] {
  if (tuples.length <= MAX_TUPLES) return tuples;
  throw new InputError(
    `One sentence has ${tuples.length} triples, and the limit is ${MAX_TUPLES}. Check the column that names the sentence.`,
    { file, line: tuples[0].line },
  );
}

function swapNotice(gold: Gold, run: PairedRun): string | undefined {
  if (run.hasWordings && !gold.hasWordings) return swapped(gold.name, "this run is in the format of BenchIE's gold");
  if (gold.hasConfidences && !run.hasConfidences)
    return swapped(gold.name, "the gold has confidences and this run none");
}

/** Gathers one measure over a run's sentences. */
function tallying(name: string, measure: SentenceMeasure, size: number, predictions: number, curves: boolean) {
  const isRanked = RANKED.includes(name);
  const sweep = isRanked || curves ? new Sweep(size, predictions) : undefined;
  const units = new CountsList(sweep ? 0 : size);
  return {
    add(unit: number, sentence: ScoredSentence): void {
      const countsAt = measure(sentence);
      if (sweep) sweep.add(unit, sentence.run, countsAt);
      else units.add(unit, countsAt(-Infinity));
    },
    finish(): Tally {
      if (!sweep) return { units };
      const curve = sweep.curve();
      const threshold = isRanked && curve.length > 1 ? bestPoint(curve)?.threshold : undefined;
      return {
        units: sweep.unitsAt(threshold ?? -Infinity),
        ...(threshold !== undefined && { threshold, auc: areaUnder(curve) }),
        ...(curves && { curve }),
      };
    },
  };
}

export function tripleScorer(source: TripleSource, options: TripleOptions): TripleScorer {
  const { textOf, onProblem, curves = false } = options;
  const asked = chooseMeasures(options.measures, TRIPLE_MEASURES, []);
  const gold = collectGold(source.name, readRows(source, "gold", onProblem), textOf);
  const usual: TripleMeasure[] = gold.facts.size > 0 ? ["benchie", "exact", "partial"] : ["exact", "partial"];
  const names = asked.length > 0 ? asked : usual;
  const lang = settleLanguage(gold, options.lang);
  const fold = folding(lang);
  const functionWords = functionWordsOf(lang);
  const goldSize = gold.sentences.size;

  let index: IberlefIndex | undefined;
  const indexOfGold = (): IberlefIndex => {
    const all = (): Tuple[] => range(goldSize).flatMap((sentence) => gold.tuples.of(sentence));
    index ??= new IberlefIndex(all().sort((a, b) => a.line - b.line));
    return index;
  };
  const pair = (run: TripleSource): PairedRun => pairRun(gold, run.name, readRows(run, "run", onProblem), textOf);

  function* sentences(run: PairedRun, name: string): Generator<ScoredSentence> {
    for (let unit = 0; unit < goldSize + run.extras.size; unit++) {
      const sides = { gold: withinLimit(gold.tuples.of(unit), gold.name), run: withinLimit(run.tuples.of(unit), name) };
      yield new ScoredSentence(sides, gold.facts.get(unit), fold);
    }
  }

  return {
    unit: "sentence",
    settings: { lang },
    errorMeasure: gold.hasWordings ? "benchie" : "exact",
    goldHash: fingerprint(contentOf(gold)),
    sentencesOf: (run) => sentences(pair(run), run.name),
    evaluate(source) {
      const run = pair(source);
      const size = goldSize + run.extras.size;
      const tallies = names.map((name) => tallying(name, MEASURES[name](indexOfGold), size, run.tuples.size, curves));
      let unit = 0;
      for (const sentence of sentences(run, source.name)) {
        for (const tally of tallies) tally.add(unit, sentence);
        unit++;
      }
      const finished = tallies.map((tally) => tally.finish());
      const nothingMatches = finished.every(({ units }) => sum(units).recallCredit === 0);
      return {
        tallies: Object.fromEntries(names.map((name, i) => [name, finished[i]])),
        notices: [nothingMatches && NOTHING_MATCHES, swapNotice(gold, run)].flatMap((notice) =>
          notice ? located(notice, { file: source.name }) : [],
        ),
        pairing: run.pairing,
        extraUnits: () => range(run.extras.size).map((extra) => keyOf(run.extras, extra)),
        *mistakes() {
          let unit = 0;
          for (const sentence of sentences(run, source.name)) {
            const [side, number] = unit < goldSize ? [gold.sentences, unit] : [run.extras, unit - goldSize];
            yield* mistakesIn(sentence, side.text(number) || `Sentence ${side.id(number)}`, functionWords);
            unit++;
          }
        },
      };
    },
  };
}
