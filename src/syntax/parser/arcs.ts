import type { Tensor } from "../../nn/arena.js";
import type { Tape } from "../../nn/tape.js";

const REACHES = [0, 1, 2, 3, 4, 6, 9, 14, 22, 36];

/** How many classes of signed distance there are between a word and its head. */
export const DISTANCES = 2 * REACHES.length + 1;

const FAR = REACHES[REACHES.length - 1] + 1;
const CLASSES = Uint8Array.from({ length: 2 * FAR + 1 }, (_, i) => {
  const steps = REACHES.filter((reach) => reach < Math.abs(i - FAR)).length;
  return REACHES.length + Math.sign(i - FAR) * steps;
});

const distanceClass = (distance: number): number => CLASSES[FAR + Math.max(-FAR, Math.min(FAR, distance))];

/**
 * The score of each word (a row) taking each word of its sentence (a column) as its head; a root takes itself.
 * It is the dot product of the word's query with the head's key, plus the word's own score for that distance, which
 * the last `DISTANCES` columns of `queries` hold.
 */
export function scoreArcs(tape: Tape, queries: Tensor, keys: Tensor, lengths: readonly number[]): Tensor {
  const { floats, kernels } = tape.arena;
  const { dots, addScaled } = kernels;
  const size = keys.columns;
  const scores = tape.tensor(keys.rows, Math.max(...lengths));
  scores.data.fill(-1e9);
  const eachWord = (visit: (word: number, first: number, length: number) => void): void => {
    let first = 0;
    for (const length of lengths) {
      for (let word = first; word < first + length; word++) visit(word, first, length);
      first += length;
    }
  };
  eachWord((word, first, length) => {
    const query = queries.row(word);
    const row = scores.row(word) >> 2;
    dots(scores.row(word), query, keys.row(first), length, size);
    for (let i = 0; i < length; i++) floats[row + i] += floats[(query >> 2) + size + distanceClass(first + i - word)];
  });
  tape.record(() =>
    eachWord((word, first, length) => {
      const query = queries.gradientRow(word);
      const row = scores.gradientRow(word) >> 2;
      for (let i = 0; i < length; i++) {
        const gradient = floats[row + i];
        if (gradient === 0) continue;
        addScaled(query, keys.row(first + i), gradient, size);
        addScaled(keys.gradientRow(first + i), queries.row(word), gradient, size);
        floats[(query >> 2) + size + distanceClass(first + i - word)] += gradient;
      }
    }),
  );
  return scores;
}
