import { type Choice, INPUTS } from "./clues.js";

export const FORMAT = "tripla-references";
export const VERSION = 1;

/** A network with one hidden layer, which scores each option of a choice. Its weights are in hundredths. */
export interface RankerModel {
  readonly format: string;
  readonly version: number;
  /** From each input, by its name, to the hidden units. An input that is not named weighs nothing. */
  readonly inputs: Readonly<Record<string, readonly number[]>>;
  readonly output: readonly number[];
}

export const SCALE = 100;

export class Ranker {
  /** A row for each of `INPUTS`. */
  readonly inputs: Float32Array[];
  readonly output: Float32Array;

  constructor({ inputs, output }: RankerModel) {
    this.output = Float32Array.from(output, (weight) => weight / SCALE);
    this.inputs = INPUTS.map((name) => Float32Array.from(output, (_, unit) => (inputs[name]?.[unit] ?? 0) / SCALE));
  }

  /** The hidden units of each option, before they are rectified. */
  hidden({ shared, options }: Choice): Float32Array[] {
    const base = this.sum(new Float32Array(this.output.length), shared);
    return options.map((option) => this.sum(base.slice(), option));
  }

  /** The chance of each option. */
  chances(hidden: readonly Float32Array[]): number[] {
    const { output } = this;
    const scores = hidden.map((units) => {
      let score = 0;
      for (let unit = 0; unit < units.length; unit++) if (units[unit] > 0) score += units[unit] * output[unit];
      return score;
    });
    const highest = Math.max(...scores);
    const weights = scores.map((score) => Math.exp(score - highest));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }

  private sum(units: Float32Array, inputs: readonly number[]): Float32Array {
    for (const input of inputs) {
      const row = this.inputs[input];
      for (let unit = 0; unit < units.length; unit++) units[unit] += row[unit];
    }
    return units;
  }
}
