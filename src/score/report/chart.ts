import type { Score } from "../counts.js";
import type { MeasureScore, RunSummary } from "../summary.js";
import { html, type Markup } from "./markup.js";
import { figure } from "./tables.js";

const [WIDTH, HEIGHT] = [330, 250];
const [LEFT, TOP] = [46, 12];
const MAX_POINTS = 300;
const F1_LEVELS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#0a7fc4", "#d55e00", "#009e73", "#cc79a7", "#c98a00", "#3fa9dd"];

/** A style that sets a run's colour. Past those above, each hue turns by the golden angle, so none repeats. */
export const runColour = (run: number): string =>
  `--run:${COLOURS[run] ?? `oklch(${run % 2 ? 0.52 : 0.62} 0.16 ${Math.round((300 + 137.5 * (run - COLOURS.length)) % 360)})`}`;

type Point = Pick<Score, "precision" | "recall">;

/** The points with one F1, from precision 1 to recall 1. */
function levelCurve(f1: number): Point[] {
  const least = f1 / (2 - f1);
  return Array.from({ length: 121 }, (_, i) => {
    const recall = least + (1 - least) * (i / 120) ** 2;
    return { recall, precision: (f1 * recall) / (2 * recall - f1) };
  });
}

function thinned<Item>(points: readonly Item[]): Item[] {
  const step = Math.ceil(points.length / MAX_POINTS);
  return points.filter((_, i) => i % step === 0 || i === points.length - 1);
}

interface Axis {
  readonly ticks: readonly number[];
  /** From 0 at the first tick to 1 at the last. */
  share(value: number): number;
}

/** Round ticks that hold all the values. IberLEF's partial recall can pass 1. */
function axisFor(values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [0.02, 0.05, 0.1, 0.2, 0.5].find((size) => most - least <= 5 * size) ?? Math.ceil(most / 5);
  const top = most > 1 ? Infinity : Math.round(1 / step);
  const last = Math.min(Math.max(Math.floor(most / step) + 1, 2), top);
  const first = Math.max(Math.min(Math.ceil(least / step) - 1, last - 2), 0);
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    share: (value) => (value / step - first) / (last - first),
  };
}

/** Precision against recall: each run's curve if it has confidences, and its score with the 95% intervals. */
export function precisionRecallChart(measure: string, runs: readonly RunSummary[]): Markup {
  const scores = runs.map(({ measures }) => ({ ...measures[measure], curve: thinned(measures[measure].curve ?? []) }));
  const [across, up] = (["recall", "precision"] as const).map((name) =>
    axisFor(
      scores.flatMap((score) => [
        score[name],
        ...(score.intervals?.[name] ?? []),
        ...score.curve.map((point) => point[name]),
      ]),
    ),
  );
  const x = (recall: number): string => (LEFT + WIDTH * across.share(recall)).toFixed(1);
  const y = (precision: number): string => (TOP + HEIGHT * (1 - up.share(precision))).toFixed(1);
  const path = (points: readonly Point[]): string =>
    `M${points.map((p) => `${x(p.recall)},${y(p.precision)}`).join("L")}`;
  const isInView = ({ recall, precision }: Point): boolean =>
    [across.share(recall), up.share(precision)].every((share) => share >= 0 && share <= 1);

  const columns = across.ticks.map(
    (tick) => html`<path class="grid" d="M${x(tick)},${TOP}v${HEIGHT}"/>
<text x="${x(tick)}" y="${TOP + HEIGHT + 17}" text-anchor="middle">${tick.toFixed(2)}</text>`,
  );
  const rows = up.ticks.map(
    (tick) => html`<path class="grid" d="M${LEFT},${y(tick)}h${WIDTH}"/>
<text x="${LEFT - 6}" y="${y(tick)}" dy="4" text-anchor="end">${tick.toFixed(2)}</text>`,
  );
  const levels = F1_LEVELS.map((f1) => {
    const points = levelCurve(f1).filter(isInView);
    const end = points.at(-1);
    if (!end || points.length < 2) return "";
    const label = html`<text class="faint" x="${LEFT + WIDTH + 4}" y="${y(end.precision)}" dy="3">F1 ${f1}</text>`;
    return html`<path class="level" d="${path(points)}"/>${across.share(end.recall) > 0.9 && label}`;
  });
  const marks = ({ precision, recall, f1, intervals, curve = [] }: MeasureScore, run: number): Markup =>
    html`${curve.length > 1 && html`<path class="curve" d="${path(curve)}"/>`}
${
  intervals &&
  html`<path class="interval" d="M${x(intervals.recall[0])},${y(precision)}H${x(intervals.recall[1])}
M${x(recall)},${y(intervals.precision[0])}V${y(intervals.precision[1])}"/>`
}
<circle cx="${x(recall)}" cy="${y(precision)}" r="8"><title>${runs[run].run}: precision ${figure(precision)}, recall ${figure(recall)}, F1 ${figure(f1)}</title></circle>
<text class="number" x="${x(recall)}" y="${y(precision)}" dy="3.5" text-anchor="middle">${run + 1}</text>`;

  return html`<svg class="chart" viewBox="0 0 ${LEFT + WIDTH + 38} ${TOP + HEIGHT + 40}" role="img" aria-label="Precision against recall for ${measure}">
${columns}${rows}${levels}
<text x="${LEFT + WIDTH / 2}" y="${TOP + HEIGHT + 35}" text-anchor="middle">recall</text>
<text transform="translate(10 ${TOP + HEIGHT / 2}) rotate(-90)" text-anchor="middle">precision</text>
${scores.map((score, run) => html`<g style="${runColour(run)}">${marks(score, run)}</g>`)}
</svg>`;
}
