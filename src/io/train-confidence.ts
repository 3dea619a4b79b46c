import { calibrationOf, crossValidate, type Example, examplesOf, FOLDS, fit, modelText } from "../confidence/train.js";
import type { ProfileName } from "../extract/options.js";
import { InputError, located } from "../task/problem.js";
import { protectInputs } from "./destination.js";
import { writeText } from "./sink.js";
import { readText } from "./source.js";

export interface TrainConfidenceOptions {
  readonly gold: readonly string[];
  readonly output: string;
  readonly profile: ProfileName;
  readonly lang?: string;
  readonly encoding?: string;
  readonly quiet?: boolean;
}

/** With fewer labelled triples than this, a model says little more than their mean. */
const LEAST_EXAMPLES = 30;

/** Returns the exit status. */
export async function trainConfidence(parses: readonly string[], options: TrainConfidenceOptions): Promise<number> {
  const { gold, output, profile, lang, encoding } = options;
  protectInputs([...parses, ...gold], [output]);
  let status = 0;
  let examples: Example[] = [];
  for (const [index, file] of parses.entries()) {
    const source = { name: gold[index], text: await readText(gold[index], encoding) };
    const found = examplesOf(
      { name: file, text: await readText(file, encoding) },
      source,
      { profile, lang },
      (problem) => {
        process.stderr.write(`${located(problem.message, problem)}\n`);
        if (problem.skipped) status = 1;
      },
    );
    examples = examples.concat(found);
  }

  const { examples: count, brier, baseline, calibrationError } = calibrationOf(examples, crossValidate(examples));
  if (count < LEAST_EXAMPLES) {
    throw new InputError(
      `Only ${count} triples come from sentences that have gold, and training needs ${LEAST_EXAMPLES}. Label more sentences.`,
    );
  }
  await writeText(output, modelText({ [profile]: fit(examples) }));
  if (!options.quiet) {
    const [error, constant, gap] = [brier, baseline, calibrationError].map((figure) => figure.toFixed(3));
    process.stderr.write(
      `Trained on ${count} triples. By ${FOLDS}-fold cross-validation: squared error ${error} (${constant} with no model), calibration error ${gap}.\n` +
        `Use it with: tripla extract --profile ${profile} --confidence ${output}\n`,
    );
  }
  return status;
}
