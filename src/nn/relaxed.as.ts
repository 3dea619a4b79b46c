// The integer product of `product.as.ts` on bytes, with the relaxed dot product. Some processors do that in one
// instruction. It gives the same sums, provided that `range` is at most 63.
import { multiply, packRows, packWeights } from "./tiles.shared.as";

export function arrange(to: usize, from: usize, columns: i32, depth: i32): void {
  packWeights<i8>(to, from, columns, depth);
}

export function quantise(to: usize, scales: usize, from: usize, rows: i32, depth: i32, range: f32): void {
  packRows<i8>(to, scales, from, rows, depth, range);
}

export function multiplyIntegers(
  to: usize,
  tiles: usize,
  panels: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  bias: usize,
  rowScales: usize,
  columnScales: usize,
): void {
  multiply<i8>(to, tiles, panels, rows, columns, depth, bias, rowScales, columnScales);
}
