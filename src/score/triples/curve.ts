import { addTo, type Counts, CountsList, matches, scoreOf } from "../counts.js";
import type { CurvePoint } from "../scorer.js";
import type { Tuple } from "./tuple.js";

/** How a measure's counts change as the lowest confidence falls, gathered one sentence at a time. */
export class Sweep {
  readonly #gold: Float64Array;
  // One entry for each distinct confidence of each sentence.
  readonly #sentences: number[] = [];
  readonly #thresholds: number[] = [];
  readonly #changes: CountsList;

  constructor(sentences: number, predictions: number) {
    this.#gold = new Float64Array(sentences);
    this.#changes = new CountsList(predictions);
  }

  add(sentence: number, run: readonly Tuple[], countsAt: (threshold: number) => Counts): void {
    let before = countsAt(Infinity);
    this.#gold[sentence] = before.gold;
    for (const threshold of [...new Set(run.map((tuple) => tuple.confidence))].sort((a, b) => b - a)) {
      const now = countsAt(threshold);
      this.#changes.add(this.#thresholds.length, {
        precisionCredit: now.precisionCredit - before.precisionCredit,
        predicted: now.predicted - before.predicted,
        recallCredit: now.recallCredit - before.recallCredit,
        gold: 0,
      });
      this.#sentences.push(sentence);
      this.#thresholds.push(threshold);
      before = now;
    }
  }

  /** A point for each confidence at which something is counted, from the highest down. */
  curve(): CurvePoint[] {
    const thresholds = this.#thresholds;
    const order = Uint32Array.from(thresholds.keys()).sort((a, b) => thresholds[b] - thresholds[a]);
    const gold = this.#gold.reduce((a, b) => a + b, 0);
    const total = matches(0, 0, gold);
    const points: CurvePoint[] = [];
    order.forEach((step, i) => {
      addTo(total, this.#changes.at(step));
      const threshold = thresholds[step];
      if (threshold !== thresholds[order[i + 1]] && total.predicted > 0) points.push({ threshold, ...scoreOf(total) });
    });
    return points;
  }

  unitsAt(lowest: number): CountsList {
    const units = new CountsList(this.#gold.length);
    for (const [sentence, gold] of this.#gold.entries()) units.add(sentence, matches(0, 0, gold));
    this.#thresholds.forEach((threshold, step) => {
      if (threshold >= lowest) units.add(this.#sentences[step], this.#changes.at(step));
    });
    return units;
  }
}

/** The point of highest F1; of several, that with the lowest threshold. */
export function bestPoint(curve: readonly CurvePoint[]): CurvePoint | undefined {
  let best = curve[0];
  for (const point of curve) if (point.f1 >= best.f1 - 1e-12) best = point;
  return best;
}

/** The trapezoid area under precision against recall, starting from recall 0 and precision 1. */
export function areaUnder(curve: readonly CurvePoint[]): number {
  let area = 0;
  let last = { precision: 1, recall: 0 };
  for (const point of curve) {
    area += ((point.recall - last.recall) * (point.precision + last.precision)) / 2;
    last = point;
  }
  return area;
}
