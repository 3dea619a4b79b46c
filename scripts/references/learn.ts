import { Random } from "../../src/base/random.js";
import { type Choice, INPUTS } from "../../src/discourse/references/clues.js";
import { FORMAT, Ranker, type RankerModel, SCALE, VERSION } from "../../src/discourse/references/ranker.js";

export interface Example extends Choice {
  /** Which options are right. */
  readonly right: readonly boolean[];
  readonly weight: number;
}

const UNITS = 32;
const EPOCHS = 8;
const RATE = 0.03;
/** The share of the hidden units that each step leaves out. */
const DROPOUT = 0.2;

/** One step of AdaGrad on the chance of the right options together. `squares` has a row for each input, then the output. */
function step(ranker: Ranker, squares: Float32Array[], example: Example, random: Random): void {
  const { inputs, output } = ranker;
  const kept = output.map(() => (random.next() < DROPOUT ? 0 : 1 / (1 - DROPOUT)));
  const hidden = ranker.hidden(example).map((units) => units.map((value, unit) => value * kept[unit]));
  const chances = ranker.chances(hidden);
  const total = chances.reduce((sum, chance, option) => sum + (example.right[option] ? chance : 0), 1e-9);
  const gradients = new Map<number, Float32Array>();
  const add = (row: number, gradient: Float32Array): void => {
    const sum = gradients.get(row);
    if (sum === undefined) gradients.set(row, gradient.slice());
    else for (let unit = 0; unit < UNITS; unit++) sum[unit] += gradient[unit];
  };
  const shared = new Float32Array(UNITS);
  hidden.forEach((units, option) => {
    const error = example.weight * (chances[option] - (example.right[option] ? chances[option] / total : 0));
    if (Math.abs(error) < 2e-3) return;
    const gradient = units.map((value, unit) => (value > 0 ? error * output[unit] * kept[unit] : 0));
    add(
      INPUTS.length,
      units.map((value) => Math.max(value, 0) * error),
    );
    for (const input of example.options[option]) add(input, gradient);
    for (let unit = 0; unit < UNITS; unit++) shared[unit] += gradient[unit];
  });
  for (const input of example.shared) add(input, shared);
  for (const [row, gradient] of gradients) {
    const weights = inputs[row] ?? output;
    for (let unit = 0; unit < UNITS; unit++) {
      squares[row][unit] += gradient[unit] ** 2;
      weights[unit] -= (RATE * gradient[unit]) / Math.sqrt(squares[row][unit]);
    }
  }
}

export function learn(examples: Example[]): RankerModel {
  const random = new Random(2019);
  const noise = (width: number): number[] => Array.from({ length: UNITS }, () => (random.next() - 0.5) * width * SCALE);
  const inputs = Object.fromEntries(INPUTS.map((name) => [name, noise(0.1)]));
  const ranker = new Ranker({ format: FORMAT, version: VERSION, inputs, output: noise(1) });
  const squares = Array.from({ length: INPUTS.length + 1 }, () => new Float32Array(UNITS).fill(0.1));
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const example of random.shuffle(examples)) step(ranker, squares, example, random);
  const rounded = (row: Float32Array): number[] => Array.from(row, (weight) => Math.round(weight * SCALE));
  return {
    format: FORMAT,
    version: VERSION,
    inputs: Object.fromEntries(INPUTS.map((name, row) => [name, rounded(ranker.inputs[row])])),
    output: rounded(ranker.output),
  };
}
