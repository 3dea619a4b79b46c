import product from "../base/generated/product.wasm.json" with { type: "json" };
import vector from "../base/generated/vector.wasm.json" with { type: "json" };
import { compileKernel } from "../base/kernel.js";

type Kernel = (...numbers: number[]) => number;

/** The exports of `product.as.ts` and `vector.as.ts`, where each is described. Addresses are in bytes. */
export type Kernels = Record<
  | "pack"
  | "arrange"
  | "quantise"
  | "narrow"
  | "multiplyFloats"
  | "multiplyIntegers"
  | "addScaled"
  | "addScaledBytes"
  | "addScaledHalfBytes"
  | "dot"
  | "dots"
  | "addRectified"
  | "addDropped"
  | "adam"
  | "lstmCell"
  | "lstmCellGradient",
  Kernel
>;

const PAGE = 65536;
const CACHE_LINE = 64;

let modules: WebAssembly.Module[] | undefined;

/**
 * The memory of one network, handed out like a stack. It never grows, so views of it stay valid; the system backs
 * only the pages that are touched.
 */
export class Arena {
  readonly kernels: Kernels;
  readonly bytes: Uint8Array;
  readonly floats: Float32Array;
  /** The first free address. Setting it back frees all that was allocated since. */
  top = 1024;
  private readonly memory: WebAssembly.Memory;

  constructor(megabytes: number) {
    const pages = megabytes * (2 ** 20 / PAGE);
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    modules ??= [product, vector].map(compileKernel);
    this.kernels = Object.assign({}, ...modules.map((module) => this.instantiate(module)));
    this.bytes = new Uint8Array(this.memory.buffer);
    this.floats = new Float32Array(this.memory.buffer);
  }

  /** The kernels of a module, working on this memory. */
  instantiate(module: WebAssembly.Module): WebAssembly.Exports {
    return new WebAssembly.Instance(module, { env: { memory: this.memory } }).exports;
  }

  /** The address of room for `count` floats, which holds anything. */
  allocate(count: number): number {
    const at = this.top;
    const end = at + Math.ceil((count * 4) / CACHE_LINE) * CACHE_LINE;
    if (end + CACHE_LINE > this.bytes.length) throw new RangeError("The network does not fit in its arena.");
    this.top = end;
    return at;
  }

  zeros(count: number): number {
    const at = this.allocate(count);
    this.bytes.fill(0, at, this.top);
    return at;
  }

  view(at: number, count: number): Float32Array {
    return this.floats.subarray(at / 4, at / 4 + count);
  }

  copy(to: number, from: number, count: number): void {
    this.bytes.copyWithin(to, from, from + count * 4);
  }
}

/** A matrix of floats in an arena, row after row. */
export class Tensor {
  readonly arena: Arena;
  readonly rows: number;
  readonly columns: number;
  readonly at: number;
  /** The address of its gradient; 0 outside training. */
  readonly gradientAt: number;

  constructor(arena: Arena, rows: number, columns: number, at: number, gradientAt: number) {
    this.arena = arena;
    this.rows = rows;
    this.columns = columns;
    this.at = at;
    this.gradientAt = gradientAt;
  }

  get size(): number {
    return this.rows * this.columns;
  }

  get data(): Float32Array {
    return this.arena.view(this.at, this.size);
  }

  get gradient(): Float32Array {
    return this.arena.view(this.gradientAt, this.gradientAt === 0 ? 0 : this.size);
  }

  row(row: number): number {
    return this.at + row * this.columns * 4;
  }

  gradientRow(row: number): number {
    return this.gradientAt + row * this.columns * 4;
  }
}
