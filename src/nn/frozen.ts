import { Arena, Tensor } from "./arena.js";
import { type IntegerKernels, KernelChoice } from "./kernel-choice.js";
import type { ModelFile } from "./model-file.js";
import { PANEL, roundUp, TILE } from "./product.js";
import type { Dense, Product, Table, Weights } from "./weights.js";

export interface FrozenOptions {
  readonly megabytes?: number;
  /** Rounds the input of each layer to 7 bits in place of 15, which lets the relaxed dot product be used. */
  readonly sevenBits?: boolean;
}

function cannotLearn(): never {
  throw new TypeError("Frozen weights cannot be trained.");
}

/** The 8-bit weights of a model file. Sums are taken in integers, so a row's result is the same in any batch. */
export class Frozen implements Weights {
  readonly arena: Arena;
  /** Only with `sevenBits`. */
  readonly choice: KernelChoice | undefined;
  private readonly file: ModelFile;

  constructor(file: ModelFile, { megabytes = 256, sevenBits = false }: FrozenOptions = {}) {
    this.arena = new Arena(megabytes);
    this.choice = sevenBits ? new KernelChoice(this.arena) : undefined;
    this.file = file;
  }

  dense(name: string, inputs: number, outputs: number): Dense {
    const { arena, choice } = this;
    const steps = Math.ceil(inputs / 2);
    const weights = this.file.array(name, Int8Array, [outputs, inputs]);
    const bias = this.plain(`${name}.bias`, 1, outputs).at;
    const scales = this.load(this.file.array(`${name}.scales`, Float32Array, [outputs]));
    const panels = arena.allocate(roundUp(outputs, PANEL) * (steps + 1));
    const range = choice ? 63 : Math.min(2 ** 14, Math.floor(2 ** 31 / (128 * inputs)));
    let arrangedFor: IntegerKernels | undefined;
    const product: Product = (to, from, rows) => {
      const { top } = arena;
      const kernels = choice?.kernelsFor(rows * inputs * outputs) ?? arena.kernels;
      if (kernels !== arrangedFor) kernels.arrange(panels, this.load(weights), outputs, inputs);
      arrangedFor = kernels;
      const tiles = arena.allocate(roundUp(rows, TILE) * steps + 16);
      const rowScales = arena.allocate(roundUp(rows, TILE));
      kernels.quantise(tiles, rowScales, from, rows, inputs, range);
      kernels.multiplyIntegers(to, tiles, panels, rows, outputs, inputs, bias, rowScales, scales);
      arena.top = top;
    };
    return { inputs, outputs, forward: () => product, backward: cannotLearn, learn: cannotLearn };
  }

  table(name: string, rows: number, columns: number): Table {
    const { addScaledBytes, addScaledHalfBytes } = this.arena.kernels;
    const [type, rowBytes, add] = this.file.has(name, Uint8Array)
      ? [Uint8Array, columns / 2, addScaledHalfBytes]
      : [Int8Array, columns, addScaledBytes];
    const at = this.load(this.file.array(name, type, [rows, rowBytes]));
    const scales = this.file.array(`${name}.scales`, Float32Array, [rows]).slice();
    return {
      rows,
      columns,
      addRow: (to, id) => add(to, at + id * rowBytes, scales[id], columns),
      learn: cannotLearn,
    };
  }

  plain(name: string, rows: number, columns: number): Tensor {
    return new Tensor(this.arena, rows, columns, this.load(this.file.array(name, Float32Array, [rows, columns])), 0);
  }

  private load({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const at = this.arena.allocate(Math.ceil(byteLength / 4));
    this.arena.bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    return at;
  }
}
