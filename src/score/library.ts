import { InputError } from "../base/problem.js";
import { harmonicMean } from "./counts.js";
import { DEFAULT_RESAMPLING } from "./resampling.js";
import type { Mistake, Pairing } from "./scorer.js";
import { type FileProblem, type OnProblem, textSource } from "./source.js";
import { type MeasureScore, summarise } from "./summary.js";
import { factsStated } from "./triples/measures/benchie.js";
import { carbCandidates } from "./triples/measures/carb.js";
import { oneToOne } from "./triples/measures/measure.js";
import type { TripleRecord } from "./triples/read/json.js";
import type { TripleSource } from "./triples/read/rows.js";
import { type TripleMeasure, tripleScorer } from "./triples/scorer.js";
import { tripleKey } from "./triples/sentence.js";

/** The text of a file in any layout that `tripla score` reads, or triples such as `extract` returns. */
export type Triples = string | Iterable<TripleRecord>;

export interface ScoreOptions {
  /** By default `exact` and `partial`, and for BenchIE's gold `benchie` too. */
  readonly measures?: readonly TripleMeasure[];
  /** Whose contractions are folded. Found from the gold's words if left out. */
  readonly lang?: string;
  /** How many bootstrap samples give the intervals; 0 leaves them out. */
  readonly resamples?: number;
  readonly seed?: number;
  /** Adds the missed and spurious triples. */
  readonly errors?: boolean;
  /** Adds each measure's precision-recall curve. */
  readonly curves?: boolean;
  /** Each sentence's text by its id, for when one side has only ids and the other only texts. */
  readonly sentences?: ReadonlyMap<string, string>;
  /** Called for each malformed row, which is then skipped. Without it, such a row throws an `InputError`. */
  readonly onProblem?: (problem: FileProblem) => void;
}

export interface ScoreResult {
  readonly signature: string;
  readonly measures: Readonly<Record<string, MeasureScore>>;
  readonly pairing: Pairing;
  readonly errors?: readonly Mistake[];
}

const refuse: OnProblem = ({ message, file, line }) => {
  throw new InputError(message, { file, line });
};

function sourceOf(name: string, triples: Triples): TripleSource {
  if (typeof triples === "string") return textSource(name, triples);
  if (!ArrayBuffer.isView(triples) && typeof triples?.[Symbol.iterator] === "function")
    return { name, records: triples };
  throw new InputError(`The ${name} must be a file's text, as a string, or an array of triples.`);
}

const scorerOf = (gold: Triples, { sentences, onProblem = refuse, ...options }: ScoreOptions) =>
  tripleScorer(sourceOf("gold", gold), { ...options, onProblem, textOf: (id) => sentences?.get(id) });

/** Scores a run of triples against gold, as `tripla score --json` does. */
export function score(run: Triples, gold: Triples, options: ScoreOptions = {}): ScoreResult {
  const { resamples = DEFAULT_RESAMPLING.resamples, seed = DEFAULT_RESAMPLING.seed } = options;
  const scorer = scorerOf(gold, options);
  const evaluation = scorer.evaluate(sourceOf("run", run));
  const { signature, runs } = summarise(scorer, [{ name: "run", ...evaluation }], { resamples, seed });
  const { measures, pairing } = runs[0];
  return { signature, measures, pairing, ...(options.errors && { errors: [...evaluation.mistakes()] }) };
}

/** How well one prediction agrees with the gold of its sentence. */
export interface Match {
  /** Whether the sentence has any gold triple. */
  readonly hasGold: boolean;
  /** Whether it equals a gold triple after folding or, in BenchIE's gold, states a fact. */
  readonly exact: boolean;
  /** The `carb-folded` precision and recall against the gold tuple that gives the best F1. */
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** What it adds to `carb-folded` precision, where a gold tuple serves one prediction only. */
  readonly assigned: number;
}

/** One `Match` for each triple of the run, in its order: what a confidence model learns from. */
export function matchTriples(
  run: readonly TripleRecord[],
  gold: Triples,
  options: Pick<ScoreOptions, "lang" | "sentences" | "onProblem"> = {},
): Match[] {
  const result: Match[] = [];
  for (const sentence of scorerOf(gold, options).sentencesOf(sourceOf("run", run))) {
    const pairs = carbCandidates(sentence.folded);
    const taken = oneToOne(pairs, () => true);
    const stated = sentence.facts && factsStated(sentence);
    sentence.folded.run.forEach((item, r) => {
      let best = { precision: 0, recall: 0, f1: 0 };
      for (const { run, precision, recall } of pairs) {
        const f1 = harmonicMean(precision, recall);
        if (run === r && f1 > best.f1) best = { precision, recall, f1 };
      }
      result[item.tuple.line - 1] = {
        hasGold: sentence.gold.length > 0,
        exact: stated ? stated[r] >= 0 : sentence.distinct.gold.has(tripleKey(item)),
        ...best,
        assigned: taken.find((pair) => pair.run === r)?.precision ?? 0,
      };
    });
  }
  return result;
}
