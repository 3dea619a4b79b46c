import type { Arena } from "./arena.js";

/** A matrix of floats seen as lines: `stride` numbers lie between two lines, and `step` between two numbers of a line. */
export interface Lines {
  readonly at: number;
  readonly count: number;
  readonly depth: number;
  readonly stride: number;
  readonly step: number;
}

export const rowsOf = (at: number, rows: number, columns: number): Lines => ({
  at,
  count: rows,
  depth: columns,
  stride: columns,
  step: 1,
});

export const columnsOf = (at: number, rows: number, columns: number): Lines => ({
  at,
  count: columns,
  depth: rows,
  stride: 1,
  step: columns,
});

export const TILE = 4;
export const PANEL = 8;

export const roundUp = (count: number, group: number): number => Math.ceil(count / group) * group;

/** Packs lines for the left (`TILE`) or right (`PANEL`) of a product, in new memory. */
export function pack(arena: Arena, { at, count, depth, stride, step }: Lines, group: number): number {
  const size = roundUp(count, group) * depth;
  const packed = count % group === 0 ? arena.allocate(size) : arena.zeros(size);
  arena.kernels.pack(packed, at, count, depth, stride * 4, step * 4, group);
  return packed;
}

/** `to` = `left` × `panels` + the row at `bias`; or, if `bias` is 0, + what `to` held. */
export function multiply(arena: Arena, to: number, left: Lines, panels: number, columns: number, bias: number): void {
  if (left.depth === 0) return;
  const { top } = arena;
  arena.kernels.multiplyFloats(to, pack(arena, left, TILE), panels, left.count, columns, left.depth, bias);
  arena.top = top;
}

/** Packs the right side of a product, and gives the function that multiplies by it as `multiply` does. */
export type Arithmetic = (arena: Arena, right: Lines) => (to: number, left: Lines, bias: number) => void;

export const inFloats: Arithmetic = (arena, right) => {
  const panels = pack(arena, right, PANEL);
  return (to, left, bias) => multiply(arena, to, left, panels, right.count, bias);
};

/** The addresses of lines packed as integers up to `range`, and of their scales. */
function packIntegers(arena: Arena, lines: Lines, group: number, range: number): [number, number] {
  const { at, count, depth, step } = lines;
  const padded = roundUp(count, group);
  const packed = arena.allocate(padded * Math.ceil(depth / 2) + 16);
  const scales = arena.allocate(padded);
  const { top } = arena;
  if (group === TILE && step === 1) arena.kernels.quantise(packed, scales, at, count, depth, range);
  else arena.kernels.narrow(packed, scales, pack(arena, lines, group), padded, depth, group, range);
  arena.top = top;
  return [packed, scales];
}

/** Rounds both sides to the 11 to 14 bits at which no sum can overflow. A step then multiplies twice as many numbers. */
export const inIntegers: Arithmetic = (arena, right) => {
  const { count, depth } = right;
  const range = Math.min(2 ** 14, Math.floor(Math.sqrt(2 ** 31 / depth)) - 1);
  const [panels, columnScales] = packIntegers(arena, right, PANEL, range);
  return (to, left, bias) => {
    const { top } = arena;
    const [tiles, rowScales] = packIntegers(arena, left, TILE, range);
    arena.kernels.multiplyIntegers(to, tiles, panels, left.count, count, depth, bias, rowScales, columnScales);
    arena.top = top;
  };
};
