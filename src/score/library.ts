import * as v from "valibot";
import { InputError } from "../base/problem.js";
import type { AltMode, RELATION_SETS, Variant } from "./choices.js";
import { chunkScorer } from "./chunks.js";
import { harmonicMean } from "./counts.js";
import { relationScorer } from "./entities/relation-scorer.js";
import { entityScorer } from "./entities/scorer.js";
import { SCORE_OPTIONS, withoutFlags } from "./options.js";
import { parseScorer } from "./parse.js";
import type { Mistake, Pairing } from "./scorer.js";
import { scoreRuns } from "./scoring.js";
import { type FileProblem, type OnProblem, type Source, textSource } from "./source.js";
import type { MeasureScore } from "./summary.js";
import { checkTaskOptions, type ScorerMaker, type ScoringOptions, type ScoringTask } from "./tasks.js";
import { factsStated } from "./triples/measures/benchie.js";
import { carbCandidates } from "./triples/measures/carb.js";
import { oneToOne } from "./triples/measures/measure.js";
import type { TripleRecord } from "./triples/read/json.js";
import type { TripleSource } from "./triples/read/rows.js";
import { type TripleMeasure, tripleScorer } from "./triples/scorer.js";
import { tripleKey } from "./triples/sentence.js";
import { givenTexts, textsById } from "./triples/texts.js";

/** The text of a file in any layout that `tripla score` reads, or triples such as `extract` returns. */
export type Triples = string | Iterable<TripleRecord>;

export type Measure =
  TripleMeasure | ("harem" | "harem-identification" | "rerelem" | "span" | "accuracy" | "las" | "uas" | "upos");

export interface ScoreOptions {
  /** By default `triples`. The other tasks take the text of a file on each side. */
  readonly task?: ScoringTask;
  /** By default the task's usual ones. */
  readonly measures?: readonly Measure[];
  /** How many bootstrap samples give the intervals; 0 leaves them out. */
  readonly resamples?: number;
  readonly seed?: number;
  /** Adds what was missed and what is spurious. */
  readonly errors?: boolean;
  /** For triples: adds each measure's precision-recall curve. */
  readonly curves?: boolean;
  /** For triples: whose contractions are folded. Found from the gold's words if left out. */
  readonly lang?: string;
  /** For triples that have only ids: each id's text, or the parses, or a text with one sentence a line. */
  readonly sentences?: ReadonlyMap<string, string> | string;
  /** For HAREM entities: 2 to 6, or a filter such as `PESSOA:LOCAL`. */
  readonly scenario?: string;
  /** For HAREM entities: how a gold ALT counts. */
  readonly alt?: AltMode;
  /** For HAREM entities: `released` has no penalties. */
  readonly variant?: Variant;
  /** Which relations count. */
  readonly relations?: (typeof RELATION_SETS)[number];
  /** For HAREM: leaves out the gold documents that the run lacks. By default they count as missed. */
  readonly skipMissing?: boolean;
  /** Called for each fault of the input. Without it, input that would be skipped throws an `InputError`. */
  readonly onProblem?: (problem: FileProblem) => void;
}

export interface ScoreResult {
  readonly signature: string;
  readonly measures: Readonly<Record<string, MeasureScore>>;
  readonly pairing: Pairing;
  /** What a reader of the scores should know, such as that the gold and the run look swapped. */
  readonly warnings: readonly string[];
  readonly errors?: readonly Mistake[];
}

const OPTIONS = v.strictObject({
  ...SCORE_OPTIONS,
  sentences: v.optional(v.union([v.string(), v.instance(Map)])),
  onProblem: v.optional(v.function()),
});

const FILE_SCORERS: Record<Exclude<ScoringTask, "triples">, ScorerMaker> = {
  entities: entityScorer,
  relations: relationScorer,
  chunks: chunkScorer,
  parse: parseScorer,
};

const refuse: OnProblem = ({ message, file, line, skipped }) => {
  if (skipped) throw new InputError(message, { file, line });
};

function checked(options: ScoreOptions): ScoringOptions {
  const [issue] = v.safeParse(OPTIONS, options, { abortEarly: true }).issues ?? [];
  if (issue) {
    const name = issue.path?.[0].key;
    if (name === undefined) throw new InputError("The options must be an object.");
    if (issue.expected !== "never") throw new InputError(`The option "${name}" is wrong. ${issue.message}.`);
    throw new InputError(`There is no option "${name}". Choose from ${Object.keys(OPTIONS.entries).join(", ")}.`);
  }
  const { task = "triples", sentences, onProblem = refuse } = options;
  checkTaskOptions(task, options);
  const texts =
    typeof sentences === "string" ? textsById(textSource("sentences", sentences)) : sentences?.get.bind(sentences);
  return { ...options, onProblem, textOf: texts && givenTexts("sentences", texts) };
}

function triplesOf(name: string, triples: Triples): TripleSource {
  if (typeof triples === "string") return textSource(name, triples);
  if (!ArrayBuffer.isView(triples) && typeof triples?.[Symbol.iterator] === "function")
    return { name, records: triples };
  throw new InputError(`The ${name} must be a file's text, as a string, or an array of triples.`);
}

function fileOf(name: string, text: Triples, task: ScoringTask): Source {
  if (typeof text === "string") return textSource(name, text);
  throw new InputError(`For the task "${task}", the ${name} must be a file's text, as a string.`);
}

/** Scores a run against gold, as `tripla score --json` does. */
export function score(run: Triples, gold: Triples, options: ScoreOptions = {}): ScoreResult {
  const settings = withoutFlags(() => checked(options));
  const { task = "triples", errors } = options;
  const { summary, evaluations, notices } = withoutFlags(() =>
    task === "triples"
      ? scoreRuns(tripleScorer, triplesOf("gold", gold), [triplesOf("run", run)], settings)
      : scoreRuns(FILE_SCORERS[task], fileOf("gold", gold, task), [fileOf("run", run, task)], settings),
  );
  const { measures, pairing } = summary.runs[0];
  const result = { signature: summary.signature, measures, pairing, warnings: notices.warnings };
  return errors ? { ...result, errors: [...evaluations[0].mistakes()] } : result;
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
  const scorer = tripleScorer(triplesOf("gold", gold), checked(options));
  for (const sentence of scorer.sentencesOf(triplesOf("run", run))) {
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
