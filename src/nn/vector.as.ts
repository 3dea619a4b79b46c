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

/** The dot product, for any length. */
export function dot(a: usize, b: usize, length: i32): f32 {
  let sums = f32x4.splat(0);
  for (; length >= 4; length -= 4, a += 16, b += 16) sums = f32x4.add(sums, f32x4.mul(v128.load(a), v128.load(b)));
  sums = f32x4.add(sums, v128.shuffle<f32>(sums, sums, 2, 3, 0, 1));
  let sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  for (; length > 0; length--, a += 4, b += 4) sum += load<f32>(a) * load<f32>(b);
  return sum;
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
  // sigmoid(x) = (1 + tanh(x / 2)) / 2, so one loop serves all four gates. The forget gate has a bias of 1.
  for (let gate = 0; gate < 4; gate++) {
    const scale = f32x4.splat(gate === 2 ? 1 : 0.5);
    const before = f32x4.splat(gate === 1 ? 1 : 0);
    const after = f32x4.splat(gate === 2 ? 0 : 0.5);
    for (let i = gate * bytes; i < (gate + 1) * bytes; i += 16) {
      const sum = f32x4.add(f32x4.add(v128.load(gates + i), v128.load(recurrent + i)), before);
      v128.store(recurrent + i, f32x4.add(f32x4.mul(tanh(f32x4.mul(sum, scale)), scale), after));
    }
  }
  for (let i = 0; i < bytes; i += 16) {
    const at = recurrent + i;
    const added = f32x4.mul(v128.load(at), v128.load(at + 2 * bytes));
    const memory = f32x4.add(f32x4.mul(v128.load(at + bytes), v128.load(cell + i)), added);
    v128.store(cell + i, memory);
    v128.store(state + i, f32x4.mul(v128.load(at + 3 * bytes), tanh(memory)));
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
  const one = f32x4.splat(1);
  for (let i = 0; i < bytes; i += 16) {
    const at = active + i;
    const input = v128.load(at);
    const forget = v128.load(at + bytes);
    const candidate = v128.load(at + 2 * bytes);
    const output = v128.load(at + 3 * bytes);
    const kept = f32x4.mul(forget, v128.load(before + i));
    const squashed = tanh(f32x4.add(kept, f32x4.mul(input, candidate)));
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

/** The [7/6] Padé approximant, which is within 0.0001 of tanh. */
function tanh(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-4.9)), f32x4.splat(4.9));
  const s = f32x4.mul(x, x);
  const p = f32x4.add(f32x4.mul(f32x4.add(s, f32x4.splat(378)), s), f32x4.splat(17325));
  const q = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(s, f32x4.splat(28)), f32x4.splat(3150)), s), f32x4.splat(62370));
  const constant = f32x4.splat(135135);
  return f32x4.div(f32x4.mul(x, f32x4.add(f32x4.mul(p, s), constant)), f32x4.add(f32x4.mul(q, s), constant));
}
