import type { Tensor } from "./arena.js";
import type { Tape } from "./tape.js";
import type { Dense, Table } from "./weights.js";

/** In a list of ids or rows: nothing, which counts as zeros. */
export const NO_ID = -1;

/** A row for each run of `perRow` ids: the sum of their vectors. */
export function embed(tape: Tape, table: Table, ids: ArrayLike<number>, perRow = 1): Tensor {
  const y = tape.zeros(ids.length / perRow, table.columns);
  for (let i = 0; i < ids.length; i++) if (ids[i] !== NO_ID) table.addRow(y.row(Math.floor(i / perRow)), ids[i]);
  tape.record(() => {
    for (let i = 0; i < ids.length; i++)
      if (ids[i] !== NO_ID) table.learn(ids[i], y.gradientRow(Math.floor(i / perRow)));
  });
  return y;
}

export function linear(tape: Tape, dense: Dense, x: Tensor): Tensor {
  if (x.columns !== dense.inputs) throw new RangeError(`A layer of ${dense.inputs} inputs was given ${x.columns}.`);
  const y = tape.tensor(x.rows, dense.outputs);
  dense.forward()(y.at, x.at, x.rows);
  tape.record(() => {
    dense.backward(true)(x.gradientAt, y.gradientAt, x.rows);
    dense.learn(x.at, y.gradientAt, x.rows);
  });
  return y;
}

/** The leaky rectifier: a negative number becomes a tenth of itself. */
export function rectify(tape: Tape, x: Tensor): Tensor {
  const { addRectified } = tape.arena.kernels;
  const y = tape.zeros(x.rows, x.columns);
  addRectified(y.at, x.at, x.at, x.size);
  tape.record(() => addRectified(x.gradientAt, y.gradientAt, x.at, x.size));
  return y;
}

/** In training, zeroes a share `rate` of the numbers and scales the others up. Otherwise returns `x`. */
export function dropout(tape: Tape, x: Tensor, rate: number): Tensor {
  if (tape.random === undefined || rate === 0) return x;
  const { addDropped } = tape.arena.kernels;
  const seed = tape.random.bits();
  const y = tape.zeros(x.rows, x.columns);
  addDropped(y.at, x.at, rate, seed, x.size);
  tape.record(() => addDropped(x.gradientAt, y.gradientAt, rate, seed, x.size));
  return y;
}

/** Adds `width` numbers of `x` to `y`, from one place to another, for each pair that `each` names. */
function route(
  tape: Tape,
  y: Tensor,
  x: Tensor,
  width: number,
  each: (move: (to: number, from: number) => void) => void,
) {
  const { addScaled } = tape.arena.kernels;
  each((to, from) => addScaled(y.at + to * 4, x.at + from * 4, 1, width));
  tape.record(() => each((to, from) => addScaled(x.gradientAt + from * 4, y.gradientAt + to * 4, 1, width)));
}

export function add(tape: Tape, ...terms: Tensor[]): Tensor {
  const y = tape.zeros(terms[0].rows, terms[0].columns);
  for (const x of terms) route(tape, y, x, y.size, (move) => move(0, 0));
  return y;
}

/** The tensors side by side. */
export function concatenate(tape: Tape, ...parts: Tensor[]): Tensor {
  const columns = parts.reduce((sum, part) => sum + part.columns, 0);
  const y = tape.zeros(parts[0].rows, columns);
  let next = 0;
  for (const x of parts) {
    const first = next;
    route(tape, y, x, x.columns, (move) => {
      for (let row = 0; row < y.rows; row++) move(row * columns + first, row * x.columns);
    });
    next += x.columns;
  }
  return y;
}

/** `width` columns, from the column `first` on. */
export function slice(tape: Tape, x: Tensor, first: number, width: number): Tensor {
  const y = tape.zeros(x.rows, width);
  route(tape, y, x, width, (move) => {
    for (let row = 0; row < x.rows; row++) move(row * width, row * x.columns + first);
  });
  return y;
}

/** A row for each run of `perRow` row numbers: those rows of `x`, side by side. Before `linear`, this is a convolution. */
export function gather(tape: Tape, x: Tensor, rows: ArrayLike<number>, perRow = 1): Tensor {
  const { columns } = x;
  const y = tape.zeros(rows.length / perRow, columns * perRow);
  route(tape, y, x, columns, (move) => {
    for (let i = 0; i < rows.length; i++) if (rows[i] !== NO_ID) move(i * columns, rows[i] * columns);
  });
  return y;
}

/** A convolution over each of the sequences whose `lengths` divide the rows of `x`. Zeros lie past their ends. */
export function convolve(tape: Tape, filters: Dense, x: Tensor, lengths: readonly number[]): Tensor {
  const width = filters.inputs / x.columns;
  const rows = new Int32Array(x.rows * width);
  let start = 0;
  for (const length of lengths) {
    for (let i = 0; i < length * width; i++) {
      const place = Math.floor(i / width) + (i % width) - (width >> 1);
      rows[start * width + i] = place < 0 || place >= length ? NO_ID : start + place;
    }
    start += length;
  }
  return linear(tape, filters, gather(tape, x, rows, width));
}

/** A row for each sequence, none of which is empty: the greatest number of each column. */
export function maxPool(tape: Tape, x: Tensor, lengths: readonly number[]): Tensor {
  const { columns, data } = x;
  const y = tape.tensor(lengths.length, columns);
  const greatest = y.data;
  const sources = new Int32Array(y.size);
  let start = 0;
  for (let row = 0; row < lengths.length; row++) {
    const end = start + lengths[row] * columns;
    for (let column = 0; column < columns; column++) {
      let best = start + column;
      for (let i = best + columns; i < end; i += columns) if (data[i] > data[best]) best = i;
      sources[row * columns + column] = best;
      greatest[row * columns + column] = data[best];
    }
    start = end;
  }
  tape.record(() => {
    const [to, from] = [x.gradient, y.gradient];
    for (let i = 0; i < sources.length; i++) to[sources[i]] += from[i];
  });
  return y;
}
