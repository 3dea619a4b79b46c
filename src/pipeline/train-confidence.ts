import { InputError, type Place, type Problem } from "../base/problem.js";
import { RULES } from "../openie/clause/rule.js";
import { byIndexOf, FORMAT, logistic, VERSION, visitFeatures, type Weights } from "../openie/confidence/model.js";
import { sentenceWalker } from "../openie/each-sentence.js";
import { type Choices, resolveSettings } from "../openie/settings.js";
import { slotsOf } from "../openie/slot.js";
import { matchTriples } from "../score/library.js";

/** What a model sees of a triple, and what it should answer. */
export interface Sample {
  readonly features: Int32Array;
  /** The size of each feature. Without it, all are 1. */
  readonly values?: Float32Array;
  /** From 0 to 1. Null where the gold has nothing for the sentence, which may just not have been labelled. */
  readonly target: number | null;
}

/** An extracted triple, with how far the gold bears it out. */
export interface Example extends Sample {
  readonly sent_id: string;
  readonly sentence: string;
  readonly arg1: string;
  readonly rel: string;
  readonly arg2: string;
  /** Its sentence's number, by which the examples are dealt into folds. */
  readonly number: number;
}

export interface NamedText {
  readonly name: string;
  readonly text: string;
}

export const FOLDS = 5;
const STEPS = 300;
const RATE = 0.05;
/** The pull of each weight toward 0, in examples. Gold sets have a few hundred, so it matters. */
const PENALTY = 3;

function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { ...error.place, file }) : error;
  }
}

/** Extracts from parses, and labels each triple from the gold, in any layout that `tripla score` reads. */
export function examplesOf(
  parses: NamedText,
  gold: NamedText,
  options: Choices,
  onProblem: (problem: Problem & Place) => void,
): Example[] {
  const found: Omit<Example, "target">[] = [];
  const problems = sentenceWalker(resolveSettings(options))(new TextEncoder().encode(parses.text), (findings) => {
    const { sentence, surface } = findings;
    visitFeatures(findings, findings.facts, (fact, features, size) => {
      const [arg1, rel, arg2] = slotsOf(findings, fact);
      found.push({
        sent_id: sentence.id(),
        sentence: surface.text(),
        arg1,
        rel,
        arg2,
        number: sentence.number,
        features: features.slice(0, size),
      });
    });
  });
  for (const problem of problems) onProblem({ ...problem, file: parses.name });
  const matches = inFile(gold.name, () =>
    matchTriples(found, gold.text, { onProblem: (problem) => onProblem({ ...problem, file: gold.name }) }),
  );
  // The other profiles follow a benchmark, where a gold tuple bears out one triple only. `standard` gives a triple for
  // each argument of a fact, and none is less true for that.
  const credit = (options.profile ?? "standard") === "standard" ? "precision" : "assigned";
  return found.map((example, index) => {
    const match = matches[index];
    return { ...example, target: match?.hasGold ? (match.exact ? 1 : match[credit]) : null };
  });
}

export const predict = (weights: Weights, { features, values }: Sample): number =>
  logistic(features.reduce((sum, index, at) => sum + (weights[RULES[index].id] ?? 0) * (values?.[at] ?? 1), 0));

/**
 * Logistic regression by Adam on the whole set at each step, so that the result needs no seed. Each weight is pulled
 * toward that of `prior`, as hard as `penalty` examples would.
 */
export function fit(examples: readonly Sample[], prior: Weights = {}, penalty: number = PENALTY): Weights {
  const start = byIndexOf(prior);
  const weights = start.slice();
  const [gradient, mean, variance] = Array.from({ length: 3 }, () => new Float64Array(RULES.length));
  for (let step = 1; step <= STEPS; step++) {
    gradient.set(weights.map((weight, index) => penalty * (weight - start[index])));
    for (const { features, values, target } of examples) {
      if (target === null) continue;
      let sum = 0;
      for (let at = 0; at < features.length; at++) sum += weights[features[at]] * (values ? values[at] : 1);
      const error = logistic(sum) - target;
      for (let at = 0; at < features.length; at++) gradient[features[at]] += error * (values ? values[at] : 1);
    }
    const rate = RATE * (1 - step / STEPS);
    for (let index = 0; index < weights.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      variance[index] += (gradient[index] ** 2 - variance[index]) / Math.min(step, 100);
      weights[index] -= (rate * mean[index]) / (Math.sqrt(variance[index]) + 1e-8);
    }
  }
  const rounded = RULES.map(({ id, index }): [string, number] => [id, Math.round(100 * weights[index]) / 100]);
  return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0));
}

/** Each example's confidence under a model that never saw its sentence. */
export function crossValidate(examples: readonly Example[]): number[] {
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fit(examples.filter(({ number }) => number % FOLDS !== fold)),
  );
  return examples.map((example) => predict(models[example.number % FOLDS], example));
}

/** A model file: a weight on each line, so that it can be read and compared. */
export function modelText(profiles: Readonly<Record<string, Weights>>): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, profiles }, null, 1)}\n`;
}

export interface Calibration {
  readonly examples: number;
  /** The mean squared error, and that of giving every triple the mean. */
  readonly brier: number;
  readonly baseline: number;
  /** The mean distance between confidence and outcome, over ten bins of confidence. */
  readonly calibrationError: number;
}

export function calibrationOf(examples: readonly Sample[], confidences: readonly number[]): Calibration {
  const pairs = examples.flatMap(({ target }, index) =>
    target === null ? [] : [{ target, confidence: confidences[index] }],
  );
  const average = (value: (pair: (typeof pairs)[number]) => number): number =>
    pairs.reduce((sum, pair) => sum + value(pair), 0) / pairs.length;
  const mean = average(({ target }) => target);
  const bins = new Float64Array(11);
  for (const { target, confidence } of pairs) bins[Math.floor(10 * confidence)] += confidence - target;
  return {
    examples: pairs.length,
    brier: average(({ target, confidence }) => (confidence - target) ** 2),
    baseline: average(({ target }) => (mean - target) ** 2),
    calibrationError: bins.reduce((sum, bin) => sum + Math.abs(bin), 0) / pairs.length,
  };
}
