import type { Doubt } from "../../syntax/parser/doubt.js";
import type { Context } from "../clause/context.js";
import { type Rule, rule } from "../clause/rule.js";
import type { Fact } from "../triple/triple.js";
import { RISKS, risksOf } from "./doubts.js";
import { byIndexOf, confidenceOf, type Rater, type Weights } from "./model.js";
import { SIGNS } from "./signs.js";

// The model for raw text. Beside the features of a fact, it weighs measures, which are numbers from 0 up.

const measure = (name: string): Rule => rule(`feature.text.${name}`);

/** In the order of `measuresOf`. */
export const MEASURES: readonly Rule[] = [...RISKS, ...Object.keys(SIGNS)].map(measure);
const signs = Object.values(SIGNS);

export function measuresOf(context: Context, doubts: readonly Doubt[], fact: Fact): number[] {
  const risks = risksOf(context, doubts, fact);
  // The first hint of doubt tells most. Doubled, so that training holds these weights back less than the others.
  const values = RISKS.map((name) => 2 * Math.sqrt(Math.min(risks[name], 2)));
  for (const sign of signs) values.push(Number(sign(context, fact)));
  return values;
}

/** Gives the visitor that sets the confidence of each fact of a sentence. */
export function textRater(weights: Weights): (context: Context, doubts: readonly Doubt[]) => Rater {
  const byIndex = byIndexOf(weights);
  return (context, doubts) => (fact, features, size) => {
    const values = measuresOf(context, doubts, fact);
    let sum = 0;
    for (let at = 0; at < size; at++) sum += byIndex[features[at]] ?? 0;
    for (let at = 0; at < values.length; at++) sum += byIndex[MEASURES[at].index] * values[at];
    fact.confidence = confidenceOf(sum);
  };
}
