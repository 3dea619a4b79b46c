import { Random } from "../base/random.js";
import { addTo, type Counts, matches, type Score, scoreOf, sum } from "./counts.js";
import type { Resampling } from "./resampling.js";

export type Interval = readonly [low: number, high: number];
export type Intervals = { readonly [name in keyof Score]: Interval };

/** Counts by unit: an array, or a `CountsList`. */
export interface Units extends Iterable<Counts> {
  readonly length: number;
}

const MAX_GROUPS = 4000;

/**
 * Past `MAX_GROUPS` units, they are dealt at random into that many groups, and the groups are resampled.
 * A ratio of sums has the same spread either way, and the cost stops growing with the corpus.
 */
function grouped(units: Units, seed: number): Counts[] {
  if (units.length <= MAX_GROUPS) return [...units];
  const random = new Random(~seed);
  const groups = Array.from({ length: MAX_GROUPS }, () => matches(0, 0, 0));
  for (const counts of units) addTo(groups[Math.floor(random.next() * MAX_GROUPS)], counts);
  return groups;
}

function middle95(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}

/** The scores of `resamples` draws with replacement. Lists of one length get the same draws. */
function bootstrap(units: Units, { resamples, seed }: Resampling): Score[] {
  const groups = grouped(units, seed);
  const random = new Random(seed);
  return Array.from({ length: resamples }, () => {
    const total = matches(0, 0, 0);
    for (let i = 0; i < groups.length; i++) addTo(total, groups[Math.floor(random.next() * groups.length)]);
    return scoreOf(total);
  });
}

/** Percentile bootstrap 95% intervals. */
export function intervals(units: Units, resampling: Resampling): Intervals {
  const scores = bootstrap(units, resampling);
  const of = (name: keyof Score): Interval => middle95(scores.map((score) => score[name]));
  return { precision: of("precision"), recall: of("recall"), f1: of("f1") };
}

export interface Difference {
  /** The second run's F1 less the first's. */
  readonly difference: number;
  /** Its paired bootstrap 95% interval. */
  readonly interval: Interval;
  /** How often swapping the two runs' results on a random half of the units gives a difference as large. */
  readonly p: number;
}

/** Compares two runs on the same units, by two-sided approximate randomisation (Noreen 1989). */
export function pairedTest(first: Units, second: Units, resampling: Resampling): Difference {
  const gap = (a: Counts, b: Counts): number => scoreOf(b).f1 - scoreOf(a).f1;
  const difference = gap(sum(first), sum(second));
  const [a, b] = [grouped(first, resampling.seed), grouped(second, resampling.seed)];
  const random = new Random(resampling.seed);
  let asLarge = 0;
  for (let trial = 0; trial < resampling.resamples; trial++) {
    const [left, right] = [matches(0, 0, 0), matches(0, 0, 0)];
    for (let i = 0; i < a.length; i++) {
      const swap = random.next() < 0.5;
      addTo(left, swap ? b[i] : a[i]);
      addTo(right, swap ? a[i] : b[i]);
    }
    if (Math.abs(gap(left, right)) >= Math.abs(difference) - 1e-12) asLarge++;
  }
  const before = bootstrap(a, resampling);
  const interval = middle95(bootstrap(b, resampling).map((score, i) => score.f1 - before[i].f1));
  return { difference, interval, p: (asLarge + 1) / (resampling.resamples + 1) };
}
