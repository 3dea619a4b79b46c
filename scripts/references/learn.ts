import { Random } from "../../src/base/random.js";
import { type Choice, INPUTS } from "../../src/discourse/references/clues.js";
import { FORMAT, type RankerModel, SCALE, softmax, VERSION } from "../../src/discourse/references/ranker.js";

export interface Example extends Choice {
  /** Which options are right. */
  readonly right: readonly boolean[];
  readonly weight: number;
}

const UNITS = 32;
const EPOCHS = 5;
const RATE = 0.04;

const DECAY = 0.002;
/** The mean takes in the weights after every so many steps, and spans about so many of those. */
const AVERAGING = 128;
/** Where the weights from the hidden units to the score start, after those of the inputs. */
const OUTPUT = INPUTS.length * UNITS;

/** Learns with AdaGrad to raise the chance of the right options together. */
class Learner {
  /** A running mean of the weights, which is steadier than their last values. */
  readonly mean: Float32Array;
  private readonly weights: Float32Array;
  private readonly random = new Random(2019);
  private readonly squares = new Float32Array(OUTPUT + UNITS).fill(0.1);
  private readonly gradients = new Float32Array(OUTPUT + UNITS);

  private readonly base = new Float32Array(UNITS);
  private readonly delta = new Float32Array(UNITS);
  private readonly hidden: Float32Array[] = [];

  constructor() {
    this.weights = this.squares.map((_, at) => (this.random.next() - 0.5) * (at < OUTPUT ? 0.1 : 1));
    this.mean = this.weights.slice();
  }

  epoch(examples: Example[]): void {
    for (const [at, example] of this.random.shuffle(examples).entries()) {
      this.step(example);
      if (at % AVERAGING !== 0) continue;
      const { mean, weights } = this;
      for (let index = 0; index < mean.length; index++) mean[index] += (weights[index] - mean[index]) / AVERAGING;
    }
  }

  private gather(units: Float32Array, inputs: readonly number[]): void {
    const { weights } = this;
    for (const input of inputs) for (let unit = 0; unit < UNITS; unit++) units[unit] += weights[input * UNITS + unit];
  }

  private scatter(delta: Float32Array, inputs: readonly number[]): void {
    const { gradients } = this;
    for (const input of inputs) for (let unit = 0; unit < UNITS; unit++) gradients[input * UNITS + unit] += delta[unit];
  }

  private step({ shared, options, right, weight }: Example): void {
    const { weights, squares, gradients, base, delta, hidden } = this;

    this.gather(base.fill(0), shared);
    const scores = options.map((inputs, option) => {
      hidden[option] ??= new Float32Array(UNITS);
      const units = hidden[option];
      units.set(base);
      this.gather(units, inputs);
      let score = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        units[unit] = Math.max(units[unit], 0);
        score += units[unit] * weights[OUTPUT + unit];
      }
      return score;
    });
    const odds = softmax(scores);

    const rightTotal = odds.reduce((sum, value, option) => sum + (right[option] ? value : 0), Number.MIN_VALUE);
    base.fill(0);
    options.forEach((inputs, option) => {
      const error = weight * (odds[option] - (right[option] ? odds[option] / rightTotal : 0));

      for (let unit = 0; unit < UNITS; unit++) {
        gradients[OUTPUT + unit] += error * hidden[option][unit];
        delta[unit] = hidden[option][unit] > 0 ? error * weights[OUTPUT + unit] : 0;
        base[unit] += delta[unit];
      }
      this.scatter(delta, inputs);
    });
    this.scatter(base, shared);
    for (let at = 0; at < gradients.length; at++) {
      if (gradients[at] === 0) continue;
      const gradient = gradients[at] + DECAY * weights[at];
      squares[at] += gradient * gradient;
      weights[at] -= (RATE * gradient) / Math.sqrt(squares[at]);
      gradients[at] = 0;
    }
  }
}

export function learn(examples: Example[]): RankerModel {
  const learner = new Learner();
  for (let epoch = 0; epoch < EPOCHS; epoch++) learner.epoch(examples);
  const row = (start: number): number[] =>
    Array.from(learner.mean.subarray(start, start + UNITS), (weight) => Math.round(weight * SCALE));
  const inputs = Object.fromEntries(INPUTS.map((name, input) => [name, row(input * UNITS)]));
  return { format: FORMAT, version: VERSION, inputs, output: row(OUTPUT) };
}
