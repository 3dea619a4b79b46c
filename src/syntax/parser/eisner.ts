import kernel from "../../base/generated/eisner.wasm.json" with { type: "json" };
import { compileKernel } from "../../base/kernel.js";

const PAGE = 65536;

/**
 * Finds the best projective tree with one root (Eisner, 1996), in time cubic in the number of words.
 *
 * It keeps four tables, with the span from `first` to `first + width` at `width * stride + first`. `rightSpans` has the
 * best score of the first word governing all the others, and `rightArcs` the best score of an arc from the first word
 * to the last with the words under it. In `leftSpans` and `leftArcs`, the last word is the head.
 */
export class Eisner {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  private readonly fillTables = new WebAssembly.Instance(compileKernel(kernel), { env: { memory: this.memory } })
    .exports.fillTables as (...numbers: number[]) => void;
  private floats = new Float32Array(this.memory.buffer);

  /**
   * `scores[word * n + head]` is the score of an arc, and that of a word on itself its score as the root.
   * Writes the head of each of the `n` words to `heads`, counted from 0; the root gets itself.
   */
  decode(scores: Float32Array, heads: Int32Array): void {
    const n = heads.length;
    const stride = n + 4;
    const [rightArcs, leftArcs, rightSpans, leftSpans, size] = [0, 1, 2, 3, 4].map((table) => table * n * stride);
    const floats = this.zeros(size);
    for (let width = 1; width < n; width++) {
      for (let first = 0, last = width; last < n; first++, last++) {
        floats[rightArcs + width * stride + first] = scores[last * n + first];
        floats[leftArcs + width * stride + first] = scores[first * n + last];
      }
    }
    this.fillTables(rightArcs * 4, leftArcs * 4, rightSpans * 4, leftSpans * 4, n, stride * 4);

    const score = (table: number, first: number, last: number) => floats[table + (last - first) * stride + first];
    /** Writes the heads of the words that `head` governs as far as `end`. */
    const follow = (head: number, end: number): void => {
      if (head === end) return;
      const dependent =
        head < end
          ? best(head + 1, end, (word) => score(rightArcs, head, word) + score(rightSpans, word, end))
          : best(end, head - 1, (word) => score(leftSpans, end, word) + score(leftArcs, word, head));
      heads[dependent] = head;
      const first = Math.min(head, dependent);
      const last = Math.max(head, dependent);
      const split = best(first, last - 1, (word) => score(rightSpans, first, word) + score(leftSpans, word + 1, last));
      follow(first, split);
      follow(last, split + 1);
      follow(dependent, end);
    };
    const root = best(
      0,
      n - 1,
      (word) => score(leftSpans, 0, word) + score(rightSpans, word, n - 1) + scores[word * n + word],
    );
    heads[root] = root;
    follow(root, 0);
    follow(root, n - 1);
  }

  private zeros(count: number): Float32Array {
    if (count > this.floats.length) {
      this.memory.grow(Math.ceil(((count - this.floats.length) * 4) / PAGE));
      this.floats = new Float32Array(this.memory.buffer);
    }
    return this.floats.fill(0, 0, count);
  }
}

/** The earliest word from `first` to `last` with the greatest score. */
function best(first: number, last: number, scoreOf: (word: number) => number): number {
  let found = first;
  let top = -Infinity;
  for (let word = first; word <= last; word++) {
    const score = scoreOf(word);
    if (score <= top) continue;
    top = score;
    found = word;
  }
  return found;
}
