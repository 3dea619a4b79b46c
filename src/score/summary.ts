import manifest from "../../package.json" with { type: "json" };
import { type Counts, CountsList, type Score, scoreOf, sum } from "./counts.js";
import type { Resampling } from "./resampling.js";
import type { CurvePoint, Evaluation, Pairing, Scorer, Tally } from "./scorer.js";
import { type Difference, type Intervals, intervals, pairedTest, type Units } from "./statistics.js";

export interface ClassScore extends Score {
  readonly predicted: number;
  readonly gold: number;
}

export interface MeasureScore extends ClassScore {
  /** Bootstrap 95% intervals. Absent with no resamples, or a single unit. */
  readonly intervals?: Intervals;
  readonly auc?: number;
  readonly threshold?: number;
  readonly curve?: readonly CurvePoint[];
  readonly classes?: Readonly<Record<string, ClassScore>>;
  /** The plain mean over `classes`. The measure's own figures are the micro average. */
  readonly macro?: Score;
}

export interface RunSummary {
  readonly run: string;
  readonly measures: Readonly<Record<string, MeasureScore>>;
  readonly pairing: Pairing;
}

export interface Comparison extends Difference {
  readonly measure: string;
  readonly baseline: string;
  readonly run: string;
}

/** All the figures of one scoring, as plain data. */
export interface Summary {
  readonly signature: string;
  readonly unit: string;
  /** The measure by which errors are listed. */
  readonly errorMeasure: string;
  readonly runs: readonly RunSummary[];
  /** Each later run against the first. */
  readonly comparisons: readonly Comparison[];
}

export interface NamedEvaluation extends Evaluation {
  readonly name: string;
}

const classScore = (counts: Counts): ClassScore => ({
  ...scoreOf(counts),
  predicted: counts.predicted,
  gold: counts.gold,
});

function byClass(totals: ReadonlyMap<string, Counts>): Pick<MeasureScore, "classes" | "macro"> {
  const rows = [...totals.keys()].sort().map((name) => [name, classScore(totals.get(name) as Counts)] as const);
  const mean = (name: keyof Score): number => rows.reduce((total, [, score]) => total + score[name], 0) / rows.length;
  return {
    classes: Object.fromEntries(rows),
    macro: { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") },
  };
}

function measureScore({ units, classes, ...ranking }: Tally, resampling: Resampling): MeasureScore {
  return {
    ...classScore(sum(units)),
    ...(resampling.resamples > 0 && units.length > 1 && { intervals: intervals(units, resampling) }),
    ...ranking,
    ...(classes?.size && byClass(classes)),
  };
}

/** A run's counts, with its extra units moved to their places among those of both runs. */
function aligned(units: Units, extras: readonly string[], places: ReadonlyMap<string, number>): Units {
  const shared = units.length - extras.length;
  const result = new CountsList(shared + places.size);
  let unit = 0;
  for (const counts of units) {
    result.add(unit < shared ? unit : shared + (places.get(extras[unit - shared]) as number), counts);
    unit++;
  }
  return result;
}

function compare(baseline: NamedEvaluation, run: NamedEvaluation, resampling: Resampling): Comparison[] {
  const extras = [baseline, run].map((side) => side.extraUnits?.() ?? []);
  const places = new Map([...new Set(extras.flat())].map((key, place) => [key, place]));
  return Object.keys(baseline.tallies).map((measure) => {
    const [first, second] = [baseline, run].map(({ tallies }, i) => aligned(tallies[measure].units, extras[i], places));
    return { measure, baseline: baseline.name, run: run.name, ...pairedTest(first, second, resampling) };
  });
}

export function summarise<Run>(scorer: Scorer<Run>, runs: readonly NamedEvaluation[], resampling: Resampling): Summary {
  const fields = {
    measures: Object.keys(runs[0].tallies).join(","),
    ...scorer.settings,
    gold: scorer.goldHash,
    ...(resampling.resamples > 0 && resampling),
    version: manifest.version,
  };
  return {
    signature: Object.entries(fields)
      .map((field) => field.join(":"))
      .join("|"),
    unit: scorer.unit,
    errorMeasure: scorer.errorMeasure,
    runs: runs.map(({ name, tallies, pairing }) => ({
      run: name,
      measures: Object.fromEntries(Object.entries(tallies).map(([key, t]) => [key, measureScore(t, resampling)])),
      pairing,
    })),
    comparisons: resampling.resamples > 0 ? runs.slice(1).flatMap((run) => compare(runs[0], run, resampling)) : [],
  };
}
