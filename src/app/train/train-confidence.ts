import { InputError } from "../../base/problem.js";
import { readText } from "../../node/files/source.js";
import { type MessageOptions, Problems, say } from "../../node/messages.js";
import type { ProfileName } from "../../openie/settings.js";
import {
  calibrationOf,
  crossValidate,
  type Example,
  examplesOf,
  FOLDS,
  fit,
  modelText,
} from "../../pipeline/train-confidence.js";
import { claimModelPath, writeModel } from "./training.js";

export interface TrainConfidenceOptions extends MessageOptions {
  readonly gold: readonly string[];
  readonly output: string;
  readonly profile: ProfileName;
  readonly lang?: string;
  readonly encoding?: string;
}

/** With fewer labelled triples than this, a model says little more than their mean. */
const LEAST_EXAMPLES = 30;

/** Returns the exit status. */
export async function trainConfidence(parses: readonly string[], options: TrainConfidenceOptions): Promise<number> {
  const { gold, output, profile, lang, encoding } = options;
  await claimModelPath([...parses, ...gold], options);
  const problems = new Problems(options);
  let examples: Example[] = [];
  for (const [index, file] of parses.entries()) {
    const source = { name: gold[index], text: await readText(gold[index], encoding) };
    const found = examplesOf(
      { name: file, text: await readText(file, encoding) },
      source,
      { profile, lang },
      (problem) => problems.add(problem),
    );
    examples = examples.concat(found);
  }
  problems.close();

  const { examples: count, brier, baseline, calibrationError } = calibrationOf(examples, crossValidate(examples));
  if (count < LEAST_EXAMPLES) {
    throw new InputError(
      `Only ${count} triples come from sentences that have gold, and training needs ${LEAST_EXAMPLES}. Label more sentences.`,
    );
  }
  await writeModel(output, modelText({ [profile]: fit(examples) }));
  if (!options.quiet) {
    const [error, constant, gap] = [brier, baseline, calibrationError].map((figure) => figure.toFixed(3));
    say(
      `Trained on ${count} triples. By ${FOLDS}-fold cross-validation: squared error ${error} (${constant} with no model), calibration error ${gap}.\n` +
        `Use it with: tripla extract --profile ${profile} --confidence ${output}`,
    );
  }
  return problems.skipped > 0 ? 1 : 0;
}
