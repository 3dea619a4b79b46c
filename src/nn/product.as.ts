// Matrix products. Both operands are first packed into the order in which the inner loop reads them: the left one in
// tiles of 4 rows, the right one in panels of 8 columns. A step of the loop takes 4 bytes of each row and column,
// which are one f32 or two i16.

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

/** The greatest magnitude among `length` floats, and never 0. */
function greatest(from: usize, length: i32): f32 {
  // As integers, magnitudes compare as they do as floats, and faster.
  const magnitude = i32x4.splat(0x7fffffff);
  let tops = f32x4.splat(1e-20);
  let more = tops;
  for (; length >= 8; length -= 8, from += 32) {
    tops = i32x4.max_s(tops, v128.and(v128.load(from), magnitude));
    more = i32x4.max_s(more, v128.and(v128.load(from, 16), magnitude));
  }
  for (; length > 0; length--, from += 4) tops = i32x4.max_s(tops, v128.and(v128.load32_splat(from), magnitude));
  tops = i32x4.max_s(tops, more);
  tops = i32x4.max_s(tops, v128.shuffle<i32>(tops, tops, 2, 3, 0, 1));
  return f32x4.extract_lane(i32x4.max_s(tops, v128.shuffle<i32>(tops, tops, 1, 0, 3, 2)), 0);
}

/** Eight floats times `factor`, as i16. Adding 1.5 × 2²³ rounds them, and is cheaper than a saturating conversion. */
function eightIntegers(from: usize, factor: v128): v128 {
  const round = f32x4.splat(12582912);
  const low = i32x4.sub(f32x4.add(f32x4.mul(v128.load(from), factor), round), round);
  const high = i32x4.sub(f32x4.add(f32x4.mul(v128.load(from, 16), factor), round), round);
  return i16x8.narrow_i32x4_s(low, high);
}

/**
 * Packs rows as tiles of i16 pairs. Each row has a scale of its own, so its result does not depend on its neighbours.
 * `range` is the greatest integer, chosen so that no sum overflows. It may write 64 bytes past the last tile.
 */
export function quantise(to: usize, scales: usize, from: usize, rows: i32, depth: i32, range: f32): void {
  const bytes = depth * 4;
  for (let row = 0; row < rows; row++) store<f32>(scales + row * 4, greatest(from + row * bytes, depth) / range);
  for (let row = 0; row < rows; row += 4, to += ((depth + 1) >> 1) * 16) {
    const factors = f32x4.div(f32x4.splat(1), v128.load(scales + row * 4));
    const f0 = v128.shuffle<f32>(factors, factors, 0, 0, 0, 0);
    const f1 = v128.shuffle<f32>(factors, factors, 1, 1, 1, 1);
    const f2 = v128.shuffle<f32>(factors, factors, 2, 2, 2, 2);
    const f3 = v128.shuffle<f32>(factors, factors, 3, 3, 3, 3);
    // Past the last row, the last row is read again.
    const r0 = from + row * bytes;
    const r1 = from + min(row + 1, rows - 1) * bytes;
    const r2 = from + min(row + 2, rows - 1) * bytes;
    const r3 = from + min(row + 3, rows - 1) * bytes;
    for (let at = 0; at < bytes; at += 32) {
      const a = eightIntegers(r0 + at, f0);
      const b = eightIntegers(r1 + at, f1);
      const c = eightIntegers(r2 + at, f2);
      const d = eightIntegers(r3 + at, f3);
      const abLow = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
      const cdLow = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
      const abHigh = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
      const cdHigh = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
      v128.store(to + 2 * at, v128.shuffle<i64>(abLow, cdLow, 0, 2));
      v128.store(to + 2 * at, v128.shuffle<i64>(abLow, cdLow, 1, 3), 16);
      v128.store(to + 2 * at, v128.shuffle<i64>(abHigh, cdHigh, 0, 2), 32);
      v128.store(to + 2 * at, v128.shuffle<i64>(abHigh, cdHigh, 1, 3), 48);
    }
  }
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
