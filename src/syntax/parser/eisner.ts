/** Finds the best projective tree with one root (Eisner, 1996), in time cubic in the number of words. */
export class Eisner {
  private capacity = 0;
  /** At `head * n + end`: the best score of the head with all that it governs on that side, up to `end`. */
  private complete = new Float32Array(0);
  /** The same at `end * n + head`, so that every inner loop reads neighbouring numbers. */
  private completeByEnd = new Float32Array(0);
  /** At `head * n + dependent`: the best score of that arc and the words under it. */
  private open = new Float32Array(0);
  private completeSplits = new Int32Array(0);
  private openSplits = new Int32Array(0);

  /**
   * `scores[word * n + head]` is the score of an arc, and that of a word on itself its score as the root.
   * Writes the head of each of the `n` words to `heads`, counted from 0; the root gets itself.
   */
  decode(scores: Float32Array, heads: Int32Array): void {
    const n = heads.length;
    this.reserve(n * n);
    const { complete, completeByEnd, open, completeSplits, openSplits } = this;
    for (let i = 0; i < n; i++) complete[i * n + i] = completeByEnd[i * n + i] = 0;
    for (let width = 1; width < n; width++) {
      for (let left = 0, right = width; right < n; left++, right++) {
        const l = left * n;
        const r = right * n;
        let best = this.bestSum(complete, l, complete, r + 1, left, right);
        open[l + right] = best + scores[r + left];
        open[r + left] = best + scores[l + right];
        openSplits[l + right] = openSplits[r + left] = this.split;
        best = this.bestSum(open, l, completeByEnd, r, left + 1, right + 1);
        complete[l + right] = completeByEnd[r + left] = best;
        completeSplits[l + right] = this.split;
        best = this.bestSum(open, r, completeByEnd, l, left, right);
        complete[r + left] = completeByEnd[l + right] = best;
        completeSplits[r + left] = this.split;
      }
    }
    const asRoot = (word: number) => complete[word * n] + complete[word * n + n - 1] + scores[word * n + word];
    let root = 0;
    for (let word = 1; word < n; word++) if (asRoot(word) > asRoot(root)) root = word;
    heads[root] = root;
    this.follow(root, 0, n, heads);
    this.follow(root, n - 1, n, heads);
  }

  /** Where the last `bestSum` found its result. */
  private split = 0;

  private bestSum(a: Float32Array, aAt: number, b: Float32Array, bAt: number, from: number, to: number): number {
    let best = a[aAt + from] + b[bAt + from];
    let split = from;
    for (let k = from + 1; k < to; k++) {
      const sum = a[aAt + k] + b[bAt + k];
      if (sum > best) {
        best = sum;
        split = k;
      }
    }
    this.split = split;
    return best;
  }

  private follow(head: number, end: number, n: number, heads: Int32Array): void {
    if (head === end) return;
    const dependent = this.completeSplits[head * n + end];
    heads[dependent] = head;
    const split = this.openSplits[head * n + dependent];
    this.follow(Math.min(head, dependent), split, n, heads);
    this.follow(Math.max(head, dependent), split + 1, n, heads);
    this.follow(dependent, end, n, heads);
  }

  private reserve(size: number): void {
    if (size <= this.capacity) return;
    this.capacity = 2 * size;
    [this.complete, this.completeByEnd, this.open] = [0, 1, 2].map(() => new Float32Array(this.capacity));
    [this.completeSplits, this.openSplits] = [0, 1].map(() => new Int32Array(this.capacity));
  }
}
