import type { Arena, Tensor } from "./arena.js";

/** Writes the product of the `rows` rows at `from` with a matrix, at `to`. */
export type Product = (to: number, from: number, rows: number) => void;

/** The weights of a linear layer. */
export interface Dense {
  readonly inputs: number;
  readonly outputs: number;
  /** x ↦ xW + b. It lasts as long as the current tape. */
  forward(): Product;
  /** dy ↦ dy Wᵀ, which is added to the target if `add` is set. Training only. */
  backward(add: boolean): Product;
  /** Adds to the gradient of the weights what `rows` inputs and the gradients of their outputs give. Training only. */
  learn(inputs: number, gradients: number, rows: number): void;
}

/** A vector for each of a set of ids. */
export interface Table {
  readonly rows: number;
  readonly columns: number;
  addRow(to: number, id: number): void;
  /** Adds the gradient at `from` to that of a row. Training only. */
  learn(id: number, from: number): void;
}

export interface TableOptions {
  /** The first values, row after row; small random ones by default. */
  readonly initial?: Float32Array;
  /** Whether training leaves the values as they are. */
  readonly fixed?: boolean;
}

/**
 * Where a network gets its weights, by name: `Trainable` makes them, `Frozen` reads them from a model. So a network is
 * written once, for training and for use.
 */
export interface Weights {
  readonly arena: Arena;
  dense(name: string, inputs: number, outputs: number): Dense;
  /** `columns` is a multiple of 4. */
  table(name: string, rows: number, columns: number, options?: TableOptions): Table;
  /** A small matrix for an operation of your own. It starts at zero and is stored as floats. */
  plain(name: string, rows: number, columns: number): Tensor;
}
