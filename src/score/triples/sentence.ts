import { type Fold, type Worded, worded } from "./fold.js";
import type { Slots, Tuple } from "./tuple.js";

export interface Sides<Item> {
  readonly gold: readonly Item[];
  readonly run: readonly Item[];
}

export const tripleKey = ({ arg1, rel, arg2, marks }: Worded): string =>
  `${arg1.join(" ")}\t${rel.join(" ")}\t${arg2.join(" ")}\t${marks}`;

/** One tuple for each key, in order of first appearance: the most confident one. */
export function distinctBy(tuples: readonly Worded[], keyOf: (tuple: Worded) => string): Map<string, Worded> {
  const distinct = new Map<string, Worded>();
  for (const item of tuples) {
    const key = keyOf(item);
    if (item.tuple.confidence > (distinct.get(key)?.tuple.confidence ?? -Infinity)) distinct.set(key, item);
  }
  return distinct;
}

/** The gold and predicted tuples of one sentence, with the forms of them that several measures share. */
export class ScoredSentence implements Sides<Tuple> {
  readonly gold: readonly Tuple[];
  readonly run: readonly Tuple[];
  /** BenchIE's patterns for each gold tuple. */
  readonly facts: readonly (readonly Slots[])[] | undefined;
  readonly #fold: Fold;
  #folded?: Sides<Worded>;
  #distinct?: { gold: Map<string, Worded>; run: Map<string, Worded> };

  constructor({ gold, run }: Sides<Tuple>, facts: ScoredSentence["facts"], fold: Fold) {
    this.gold = gold;
    this.run = run;
    this.facts = facts;
    this.#fold = fold;
  }

  get folded(): Sides<Worded> {
    const fold = (tuple: Tuple): Worded => worded(tuple, this.#fold);
    this.#folded ??= { gold: this.gold.map(fold), run: this.run.map(fold) };
    return this.#folded;
  }

  /** The folded triples as sets, by `tripleKey`. */
  get distinct(): { gold: ReadonlyMap<string, Worded>; run: ReadonlyMap<string, Worded> } {
    this.#distinct ??= { gold: distinctBy(this.folded.gold, tripleKey), run: distinctBy(this.folded.run, tripleKey) };
    return this.#distinct;
  }
}
