// The tables of Eisner's algorithm, which `eisner.ts` describes. A row holds the spans of one width, so four
// neighbouring spans are worked out at once. Rows have room for the numbers that this writes past their last span.

/** For four spans, the greatest of `count` sums. With each, `a` goes one row on, and `b` one row back and one word on. */
function bestSums(a: usize, b: usize, count: i32, rowBytes: i32): v128 {
  let best = f32x4.splat(-Infinity);
  for (; count > 0; count--, a += rowBytes, b += 4 - rowBytes) {
    best = f32x4.pmax(best, f32x4.add(v128.load(a), v128.load(b)));
  }
  return best;
}

/** `rightArcs` and `leftArcs` come holding the score of each arc alone. The first row of the others must hold zeros. */
export function fillTables(
  rightArcs: usize,
  leftArcs: usize,
  rightSpans: usize,
  leftSpans: usize,
  words: i32,
  rowBytes: i32,
): void {
  for (let width = 1; width < words; width++) {
    for (let first = 0; first < (words - width) * 4; first += 16) {
      const at = width * rowBytes + first;
      const narrower = at - rowBytes + 4;
      const under = bestSums(rightSpans + first, leftSpans + narrower, width, rowBytes);
      v128.store(rightArcs + at, f32x4.add(under, v128.load(rightArcs + at)));
      v128.store(leftArcs + at, f32x4.add(under, v128.load(leftArcs + at)));
      v128.store(rightSpans + at, bestSums(rightArcs + rowBytes + first, rightSpans + narrower, width, rowBytes));
      v128.store(leftSpans + at, bestSums(leftSpans + first, leftArcs + at, width, rowBytes));
    }
  }
}
