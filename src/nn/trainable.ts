import type { Random } from "../base/random.js";
import { Arena, Tensor } from "./arena.js";
import type { Arrays, ModelFile } from "./model-file.js";
import { type Arithmetic, columnsOf, inFloats, roundUp, rowsOf } from "./product.js";
import { integersOf, quantise } from "./quantised.js";
import type { Dense, Table, TableOptions, Weights } from "./weights.js";

export interface Parameter {
  readonly name: string;
  readonly tensor: Tensor;
  /** Whether a model holds it in 8 bits, with a scale for each row. */
  readonly quantised: boolean;
  /** For a table: the rows that have a gradient. The others are left alone. */
  readonly touched?: Set<number>;
  /** The addresses of Adam's moments. */
  readonly means: number;
  readonly squares: number;
}

export interface Step {
  readonly rate: number;
  /** The greatest norm of the whole gradient. */
  readonly clip?: number;
  /** The share of each weight that is lost, for each unit of `rate`. */
  readonly decay?: number;
  /** How many times faster the rows of tables move, since each is seldom seen. */
  readonly tableBoost?: number;
}

const BETA1 = 0.9;
const BETA2 = 0.98;

/** Weights in 32-bit floats, with their gradients and the state of the optimiser, AdamW. */
export class Trainable implements Weights {
  readonly arena: Arena;
  readonly parameters: Parameter[] = [];
  private readonly random: Random;
  private readonly arithmetic: Arithmetic;
  private steps = 0;

  constructor(random: Random, megabytes = 1024, arithmetic = inFloats) {
    this.arithmetic = arithmetic;
    this.arena = new Arena(megabytes);
    this.random = random;
  }

  dense(name: string, inputs: number, outputs: number): Dense {
    const { arena, arithmetic } = this;
    const matrix = this.add(name, outputs, inputs, true, Math.sqrt(6 / (inputs + outputs)));
    const bias = this.plain(`${name}.bias`, 1, outputs);
    return {
      inputs,
      outputs,
      forward() {
        const multiply = arithmetic(arena, rowsOf(matrix.at, outputs, inputs));
        return (to, from, rows) => multiply(to, rowsOf(from, rows, inputs), bias.at);
      },
      backward(add) {
        const multiply = arithmetic(arena, columnsOf(matrix.at, outputs, inputs));
        const base = add ? 0 : arena.zeros(inputs);
        return (to, from, rows) => multiply(to, rowsOf(from, rows, outputs), base);
      },
      learn(from, gradients, rows) {
        // A few rows at a time, so that both operands stay in the cache.
        for (let first = 0; first < rows; first += 128) {
          const { top } = arena;
          const count = Math.min(128, rows - first);
          const at = gradients + first * outputs * 4;
          const multiply = arithmetic(arena, columnsOf(from + first * inputs * 4, count, inputs));
          multiply(matrix.gradientAt, columnsOf(at, count, outputs), 0);
          for (let r = 0; r < count; r++) arena.kernels.addScaled(bias.gradientAt, at + r * outputs * 4, 1, outputs);
          arena.top = top;
        }
      },
    };
  }

  table(name: string, rows: number, columns: number, { initial, fixed }: TableOptions = {}): Table {
    if (columns % 4 !== 0) throw new RangeError(`The table ${name} needs a multiple of 4 columns.`);
    const { addScaled } = this.arena.kernels;
    const touched = new Set<number>();
    const tensor = this.add(name, rows, columns, true, initial ? 0 : 0.1, touched);
    if (initial) tensor.data.set(initial);
    return {
      rows,
      columns,
      addRow: (to, id) => addScaled(to, tensor.row(id), 1, columns),
      learn(id, from) {
        if (fixed) return;
        touched.add(id);
        addScaled(tensor.gradientRow(id), from, 1, columns);
      },
    };
  }

  plain(name: string, rows: number, columns: number): Tensor {
    return this.add(name, rows, columns, false, 0);
  }

  /** Moves the weights against their gradients, and clears those. */
  update({ rate, clip = 5, decay = 0, tableBoost = 1 }: Step): void {
    const { adam, dot } = this.arena.kernels;
    let squared = 0;
    this.eachRun(({ tensor: { gradientAt } }, offset, length) => {
      squared += dot(gradientAt + offset, gradientAt + offset, length);
    });
    const factor = Math.min(1, clip / Math.sqrt(squared));
    this.steps++;
    const size = (rate * Math.sqrt(1 - BETA2 ** this.steps)) / (1 - BETA1 ** this.steps);
    const keep = 1 - rate * decay;
    this.eachRun(({ tensor: { at, gradientAt }, means, squares, touched }, i, length) => {
      const move = touched ? size * tableBoost : size;
      adam(at + i, gradientAt + i, means + i, squares + i, length, factor, move, keep, BETA1, BETA2);
    });
    for (const { touched } of this.parameters) touched?.clear();
  }

  /** The weights as `Frozen` reads them. The tables named in `coarse` take 4 bits for a number, and not 8. */
  freeze(coarse: readonly string[] = []): Arrays {
    const arrays: Arrays = {};
    for (const { name, tensor, quantised } of this.parameters) {
      if (quantised) Object.assign(arrays, quantise(name, tensor, coarse.includes(name) ? 4 : 8));
      else arrays[name] = { shape: [tensor.rows, tensor.columns], data: tensor.data.slice() };
    }
    return arrays;
  }

  /**
   * Starts from the weights of a frozen model, where it has them under the same name. `rowsFor` may give, for a layer or
   * table, the model's row for each of ours; a negative one keeps its first values.
   */
  inherit(model: ModelFile, rowsFor: (name: string) => readonly number[] | undefined): void {
    for (const { name, tensor, quantised } of this.parameters) {
      if (!model.has(name)) continue;
      const { data } = tensor;
      const values = quantised ? integersOf(model, name) : model.array(name, Float32Array);
      const scales = quantised ? model.array(`${name}.scales`, Float32Array) : undefined;
      // A bias has one number for each row of its layer.
      const layer = name.replace(/\.bias$/, "");
      const width = layer === name ? tensor.columns : 1;
      const rows = rowsFor(layer);
      for (let row = 0; row * width < data.length; row++) {
        const source = rows ? rows[row] : row;
        if (source < 0) continue;
        for (let i = 0; i < width; i++) data[row * width + i] = values[source * width + i] * (scales?.[source] ?? 1);
      }
    }
  }

  /** All that `restore` needs to go on exactly from here, the random state included. The arrays are live views. */
  checkpoint(): Arrays {
    const arrays: Arrays = { progress: { shape: [2], data: Int32Array.of(this.steps, this.random.state) } };
    for (const { name, tensor, means, squares } of this.parameters) {
      const shape = [tensor.rows, tensor.columns];
      arrays[name] = { shape, data: tensor.data };
      arrays[`${name}.means`] = { shape, data: this.arena.view(means, tensor.size) };
      arrays[`${name}.squares`] = { shape, data: this.arena.view(squares, tensor.size) };
    }
    return arrays;
  }

  /** Whether a checkpoint has every parameter, at its size. */
  fits(file: ModelFile): boolean {
    return this.parameters.every(
      ({ name, tensor }) => file.has(name) && file.array(name, Float32Array).length === tensor.size,
    );
  }

  restore(file: ModelFile): void {
    for (const [name, { shape, data }] of Object.entries(this.checkpoint())) {
      if (data instanceof Float32Array) data.set(file.array(name, Float32Array, shape));
    }
    [this.steps, this.random.state] = file.array("progress", Int32Array, [2]);
  }

  private add(name: string, rows: number, columns: number, quantised: boolean, spread: number, touched?: Set<number>) {
    const [at, gradientAt, means, squares] = Array.from({ length: 4 }, () => this.arena.zeros(rows * columns));
    const tensor = new Tensor(this.arena, rows, columns, at, gradientAt);
    const { data } = tensor;
    if (spread > 0) for (let i = 0; i < data.length; i++) data[i] = (2 * this.random.next() - 1) * spread;
    this.parameters.push({ name, tensor, quantised, touched, means, squares });
    return tensor;
  }

  /** Visits each run of weights that may have a gradient: its offset in bytes, and its length. */
  private eachRun(visit: (parameter: Parameter, offset: number, length: number) => void): void {
    for (const parameter of this.parameters) {
      const { tensor, touched } = parameter;
      if (touched) for (const row of touched) visit(parameter, row * tensor.columns * 4, tensor.columns);
      else visit(parameter, 0, roundUp(tensor.size, 4));
    }
  }
}
