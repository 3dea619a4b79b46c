// The matrix products that every runtime can run. `tiles.shared.as.ts` describes how the operands are packed.
import { multiply, packRows, packWeights } from "./tiles.shared.as";

/** Packs `count` lines in groups of `group`, padded with zeros. Strides are in bytes, so any transposition is free. */
export function pack(to: usize, from: usize, count: i32, depth: i32, stride: i32, step: i32, group: i32): void {
  for (let first = 0; first < count; first += 4) {
    let target = to + ((first / group) * group * depth + (first % group)) * 4;
    let source = from + first * stride;
    const left = count - first;
    for (let k = 0; k < depth; k++, source += step, target += group * 4) {
      if (left >= 4 && stride === 4) {
        v128.store(target, v128.load(source));
        continue;
      }
      store<f32>(target, load<f32>(source));
      store<f32>(target, left > 1 ? load<f32>(source + stride) : 0, 4);
      store<f32>(target, left > 2 ? load<f32>(source + 2 * stride) : 0, 8);
      store<f32>(target, left > 3 ? load<f32>(source + 3 * stride) : 0, 12);
    }
  }
}

export function arrange(to: usize, from: usize, columns: i32, depth: i32): void {
  packWeights<i16>(to, from, columns, depth);
}

export function quantise(to: usize, scales: usize, from: usize, rows: i32, depth: i32, range: f32): void {
  packRows<i16>(to, scales, from, rows, depth, range);
}

/** Turns what `pack` wrote into i16 pairs. Each line has a scale of its own, which brings its greatest number to `range`. */
export function narrow(to: usize, scales: usize, from: usize, count: i32, depth: i32, group: i32, range: f32): void {
  const magnitude = i32x4.splat(0x7fffffff);
  const round = f32x4.splat(12582912);
  const lowHalf = i32x4.splat(0xffff);
  const stride = group * 4;
  for (let first = 0; first < count; first += 4) {
    let source = from + ((first / group) * group * depth + (first % group)) * 4;
    let target = to + ((first / group) * group * ((depth + 1) >> 1) + (first % group)) * 4;
    const end = source + depth * stride;
    let tops = f32x4.splat(1e-12);
    for (let at = source; at < end; at += stride) tops = i32x4.max_s(tops, v128.and(v128.load(at), magnitude));
    v128.store(scales + first * 4, f32x4.div(tops, f32x4.splat(range)));
    const factors = f32x4.div(f32x4.splat(range), tops);
    for (; source < end; source += 2 * stride, target += stride) {
      const low = f32x4.add(f32x4.mul(v128.load(source), factors), round);
      const high = source + stride < end ? f32x4.add(f32x4.mul(v128.load(source + stride), factors), round) : round;
      v128.store(target, v128.or(v128.and(low, lowHalf), i32x4.shl(high, 16)));
    }
  }
}

/** `to` = tiles × panels + the row `bias`; or, if `bias` is 0, + what `to` held. */
export function multiplyFloats(
  to: usize,
  tiles: usize,
  panels: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  bias: usize,
): void {
  multiply<f32>(to, tiles, panels, rows, columns, depth, bias, 0, 0);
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
  multiply<i16>(to, tiles, panels, rows, columns, depth, bias, rowScales, columnScales);
}
