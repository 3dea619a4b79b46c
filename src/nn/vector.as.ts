// Work on single vectors. Unless a kernel says that it takes any length, it runs on to the next multiple of 4 numbers,
// for which every allocation has room.

/** `to` += `factor` × `from`, for any length. */
export function addScaled(to: usize, from: usize, factor: f32, length: i32): void {
  const factors = f32x4.splat(factor);
  for (; length >= 4; length -= 4, to += 16, from += 16) {
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factors, v128.load(from))));
  }
  for (; length > 0; length--, to += 4, from += 4) store<f32>(to, load<f32>(to) + factor * load<f32>(from));
}

/** The same, from 8-bit integers. */
export function addScaledBytes(to: usize, from: usize, factor: f32, length: i32): void {
  const factors = f32x4.splat(factor);
  for (; length >= 4; length -= 4, to += 16, from += 4) {
    const values = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(v128.load8x8_s(from)));
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factors, values)));
  }
  for (; length > 0; length--, to += 4, from++) store<f32>(to, load<f32>(to) + factor * f32(load<i8>(from)));
}

/** The same, from 4-bit integers, the first of each pair in the low half of a byte. `length` is a multiple of 4. */
export function addScaledHalfBytes(to: usize, from: usize, factor: f32, length: i32): void {
  const factors = f32x4.splat(factor);
  const toTop = i32x4(1 << 28, 1 << 24, 1 << 20, 1 << 16);
  for (; length > 0; length -= 4, to += 16, from += 2) {
    const values = f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.mul(v128.load16_splat(from), toTop), 28));
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factors, values)));
  }
}

/** The dot product, for any length. */
export function dot(a: usize, b: usize, length: i32): f32 {
  let sums = f32x4.splat(0);
  for (; length >= 4; length -= 4, a += 16, b += 16) sums = f32x4.add(sums, f32x4.mul(v128.load(a), v128.load(b)));
  sums = f32x4.add(sums, v128.shuffle<f32>(sums, sums, 2, 3, 0, 1));
  let sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  for (; length > 0; length--, a += 4, b += 4) sum += load<f32>(a) * load<f32>(b);
  return sum;
}

/** The `dot` of `a` with each of `count` rows. Four at a time give the same bits, and do not wait for each other. */
export function dots(to: usize, a: usize, rows: usize, count: i32, length: i32): void {
  const bytes = length * 4;
  for (; count >= 4 && length % 4 === 0; count -= 4, to += 16, rows += 4 * bytes) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let i = 0; i < bytes; i += 16) {
      const x = v128.load(a + i);
      s0 = f32x4.add(s0, f32x4.mul(x, v128.load(rows + i)));
      s1 = f32x4.add(s1, f32x4.mul(x, v128.load(rows + bytes + i)));
      s2 = f32x4.add(s2, f32x4.mul(x, v128.load(rows + 2 * bytes + i)));
      s3 = f32x4.add(s3, f32x4.mul(x, v128.load(rows + 3 * bytes + i)));
    }
    const low = f32x4.add(v128.shuffle<f32>(s0, s1, 0, 4, 1, 5), v128.shuffle<f32>(s0, s1, 2, 6, 3, 7));
    const high = f32x4.add(v128.shuffle<f32>(s2, s3, 0, 4, 1, 5), v128.shuffle<f32>(s2, s3, 2, 6, 3, 7));
    v128.store(to, f32x4.add(v128.shuffle<f64>(low, high, 0, 2), v128.shuffle<f64>(low, high, 1, 3)));
  }
  for (; count > 0; count--, to += 4, rows += bytes) store<f32>(to, dot(a, rows, length));
}

/** `to` += `from`, a tenth as much where `signs` is not positive: the leaky rectifier, and its gradient. */
export function addRectified(to: usize, from: usize, signs: usize, length: i32): void {
  for (let i = 0; i < length * 4; i += 16) {
    const value = v128.load(from + i);
    const positive = f32x4.gt(v128.load(signs + i), f32x4.splat(0));
    const result = v128.bitselect(value, f32x4.mul(value, f32x4.splat(0.1)), positive);
    v128.store(to + i, f32x4.add(v128.load(to + i), result));
  }
}

/** `to` += `from`, less a share `rate` of its numbers. The same seed drops the same places. */
export function addDropped(to: usize, from: usize, rate: f32, seed: i32, length: i32): void {
  const factor = f32x4.splat(1 / (1 - rate));
  const limit = i32x4.splat(i32(rate * 16777216));
  let state = i32x4.mul(i32x4.splat(seed | 1), i32x4(0x2c1b3c6d, 0x297a2d39, 0x1b873593, 0x5bd1e995));
  for (let i = 0; i < length * 4; i += 16) {
    state = v128.xor(state, i32x4.shl(state, 13));
    state = v128.xor(state, i32x4.shr_u(state, 17));
    state = v128.xor(state, i32x4.shl(state, 5));
    const kept = v128.and(f32x4.mul(v128.load(from + i), factor), i32x4.ge_s(i32x4.shr_u(state, 8), limit));
    v128.store(to + i, f32x4.add(v128.load(to + i), kept));
  }
}

/** One step of Adam on `length` weights, a multiple of 4. It clears their gradient. `keep` is 1 less the weight decay. */
export function adam(
  weights: usize,
  gradient: usize,
  means: usize,
  squares: usize,
  length: i32,
  clip: f32,
  rate: f32,
  keep: f32,
  beta1: f32,
  beta2: f32,
): void {
  // The floors keep idle moments from decaying into subnormal numbers, which are slow.
  const floor = f32x4.splat(1e-18);
  for (let i = 0; i < length * 4; i += 16) {
    const g = f32x4.add(f32x4.mul(v128.load(gradient + i), f32x4.splat(clip)), floor);
    const mean = f32x4.add(g, f32x4.mul(f32x4.splat(beta1), f32x4.sub(v128.load(means + i), g)));
    const g2 = f32x4.mul(g, g);
    const square = f32x4.add(g2, f32x4.mul(f32x4.splat(beta2), f32x4.sub(v128.load(squares + i), g2)));
    const move = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-8)));
    v128.store(weights + i, f32x4.sub(f32x4.mul(v128.load(weights + i), f32x4.splat(keep)), move));
    v128.store(means + i, mean);
    v128.store(squares + i, square);
    v128.store(gradient + i, f32x4.splat(0));
  }
}

/**
 * One step of an LSTM for one sequence. `size` is a multiple of 4. `gates` holds the input's share of the input,
 * forget, candidate and output gates, and `recurrent` the state's. `cell` is updated, and `state` receives the output.
 * `recurrent` is left holding the four activations, which training needs.
 */
export function lstmCell(gates: usize, recurrent: usize, cell: usize, state: usize, size: i32): void {
  const bytes = size * 4;
  const above = opaque(NUMERATOR, size);
  const below = opaque(DENOMINATOR, size);
  // sigmoid(x) = (1 + tanh(x / 2)) / 2, so one loop serves all four gates. The forget gate has a bias of 1.
  for (let gate = 0; gate < 4; gate++) {
    const scale = f32x4.splat(gate === 2 ? 1 : 0.5);
    const before = f32x4.splat(gate === 1 ? 1 : 0);
    const after = f32x4.splat(gate === 2 ? 0 : 0.5);
    for (let i = gate * bytes; i < (gate + 1) * bytes; i += 16) {
      const sum = f32x4.add(f32x4.add(v128.load(gates + i), v128.load(recurrent + i)), before);
      v128.store(recurrent + i, f32x4.add(f32x4.mul(tanh(f32x4.mul(sum, scale), above, below), scale), after));
    }
  }
  for (let i = 0; i < bytes; i += 16) {
    const at = recurrent + i;
    const added = f32x4.mul(v128.load(at), v128.load(at + 2 * bytes));
    const memory = f32x4.add(f32x4.mul(v128.load(at + bytes), v128.load(cell + i)), added);
    v128.store(cell + i, memory);
    v128.store(state + i, f32x4.mul(v128.load(at + 3 * bytes), tanh(memory, above, below)));
  }
}

/**
 * The gradient of that step. `active` holds its activations and receives the gradient of the gates; `before` is the
 * cell before it. The gradient of its output is `fromAbove` + `fromNext`; that of the cell, `cellGradient`, is updated.
 */
export function lstmCellGradient(
  active: usize,
  before: usize,
  fromAbove: usize,
  fromNext: usize,
  cellGradient: usize,
  size: i32,
): void {
  const bytes = size * 4;
  const above = opaque(NUMERATOR, size);
  const below = opaque(DENOMINATOR, size);
  const one = f32x4.splat(1);
  for (let i = 0; i < bytes; i += 16) {
    const at = active + i;
    const input = v128.load(at);
    const forget = v128.load(at + bytes);
    const candidate = v128.load(at + 2 * bytes);
    const output = v128.load(at + 3 * bytes);
    const kept = f32x4.mul(forget, v128.load(before + i));
    const squashed = tanh(f32x4.add(kept, f32x4.mul(input, candidate)), above, below);
    const dState = f32x4.mul(f32x4.add(v128.load(fromAbove + i), v128.load(fromNext + i)), output);
    const slope = f32x4.sub(one, f32x4.mul(squashed, squashed));
    const dCell = f32x4.add(v128.load(cellGradient + i), f32x4.mul(dState, slope));
    const dAdded = f32x4.mul(dCell, input);
    v128.store(at, f32x4.mul(f32x4.mul(dAdded, candidate), f32x4.sub(one, input)));
    v128.store(at + bytes, f32x4.mul(f32x4.mul(dCell, kept), f32x4.sub(one, forget)));
    v128.store(at + 2 * bytes, f32x4.mul(dAdded, f32x4.sub(one, f32x4.mul(candidate, candidate))));
    v128.store(at + 3 * bytes, f32x4.mul(f32x4.mul(dState, squashed), f32x4.sub(one, output)));
    v128.store(cellGradient + i, f32x4.mul(dCell, forget));
  }
}

/**
 * Four numbers as a value that no compiler can know, given any `size` that is not negative. Node 24 builds a known
 * vector anew at each use, which nearly doubles the time of `tanh`.
 */
function opaque(numbers: v128, size: i32): v128 {
  return v128.or(numbers, i32x4.splat(size >> 31));
}

/** The coefficients of `tanh`. The first also holds the limit of its argument, and the second that limit negated. */
const NUMERATOR = f32x4(378, 17325, 135135, 4.9);
const DENOMINATOR = f32x4(28, 3150, 62370, -4.9);

/** The [7/6] Padé approximant, which is within 0.0001 of tanh. */
function tanh(value: v128, above: v128, below: v128): v128 {
  const least = v128.shuffle<f32>(below, below, 3, 3, 3, 3);
  const x = f32x4.pmin(f32x4.pmax(value, least), v128.shuffle<f32>(above, above, 3, 3, 3, 3));
  const s = f32x4.mul(x, x);
  let p = f32x4.add(s, v128.shuffle<f32>(above, above, 0, 0, 0, 0));
  p = f32x4.add(f32x4.mul(p, s), v128.shuffle<f32>(above, above, 1, 1, 1, 1));
  let q = v128.shuffle<f32>(below, below, 0, 0, 0, 0);
  q = f32x4.add(f32x4.mul(q, s), v128.shuffle<f32>(below, below, 1, 1, 1, 1));
  q = f32x4.add(f32x4.mul(q, s), v128.shuffle<f32>(below, below, 2, 2, 2, 2));
  const last = v128.shuffle<f32>(above, above, 2, 2, 2, 2);
  return f32x4.div(f32x4.mul(x, f32x4.add(f32x4.mul(p, s), last)), f32x4.add(f32x4.mul(q, s), last));
}
