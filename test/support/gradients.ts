import { expect } from "vitest";
import { Random } from "../../src/base/random.js";
import { Tape } from "../../src/nn/tape.js";

/**
 * Compares the tape's gradients with central differences, along a random direction in each parameter.
 * `loss(tape)` runs the network and returns its loss, having set the gradient of its output.
 */
export function expectRightGradients(weights, loss) {
  const run = (backward) => {
    const tape = new Tape(weights.arena, new Random(5));
    const value = loss(tape);
    if (backward) tape.backward();
    tape.release();
    return value;
  };
  const random = new Random(9);
  for (const { tensor } of weights.parameters) tensor.data.set(tensor.data.map(() => random.next() - 0.5));
  run(true);
  const gradients = weights.parameters.map(({ tensor }) => tensor.gradient.slice());
  weights.parameters.forEach(({ name, tensor }, index) => {
    const start = tensor.data.slice();
    // Leaning the direction towards the gradient keeps the slope well above the noise of 32-bit floats.
    const direction = gradients[index].map((g) => (Math.sign(g) || 1) * random.next());
    const at = (step) => {
      tensor.data.set(start.map((value, i) => value + step * direction[i]));
      return run(false);
    };
    const measured = (at(0.0005) - at(-0.0005)) / 0.001;
    tensor.data.set(start);
    const claimed = direction.reduce((sum, d, i) => sum + d * gradients[index][i], 0);
    expect(Math.abs(measured - claimed), name).toBeLessThan(0.02 * Math.abs(claimed) + 0.004);
  });
}
