// One scoring from start to end, for the command, the library and the server alike.

import { DEFAULT_RESAMPLING, type Resampling } from "./resampling.js";
import type { Scorer } from "./scorer.js";
import type { FileProblem } from "./source.js";
import { type NamedEvaluation, type Summary, summarise } from "./summary.js";
import type { ScoringOptions } from "./tasks.js";

/** How many problems are kept for a report, of those that lost input and of the others. */
const MAX_PROBLEMS = 1000;

/** What a reader of the scores must know about their input. */
export interface Notices {
  /** About whole files or documents. */
  readonly warnings: readonly string[];
  /** How many rows, labels or documents could not be used. */
  readonly skipped: number;
  /** The first of those, and then the first of the faults that lost nothing. */
  readonly problems: readonly FileProblem[];
}

export interface Scoring {
  readonly summary: Summary;
  readonly evaluations: readonly NamedEvaluation[];
  readonly notices: Notices;
}

/** A document that is left out for one run is left out for all, or their scores could not be compared. */
function onSameUnits(evaluations: readonly NamedEvaluation[]): NamedEvaluation[] {
  const leftOut = new Set(evaluations.flatMap(({ partial }) => partial?.lacks ?? []));
  return evaluations.map((run) =>
    leftOut.size > 0 && run.partial ? { ...run, ...run.partial.without(leftOut) } : run,
  );
}

export function scoreRuns<Input extends { readonly name: string }>(
  makeScorer: (gold: Input, options: ScoringOptions) => Scorer<Input>,
  gold: Input,
  runs: readonly Input[],
  options: ScoringOptions & Partial<Resampling>,
): Scoring {
  const { resamples = DEFAULT_RESAMPLING.resamples, seed = DEFAULT_RESAMPLING.seed, textOf } = options;
  const [losses, others]: FileProblem[][] = [[], []];
  let skipped = 0;
  const scorer = makeScorer(gold, {
    ...options,
    onProblem(problem) {
      options.onProblem(problem);
      if (problem.skipped) skipped++;
      const kept = problem.skipped ? losses : others;
      if (kept.length < MAX_PROBLEMS) kept.push(problem);
    },
  });
  const evaluations = onSameUnits(runs.map((run) => ({ name: run.name, ...scorer.evaluate(run) })));
  const warnings = [...evaluations.flatMap(({ notices = [] }) => notices), ...(textOf?.notices?.() ?? [])];
  return {
    summary: summarise(scorer, evaluations, { resamples, seed }),
    evaluations,
    notices: { warnings: [...new Set(warnings)], skipped, problems: [...losses, ...others] },
  };
}
