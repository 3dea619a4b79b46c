// The loops that all matrix products share. Both operands are first packed into the order in which the inner loop reads
// them: the left one in tiles of 4 rows, the right one in panels of 8 columns. A step of the loop takes 4 bytes of each
// row and column, which are one f32, two i16 or four i8, as the type `T` says.

/**
 * The relaxed dot product is exact only if one operand lies between 0 and 127, so this is added to rows of i8. Each
 * panel of i8 starts with the eight sums that take it away again.
 */
const OFFSET = 64;

function stepsFor<T>(depth: i32): i32 {
  return (depth * i32(sizeof<T>()) + 3) >> 2;
}

function panelBytes<T>(depth: i32): i32 {
  return (stepsFor<T>(depth) + (sizeof<T>() === 1 ? 1 : 0)) * 32;
}

/** Packs 8-bit weights, one column after another in `from`, as panels. */
export function packWeights<T>(to: usize, from: usize, columns: i32, depth: i32): void {
  memory.fill(to, 0, ((columns + 7) >> 3) * panelBytes<T>(depth));
  for (let column = 0; column < columns; column++) {
    const start = to + (column >> 3) * panelBytes<T>(depth) + (column & 7) * 4;
    const target = sizeof<T>() === 1 ? start + 32 : start;
    let sum = 0;
    let at = 0;
    // Every run packs as i16 before its first sentence, so that is done eight at a time.
    for (; sizeof<T>() === 2 && at + 16 <= depth * 2; at += 16, from += 8) {
      const pairs = v128.load8x8_s(from);
      v128.store32_lane(target + at * 8, pairs, 0);
      v128.store32_lane(target + at * 8 + 32, pairs, 1);
      v128.store32_lane(target + at * 8 + 64, pairs, 2);
      v128.store32_lane(target + at * 8 + 96, pairs, 3);
    }
    for (; at < depth * i32(sizeof<T>()); at += i32(sizeof<T>())) {
      const weight = load<i8>(from++);
      store<T>(target + (at >> 2) * 32 + (at & 3), weight);
      sum += weight;
    }
    if (sizeof<T>() === 1) store<i32>(start, -OFFSET * sum);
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

/** The next 16 bytes of a packed row. */
function integers<T>(from: usize, factor: v128): v128 {
  const first = eightIntegers(from, factor);
  if (sizeof<T>() === 2) return first;
  return i8x16.add(i8x16.narrow_i16x8_s(first, eightIntegers(from + 32, factor)), i8x16.splat(i8(OFFSET)));
}

/**
 * Packs rows as tiles of integers. Each row has a scale of its own, so its result does not depend on its neighbours.
 * `range` is the greatest integer, chosen so that no sum overflows. It may write 64 bytes past the last tile.
 */
export function packRows<T>(to: usize, scales: usize, from: usize, rows: i32, depth: i32, range: f32): void {
  const bytes = depth * 4;
  for (let row = 0; row < rows; row++) store<f32>(scales + row * 4, greatest(from + row * bytes, depth) / range);
  for (let row = 0; row < rows; row += 4, to += stepsFor<T>(depth) * 16) {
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
    for (let at = 0, target = to; at < bytes; at += 64 / i32(sizeof<T>()), target += 64) {
      const a = integers<T>(r0 + at, f0);
      const b = integers<T>(r1 + at, f1);
      const c = integers<T>(r2 + at, f2);
      const d = integers<T>(r3 + at, f3);
      const abLow = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
      const cdLow = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
      const abHigh = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
      const cdHigh = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
      v128.store(target, v128.shuffle<i64>(abLow, cdLow, 0, 2));
      v128.store(target, v128.shuffle<i64>(abLow, cdLow, 1, 3), 16);
      v128.store(target, v128.shuffle<i64>(abHigh, cdHigh, 0, 2), 32);
      v128.store(target, v128.shuffle<i64>(abHigh, cdHigh, 1, 3), 48);
    }
  }
}

function step<T>(sum: v128, a: v128, b: v128): v128 {
  if (isFloat<T>()) return f32x4.add(sum, f32x4.mul(a, b));
  if (sizeof<T>() === 2) return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
  return i32x4.relaxed_dot_i8x16_i7x16_add_s(b, a, sum);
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

export function multiply<T>(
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
  const steps = stepsFor<T>(depth);
  const block = max(4, BLOCK / (steps * 32)) * 8;
  const stride = columns * 4;
  const baseStride = bias ? 0 : stride;
  for (let start = 0; start < columns; start += block) {
    const stop = min(columns, start + block);
    for (let row = 0; row < rows; row += 4) {
      for (let column = start; column < stop; column += 8) {
        let a = tiles + row * steps * 4;
        let b = panels + (column >> 3) * panelBytes<T>(depth);
        const end = a + steps * 16;
        let s0 = i32x4.splat(0);
        let s1 = s0;
        if (sizeof<T>() === 1) {
          s0 = v128.load(b);
          s1 = v128.load(b, 16);
          b += 32;
        }
        let s2 = s0;
        let s3 = s1;
        let s4 = s0;
        let s5 = s1;
        let s6 = s0;
        let s7 = s1;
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
