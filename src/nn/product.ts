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
