// What the tables say, for the terminal and the page alike.
import type { Score } from "../counts.js";
import type { Mistake } from "../scorer.js";
import type { Interval } from "../statistics.js";
import type { Summary } from "../summary.js";

export interface Column {
  readonly title: string;
  readonly numeric: boolean;
}

export interface Table {
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
}

export const figure = (value: number | undefined): string => value?.toFixed(3) ?? "";
const signed = (value: number): string => (value < 0 ? figure(value) : `+${figure(value)}`);
const range = (interval: Interval | undefined, show: (value: number) => string): string =>
  interval?.map((value) => show(value)).join(" to ") ?? "";
const figures = ({ precision, recall, f1 }: Score): string[] => [precision, recall, f1].map(figure);

/** A title that starts with `#` is that of a column of numbers. Empty columns are left out. */
function table(title: string, titles: readonly string[], rows: readonly string[][]): Table {
  const used = [...titles.keys()].filter((at) => rows.some((row) => row[at]));
  return {
    title,
    columns: used.map((at) => ({ title: titles[at].replace(/^#/, ""), numeric: titles[at].startsWith("#") })),
    rows: rows.map((row) => used.map((at) => row[at] ?? "")),
  };
}

export function tablesOf({ runs, comparisons }: Summary): Table[] {
  const scores = Object.keys(runs[0].measures).flatMap((measure) =>
    runs.map(({ run, measures }) => ({ measure, run: runs.length > 1 ? run : "", score: measures[measure] })),
  );
  const overall = scores.map(({ measure, run, score }) => [
    measure,
    run,
    ...figures(score),
    range(score.intervals?.f1, figure),
    figure(score.auc),
    score.threshold === undefined ? "" : String(Number(score.threshold.toPrecision(4))),
  ]);
  const byClass = scores.flatMap(({ run, score }) => {
    const classes = Object.entries(score.classes ?? {});
    if (!score.macro) return [];
    return [
      ...classes.map(([name, of]) => [name, run, ...figures(of), `${of.gold}`, `${of.predicted}`]),
      ["micro average", run, ...figures(score), `${score.gold}`, `${score.predicted}`],
      ["macro average", run, ...figures(score.macro)],
    ];
  });
  const differences = comparisons.map(({ measure, run, difference, interval, p }) => [
    measure,
    run,
    signed(difference),
    range(interval, signed),
    p < 0.001 ? "<0.001" : figure(p),
    p < 0.05 ? (difference > 0 ? "better" : "worse") : "not significant",
  ]);
  return [
    table(
      "Scores",
      ["measure", "run", "#precision", "#recall", "#F1", "#F1, 95% interval", "#AUC", "#threshold"],
      overall,
    ),
    table("By class", ["class", "run", "#precision", "#recall", "#F1", "#gold", "#predicted"], byClass),
    table(
      `Against ${runs[0].run}`,
      ["measure", "run", "#F1 change", "#95% interval", "#p", "at p < 0.05"],
      differences,
    ),
  ].filter(({ rows }) => rows.length > 0);
}

export interface MistakeGroup {
  readonly side: Mistake["side"];
  readonly kind: string;
  count: number;
  /** The first of them. */
  readonly examples: Mistake[];
}

/** The missed before the spurious, and the commonest kinds first. Each group keeps up to `limit` examples. */
export function groupMistakes(mistakes: Iterable<Mistake>, limit = Infinity): MistakeGroup[] {
  const groups = new Map<string, MistakeGroup>();
  for (const mistake of mistakes) {
    const { side, kind } = mistake;
    const group = groups.get(side + kind) ?? { side, kind, count: 0, examples: [] };
    groups.set(side + kind, group);
    if (++group.count <= limit) group.examples.push(mistake);
  }
  return [...groups.values()].sort((a, b) => a.side.localeCompare(b.side) || b.count - a.count);
}

/** What to call a mistake's own item, and its nearest match. */
export const SIDE_NAMES = { missed: ["gold", "run"], spurious: ["run", "gold"] } as const;
