import type { Tensor } from "./arena.js";
import { NO_ID } from "./operations.js";

/** Writes the softmax of `scores[start..end)` at the same places of `into`, and returns the log of its divisor. */
function softmax(scores: Float32Array, start: number, end: number, into: Float32Array): number {
  const top = scores[argmax(scores, start, end)];
  let sum = 0;
  for (let i = start; i < end; i++) {
    // Far below the top, a share is too small to matter, and its products would be slow subnormal numbers.
    into[i] = scores[i] < top - 20 ? 0 : Math.exp(scores[i] - top);
    sum += into[i];
  }
  for (let i = start; i < end; i++) into[i] /= sum;
  return top + Math.log(sum);
}

/** The place in `scores` of the greatest of `scores[start..end)`. */
export function argmax(scores: Float32Array, start: number, end: number): number {
  let best = start;
  for (let i = start + 1; i < end; i++) if (scores[i] > scores[best]) best = i;
  return best;
}

/** The softmax of each row, as a copy. */
export function probabilities({ data, columns }: Tensor): Float32Array {
  const result = new Float32Array(data.length);
  for (let start = 0; start < data.length; start += columns) softmax(data, start, start + columns, result);
  return result;
}

/**
 * Softmax cross-entropy, summed over rows and multiplied by `weight`; its gradient is added to that of `scores`.
 * `targets` is a class for each row (`NO_ID` leaves the row out) or, as floats, a distribution for each row.
 */
export function crossEntropy(scores: Tensor, targets: Int32Array | Float32Array, weight = 1): number {
  const { data, gradient, rows, columns } = scores;
  const shares = new Float32Array(data.length);
  const soft = targets instanceof Float32Array;
  let loss = 0;
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    if (!soft && targets[row] === NO_ID) continue;
    const divisor = softmax(data, start, start + columns, shares);
    for (let i = start; i < start + columns; i++) {
      const target = soft ? targets[i] : Number(i === start + targets[row]);
      if (target > 0) loss += target * (divisor - data[i]);
      if (gradient.length > 0) gradient[i] += weight * (shares[i] - target);
    }
  }
  return weight * loss;
}
