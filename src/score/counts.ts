/**
 * What one sentence or document adds to a measure. Every measure is two ratios of sums of these,
 * which is what lets one bootstrap and one significance test serve them all.
 */
export interface Counts {
  /** Precision is `precisionCredit / predicted`. */
  precisionCredit: number;
  predicted: number;
  /** Recall is `recallCredit / gold`. */
  recallCredit: number;
  gold: number;
}

export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** The counts of a measure in which each thing is simply right or wrong. */
export function matches(right: number, predicted: number, gold: number): Counts {
  return { precisionCredit: right, predicted, recallCredit: right, gold };
}

export function addTo(total: Counts, counts: Counts): void {
  total.precisionCredit += counts.precisionCredit;
  total.predicted += counts.predicted;
  total.recallCredit += counts.recallCredit;
  total.gold += counts.gold;
}

export function sum(all: Iterable<Counts>): Counts {
  const total = matches(0, 0, 0);
  for (const counts of all) addTo(total, counts);
  return total;
}

export const harmonicMean = (a: number, b: number): number => (a + b === 0 ? 0 : (2 * a * b) / (a + b));

export function scoreOf(counts: Counts): Score {
  const precision = counts.predicted === 0 ? 0 : counts.precisionCredit / counts.predicted;
  const recall = counts.gold === 0 ? 0 : counts.recallCredit / counts.gold;
  return { precision, recall, f1: harmonicMean(precision, recall) };
}

/** A list of `Counts` in one typed array. As objects, those of a million sentences would take 110 MB a measure. */
export class CountsList implements Iterable<Counts> {
  readonly length: number;
  readonly #numbers: Float64Array;

  constructor(length: number) {
    this.length = length;
    this.#numbers = new Float64Array(4 * length);
  }

  add(index: number, counts: Counts): void {
    this.#numbers[4 * index] += counts.precisionCredit;
    this.#numbers[4 * index + 1] += counts.predicted;
    this.#numbers[4 * index + 2] += counts.recallCredit;
    this.#numbers[4 * index + 3] += counts.gold;
  }

  at(index: number): Counts {
    return {
      precisionCredit: this.#numbers[4 * index],
      predicted: this.#numbers[4 * index + 1],
      recallCredit: this.#numbers[4 * index + 2],
      gold: this.#numbers[4 * index + 3],
    };
  }

  *[Symbol.iterator](): Iterator<Counts> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
