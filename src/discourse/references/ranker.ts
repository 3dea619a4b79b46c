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

export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

export class Ranker {
  /** A row for each of `INPUTS`. */
  private readonly inputs: Float32Array[];
  private readonly output: Float32Array;
  /** The hidden units: with the inputs that all options share, and with those of one option too. */
  private readonly base: Float32Array;
  private readonly units: Float32Array;

  constructor({ inputs, output }: RankerModel) {
    this.output = Float32Array.from(output, (weight) => weight / SCALE);
    this.base = this.output.slice();
    this.units = this.output.slice();
    this.inputs = INPUTS.map((name) => Float32Array.from(output, (_, unit) => (inputs[name]?.[unit] ?? 0) / SCALE));
  }

  /** The chance of each option. */
  chances({ shared, options }: Choice): number[] {
    const { output, base, units } = this;
    this.add(base.fill(0), shared);
    const scores = options.map((option) => {
      units.set(base);
      this.add(units, option);
      let score = 0;
      for (let unit = 0; unit < units.length; unit++) if (units[unit] > 0) score += units[unit] * output[unit];
      return score;
    });
    return softmax(scores);
  }

  private add(units: Float32Array, inputs: readonly number[]): void {
    for (const input of inputs) {
      const row = this.inputs[input];
      for (let unit = 0; unit < units.length; unit++) units[unit] += row[unit];
    }
  }
}
