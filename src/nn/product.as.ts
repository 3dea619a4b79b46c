// Matrix products. Both operands are first packed into the order in which the inner loop reads them: the left one in
// tiles of 4 rows, the right one in panels of 8 columns. A step of the loop takes 4 bytes of each row and column,
// which are one f32 in training and two i16 in inference.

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

/** Packs 8-bit weights, one column after another in `from`, as panels of i16 pairs. `to` must hold zeros. */
export function widen(to: usize, from: usize, columns: i32, depth: i32): void {
  const steps = (depth + 1) >> 1;
  for (let column = 0; column < columns; column++) {
    const target = to + (column >> 3) * steps * 32 + (column & 7) * 4;
    for (let k = 0; k < depth; k++) store<i16>(target + (k >> 1) * 32 + (k & 1) * 2, load<i8>(from++));
  }
}

/**
 * Packs rows as tiles of i16 pairs. Each row has a scale of its own, so its result does not depend on its neighbours.
 * `range` is the greatest integer, chosen so that no sum overflows.
 */
export function quantise(to: usize, scales: usize, from: usize, rows: i32, depth: i32, range: f32): void {
  const steps = (depth + 1) >> 1;
  const whole = depth & ~3;
  // Adding 1.5 * 2^23 leaves the rounded integer in the low bits, and is cheaper than a saturating conversion.
  const round = f32x4.splat(12582912);
  for (let row = 0; row < rows; row++, from += depth * 4) {
    let tops = f32x4.splat(1e-20);
    for (let k = 0; k < whole; k += 4) tops = f32x4.pmax(tops, f32x4.abs(v128.load(from + k * 4)));
    tops = f32x4.pmax(tops, v128.shuffle<f32>(tops, tops, 2, 3, 0, 1));
    let top = max(f32x4.extract_lane(tops, 0), f32x4.extract_lane(tops, 1));
    for (let k = whole; k < depth; k++) top = max(top, abs(load<f32>(from + k * 4)));
    store<f32>(scales + row * 4, top / range);
    const factor = f32x4.splat(range / top);
    let target = to + (row >> 2) * steps * 16 + (row & 3) * 4;
    for (let k = 0; k < depth; k += 4, target += 32) {
      const bits = f32x4.add(f32x4.mul(v128.load(from + k * 4), factor), round);
      const pairs = i8x16.shuffle(bits, bits, 0, 1, 4, 5, 8, 9, 12, 13, 0, 1, 4, 5, 8, 9, 12, 13);
      v128.store32_lane(target, pairs, 0);
      if (k + 2 < depth) v128.store32_lane(target, pairs, 1, 16);
    }
  }
}

function step<T>(sum: v128, a: v128, b: v128): v128 {
  return isFloat<T>() ? f32x4.add(sum, f32x4.mul(a, b)) : i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function rescale(sums: v128, row: usize, columns: usize): v128 {
  return f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(sums), v128.load32_splat(row)), v128.load(columns));
}

/** Writes the first `count` of eight sums, each added to the number at `base`. */
function writeEdge(to: usize, base: usize, low: v128, high: v128, count: i32): void {
  for (let i = 0; i < count; i++, to += 4, base += 4) {
    store<f32>(to, load<f32>(base) + f32x4.extract_lane(low, 0));
    low = v128.shuffle<f32>(low, high, 1, 2, 3, 4);
    high = v128.shuffle<f32>(high, high, 1, 2, 3, 0);
  }
}

/** Panels are taken in blocks of about this many bytes, which stay in the first-level cache while all tiles pass. */
const BLOCK = 24576;

function multiply<T>(
  to: usize,
  tiles: usize,
  panels: usize,
  rows: i32,
  columns: i32,
  steps: i32,
  bias: usize,
  rowScales: usize,
  columnScales: usize,
): void {
  const block = max(4, BLOCK / (steps * 32)) * 8;
  const stride = columns * 4;
  const baseStride = bias ? 0 : stride;
  for (let start = 0; start < columns; start += block) {
    const stop = min(columns, start + block);
    for (let row = 0; row < rows; row += 4) {
      for (let column = start; column < stop; column += 8) {
        let a = tiles + row * steps * 4;
        let b = panels + column * steps * 4;
        const end = a + steps * 16;
        let s0 = i32x4.splat(0);
        let s1 = s0;
        let s2 = s0;
        let s3 = s0;
        let s4 = s0;
        let s5 = s0;
        let s6 = s0;
        let s7 = s0;
        do {
          const low = v128.load(b);
          const high = v128.load(b, 16);
          let x = v128.load32_splat(a);
          s0 = step<T>(s0, x, low);
          s1 = step<T>(s1, x, high);
          x = v128.load32_splat(a, 4);
          s2 = step<T>(s2, x, low);
          s3 = step<T>(s3, x, high);
          x = v128.load32_splat(a, 8);
          s4 = step<T>(s4, x, low);
          s5 = step<T>(s5, x, high);
          x = v128.load32_splat(a, 12);
          s6 = step<T>(s6, x, low);
          s7 = step<T>(s7, x, high);
          a += 16;
          b += 32;
        } while (a < end);

        let target = to + row * stride + column * 4;
        let base = bias ? bias + column * 4 : target;
        const last = min(rows, row + 4);
        for (let r = row; r < last; r++, target += stride, base += baseStride) {
          if (!isFloat<T>()) {
            s0 = rescale(s0, rowScales + r * 4, columnScales + column * 4);
            s1 = rescale(s1, rowScales + r * 4, columnScales + column * 4 + 16);
          }
          if (column + 8 > columns) writeEdge(target, base, s0, s1, columns - column);
          else {
            v128.store(target, f32x4.add(v128.load(base), s0));
            v128.store(target, f32x4.add(v128.load(base, 16), s1), 16);
          }
          s0 = s2;
          s1 = s3;
          s2 = s4;
          s3 = s5;
          s4 = s6;
          s5 = s7;
        }
      }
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
  multiply<i16>(to, tiles, panels, rows, columns, (depth + 1) >> 1, bias, rowScales, columnScales);
}
