// Matrices as a model file holds them: small integers, with a scale for each row.
import type { Tensor } from "./arena.js";
import type { Arrays, ModelFile } from "./model-file.js";

/** Numbers of 4 bits are stored in pairs, the first in the low half of an unsigned byte. */
export type Bits = 4 | 8;

export function quantise(name: string, { rows, columns, data }: Tensor, bits: Bits): Arrays {
  const integers = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let top = 1e-20;
    for (let i = start; i < start + columns; i++) top = Math.max(top, Math.abs(data[i]));
    scales[row] = top / (2 ** (bits - 1) - 1);
    for (let i = start; i < start + columns; i++) integers[i] = Math.round(data[i] / scales[row]);
  }
  const pairs = () =>
    new Uint8Array(data.length / 2).map((_, i) => (integers[2 * i] & 15) | (integers[2 * i + 1] << 4));
  return {
    [name]: bits === 8 ? { shape: [rows, columns], data: integers } : { shape: [rows, columns / 2], data: pairs() },
    [`${name}.scales`]: { shape: [rows], data: scales },
  };
}

/** The integers of a matrix, one to a byte. */
export function integersOf(file: ModelFile, name: string): Int8Array {
  if (!file.has(name, Uint8Array)) return file.array(name, Int8Array);
  const pairs = file.array(name, Uint8Array);
  const integers = new Int8Array(2 * pairs.length);
  for (let i = 0; i < pairs.length; i++) {
    integers[2 * i] = (pairs[i] << 28) >> 28;
    integers[2 * i + 1] = (pairs[i] << 24) >> 28;
  }
  return integers;
}
