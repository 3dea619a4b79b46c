import { InputError } from "../../base/problem.js";
import type { Context } from "../clause/context.js";
import { RULES } from "../clause/rule.js";
import type { Fact } from "../triple/triple.js";
import { featuresOf, MAX_FEATURES } from "./features.js";

export const FORMAT = "tripla-confidence";
export const VERSION = 1;

/** A weight for each rule or feature, by its id. An id that this release lacks is ignored, and one not named weighs 0. */
export type Weights = Readonly<Record<string, number>>;

/** What `tripla train confidence` writes: a logistic regression for each profile that it was trained for. */
export interface ConfidenceModel {
  readonly format: string;
  readonly version: number;
  readonly profiles: Readonly<Record<string, Weights>>;
}

export const logistic = (sum: number): number => 1 / (1 + Math.exp(-sum));

/** The weights that a model has for a profile. Throws an `InputError` if it is no model, or has none. */
export function weightsFor(model: ConfidenceModel, profile: string): Weights {
  if (model?.format !== FORMAT)
    throw new InputError("This is not a confidence model. `tripla train confidence` makes one.");
  if (model.version !== VERSION) {
    throw new InputError(
      `The confidence model has version ${model.version}, and this release reads version ${VERSION}. Upgrade tripla.`,
    );
  }
  const weights = model.profiles?.[profile];
  if (weights == null) {
    const trained = Object.keys(model.profiles ?? {}).join(", ");
    throw new InputError(
      `The confidence model was trained for the profile ${trained}, not ${profile}. Use that --profile, or train another.`,
    );
  }
  if (!Object.values(weights).every(Number.isFinite))
    throw new InputError("The confidence model is damaged: a weight is not a number.");
  return weights;
}

const features = new Int32Array(MAX_FEATURES);
const rank = { inSentence: 0, inClause: 0 };

/** Gives `visit` the features of each fact of a sentence, in a buffer that it must not keep. */
export function visitFeatures(
  context: Context,
  facts: readonly Fact[],
  visit: (fact: Fact, features: Int32Array, size: number) => void,
): void {
  for (let index = 0; index < facts.length; index++) {
    const fact = facts[index];
    rank.inClause = index > 0 && facts[index - 1].clause === fact.clause ? rank.inClause + 1 : 0;
    rank.inSentence = index;
    visit(fact, features, featuresOf(context, fact, rank, features));
  }
}

/** A model's weights, by the index of each rule. */
export const byIndexOf = (weights: Weights): Float64Array => Float64Array.from(RULES, ({ id }) => weights[id] ?? 0);

/** Rounded as it is written, so that a filter agrees with the output. */
export const confidenceOf = (logOdds: number): number => Math.round(100 * logistic(logOdds)) / 100;

export type Rater = (fact: Fact, features: Int32Array, size: number) => void;

/** A visitor that sets each fact's confidence. */
export function rater(weights: Weights): Rater {
  const byIndex = byIndexOf(weights);
  return (fact, features, size) => {
    let sum = 0;
    for (let at = 0; at < size; at++) sum += byIndex[features[at]] ?? 0;
    fact.confidence = confidenceOf(sum);
  };
}
