// The options of scoring that are plain data, as the library and the HTTP API check them.

import * as v from "valibot";
import { InputError } from "../base/problem.js";
import { ALT_MODES, RELATION_SETS, VARIANTS } from "./choices.js";
import { MAX_RESAMPLES } from "./resampling.js";
import { SCORING_TASKS, type ScoringTask } from "./tasks.js";
import { LANGUAGES } from "./triples/fold.js";

export const option = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));
const wholeNumber = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const name = v.pipe(v.string(), v.maxLength(1000));

export const resamplesUpTo = (most: number) =>
  option(wholeNumber(most), "For the intervals and the paired test; 0 leaves them out.");

export const SCORE_OPTIONS = {
  task: option(v.picklist(Object.keys(SCORING_TASKS) as ScoringTask[]), "By default, `triples`."),
  measures: option(v.pipe(v.array(name), v.maxLength(100)), "By default, the task's usual ones."),
  lang: option(v.picklist(LANGUAGES), "Whose contractions are folded. By default, found from the gold's words."),
  scenario: option(name, "For HAREM entities: 2 to 6, or such as `PESSOA:LOCAL`. By default, all classes."),
  alt: option(v.picklist(ALT_MODES), "For HAREM entities: how a gold ALT counts."),
  variant: option(v.picklist(VARIANTS), "For HAREM entities: `released` has no penalties."),
  relations: option(v.picklist(RELATION_SETS), "Which relations count."),
  skipMissing: option(
    v.boolean(),
    "For HAREM: leave out the gold documents that a run lacks. By default they are missed.",
  ),
  resamples: resamplesUpTo(MAX_RESAMPLES),
  seed: option(wholeNumber(2 ** 32 - 1), "For the resampling."),
  errors: option(v.boolean(), "List what was missed and what is spurious."),
  curves: option(v.boolean(), "Add each measure's precision-recall curve."),
};

/** Messages name options by their flags, which the library and the HTTP API spell as `skipMissing`. */
export function withoutFlags<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = error.reason.replace(/"[^"]*"|--([a-z-]+)/g, (quote, flag?: string) =>
      flag === undefined ? quote : `"${flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}"`,
    );
    throw new InputError(reason, error.place, error.exitStatus);
  }
}
