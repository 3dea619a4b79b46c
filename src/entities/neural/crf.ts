import { categoryOfTag, closes, OUTSIDE, opens, tagCount } from "../../nn/span-tags.js";
import type { Span } from "../mention.js";

export interface TaggedSpan extends Span {
  readonly category: number;
}

export function spansOf(tags: ArrayLike<number>): TaggedSpan[] {
  const spans: TaggedSpan[] = [];
  for (let i = 0, start = 0; i < tags.length; i++) {
    if (opens(tags[i])) start = i;
    if (tags[i] !== OUTSIDE && closes(tags[i])) spans.push({ start, end: i + 1, category: categoryOfTag(tags[i]) });
  }
  return spans;
}

/** A token's scores lie at `values[offset + token * stride]`, one for each tag. */
export interface Scores {
  readonly values: Float32Array;
  readonly offset: number;
  readonly stride: number;
  readonly length: number;
}

/** A tag this far below the best path to its token never recovers. */
const BEAM = 20;

/** A linear-chain conditional random field over well-formed tag sequences. Transitions are `[from * size + to]`. */
export class Crf {
  readonly size: number;
  /** For each tag, those that may follow it. */
  readonly #successors: Uint16Array[];

  constructor(categories: number) {
    this.size = tagCount(categories);
    const tags = Uint16Array.from({ length: this.size }, (_, tag) => tag);
    this.#successors = Array.from(tags, (from) =>
      tags.filter((to) => (closes(from) ? opens(to) : !opens(to) && categoryOfTag(to) === categoryOfTag(from))),
    );
  }

  /** The best tags, by Viterbi. */
  decode({ values, offset, stride, length }: Scores, transitions: Float32Array): Uint16Array {
    const { size } = this;
    const back = new Uint16Array(length * size);
    let previous = new Float64Array(size).fill(Number.NEGATIVE_INFINITY);
    let current = new Float64Array(size);
    previous[OUTSIDE] = 0;
    let best = 0;
    for (let i = 0; i < length; i++) {
      current.fill(Number.NEGATIVE_INFINITY);
      for (let from = 0; from < size; from++) {
        // The outside tag always stays, so that some path can end.
        if (from !== OUTSIDE && previous[from] < best - BEAM) continue;
        const successors = this.#successors[from];
        for (let k = 0; k < successors.length; k++) {
          const to = successors[k];
          const score = previous[from] + transitions[from * size + to];
          if (score <= current[to]) continue;
          current[to] = score;
          back[i * size + to] = from;
        }
      }
      best = Number.NEGATIVE_INFINITY;
      for (let tag = 0; tag < size; tag++) {
        current[tag] += values[offset + i * stride + tag];
        if (current[tag] > best) best = current[tag];
      }
      [previous, current] = [current, previous];
    }
    let last = OUTSIDE;
    for (let tag = 1; tag < size; tag++) if (closes(tag) && previous[tag] > previous[last]) last = tag;
    const tags = new Uint16Array(length);
    for (let i = length - 1; i >= 0; i--) {
      tags[i] = last;
      last = back[i * size + last];
    }
    return tags;
  }

  /**
   * The probability of each tag at each token, by forward-backward. `weights` are the exponentials of the transitions.
   * The expected count of each transition is added to `counts`.
   */
  marginals({ values, offset, stride, length }: Scores, weights: Float32Array, counts?: Float32Array): Float64Array {
    const { size } = this;
    const emitted = new Float64Array(length * size);
    // Row 0 is the outside tag before the sentence.
    const forward = new Float64Array((length + 1) * size);
    forward[OUTSIDE] = 1;
    for (let i = 0; i < length; i++) {
      const [row, next, at] = [i * size, (i + 1) * size, offset + i * stride];
      let top = values[at];
      for (let tag = 1; tag < size; tag++) top = Math.max(top, values[at + tag]);
      for (let from = 0; from < size; from++) {
        const mass = forward[row + from];
        const successors = this.#successors[from];
        for (let k = 0; k < successors.length; k++)
          forward[next + successors[k]] += mass * weights[from * size + successors[k]];
      }
      let total = 0;
      for (let tag = 0; tag < size; tag++) {
        emitted[row + tag] = i < length - 1 || closes(tag) ? Math.exp(values[at + tag] - top) : 0;
        forward[next + tag] *= emitted[row + tag];
        total += forward[next + tag];
      }
      for (let tag = 0; tag < size; tag++) {
        forward[next + tag] /= total;
        emitted[row + tag] /= total;
      }
    }
    const backward = new Float64Array(size).fill(1);
    const onward = new Float64Array(size);
    for (let i = length - 1; i >= 0; i--) {
      const row = i * size;
      for (let tag = 0; tag < size; tag++) {
        onward[tag] = backward[tag] * emitted[row + tag];
        forward[row + size + tag] *= backward[tag];
      }
      for (let from = 0; from < size; from++) {
        const mass = forward[row + from];
        const successors = this.#successors[from];
        let sum = 0;
        for (let k = 0; k < successors.length; k++) {
          const to = successors[k];
          const step = weights[from * size + to] * onward[to];
          sum += step;
          if (counts !== undefined) counts[from * size + to] += mass * step;
        }
        backward[from] = sum;
      }
    }
    return forward.subarray(size);
  }
}
