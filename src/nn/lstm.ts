import type { Tensor } from "./arena.js";
import { linear } from "./operations.js";
import type { Tape } from "./tape.js";
import type { Dense, Weights } from "./weights.js";

/** For each step in time, the row of every sequence that is still running. Longer sequences come first. */
function schedule(lengths: readonly number[], reversed: boolean): number[][] {
  let next = 0;
  const sequences = lengths.map((length) => {
    next += length;
    return { start: next - length, length };
  });
  const steps: number[][] = [];
  for (const { start, length } of sequences.sort((a, b) => b.length - a.length)) {
    for (let time = 0; time < length; time++) {
      steps[time] ??= [];
      steps[time].push(reversed ? start + length - 1 - time : start + time);
    }
  }
  return steps;
}

/** A bidirectional LSTM layer. A row of its output is the forward state, then the backward one. */
export class BiLstm {
  /** Of one direction: a multiple of 4. */
  readonly size: number;
  private readonly input: Dense;
  private readonly recurrent: readonly Dense[];

  constructor(weights: Weights, name: string, inputs: number, size: number) {
    if (size % 4 !== 0) throw new RangeError(`The size of ${name} must be a multiple of 4.`);
    this.size = size;
    this.input = weights.dense(`${name}.input`, inputs, 8 * size);
    this.recurrent = ["forward", "backward"].map((direction) => weights.dense(`${name}.${direction}`, size, 4 * size));
  }

  /** The rows of `x` are sequences of the given `lengths`, one after another. */
  apply(tape: Tape, x: Tensor, lengths: readonly number[]): Tensor {
    return this.recur(tape, this.project(tape, x), lengths);
  }

  /** The half of `apply` that sees each row alone, so its result can be kept for a word that comes again. */
  project(tape: Tape, x: Tensor): Tensor {
    return linear(tape, this.input, x);
  }

  recur(tape: Tape, gates: Tensor, lengths: readonly number[]): Tensor {
    const y = tape.tensor(gates.rows, 2 * this.size);
    for (const direction of [0, 1]) this.run(tape, gates, y, direction, schedule(lengths, direction === 1));
    return y;
  }

  /** All sequences take each step together, which makes the step one matrix product. */
  private run(tape: Tape, gates: Tensor, y: Tensor, direction: number, steps: number[][]): void {
    const { arena, training } = tape;
    const { lstmCell, lstmCellGradient, addScaled } = arena.kernels;
    const { size } = this;
    const bytes = size * 4;
    const dense = this.recurrent[direction];
    const width = steps[0]?.length ?? 0;
    const states = arena.zeros(width * size);
    const cells = arena.zeros(width * size);
    // Training keeps, step after step, the activations and the state and cell that each step began with.
    const active = arena.allocate((training ? y.rows : width) * 4 * size);
    const pastStates = arena.allocate(training ? y.rows * size : 0);
    const pastCells = arena.allocate(training ? y.rows * size : 0);
    const forward = dense.forward();
    let done = 0;
    for (const rows of steps) {
      const sums = active + done * 4 * bytes;
      forward(sums, states, rows.length);
      if (training) {
        arena.copy(pastStates + done * bytes, states, rows.length * size);
        arena.copy(pastCells + done * bytes, cells, rows.length * size);
        done += rows.length;
      }
      for (let i = 0; i < rows.length; i++) {
        const state = states + i * bytes;
        lstmCell(gates.row(rows[i]) + direction * 4 * bytes, sums + i * 4 * bytes, cells + i * bytes, state, size);
        arena.copy(y.row(rows[i]) + direction * bytes, state, size);
      }
    }

    tape.record(() => {
      const stateGradients = arena.zeros(width * size);
      const cellGradients = arena.zeros(width * size);
      const backward = dense.backward(false);
      for (const rows of steps.toReversed()) {
        done -= rows.length;
        for (let i = 0; i < rows.length; i++) {
          const at = active + (done + i) * 4 * bytes;
          const above = y.gradientRow(rows[i]) + direction * bytes;
          const before = pastCells + (done + i) * bytes;
          lstmCellGradient(at, before, above, stateGradients + i * bytes, cellGradients + i * bytes, size);
          addScaled(gates.gradientRow(rows[i]) + direction * 4 * bytes, at, 1, 4 * size);
        }
        backward(stateGradients, active + done * 4 * bytes, rows.length);
      }
      dense.learn(pastStates, active, y.rows);
    });
  }
}
