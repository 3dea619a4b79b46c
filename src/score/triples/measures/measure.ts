import type { Counts } from "../../counts.js";
import type { ScoredSentence } from "../sentence.js";

/** Compares a sentence's tuples once, and then counts for any lowest confidence. */
export type SentenceMeasure = (sentence: ScoredSentence) => (threshold: number) => Counts;

/** A gold tuple and a prediction, by their places in the sentence, and what pairing them earns. */
export interface Candidate {
  readonly gold: number;
  readonly run: number;
  readonly precision: number;
  readonly recall: number;
}

/** Takes each pair of `ranked` whose two sides are still free. */
export function oneToOne<Pair extends Candidate>(ranked: readonly Pair[], kept: (run: number) => boolean): Pair[] {
  const goldUsed: boolean[] = [];
  const runUsed: boolean[] = [];
  return ranked.filter(({ gold, run }) => {
    if (goldUsed[gold] || runUsed[run] || !kept(run)) return false;
    goldUsed[gold] = runUsed[run] = true;
    return true;
  });
}

export function total<Item>(items: Iterable<Item>, value: (item: Item) => number | boolean): number {
  let result = 0;
  for (const item of items) result += Number(value(item));
  return result;
}
