import type { Score } from "../counts.js";
import type { MeasureScore, RunSummary } from "../summary.js";
import { html, type Markup } from "./markup.js";
import { figure } from "./tables.js";

const SIZE = 260;
const LEFT = 44;
const TOP = 10;
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MAX_POINTS = 300;
const COLOURS = 6;

export const colourClass = (run: number): string => `run${run % COLOURS}`;

type Point = Pick<Score, "precision" | "recall">;

/** The points with one F1, from precision 1 to recall 1. */
function levelCurve(f1: number): Point[] {
  const least = f1 / (2 - f1);
  return Array.from({ length: 41 }, (_, i) => {
    const recall = least + (1 - least) * (i / 40) ** 2;
    return { recall, precision: (f1 * recall) / (2 * recall - f1) };
  });
}

function thinned<Item>(points: readonly Item[]): Item[] {
  const step = Math.ceil(points.length / MAX_POINTS);
  return points.filter((_, i) => i % step === 0 || i === points.length - 1);
}

/** Precision against recall: each run's curve if it has confidences, and its score with the 95% intervals. */
export function precisionRecallChart(measure: string, runs: readonly RunSummary[]): Markup {
  // IberLEF's partial recall can pass 1.
  const scale = Math.ceil(Math.max(1, ...runs.map(({ measures }) => measures[measure].recall)));
  const x = (recall: number): string => (LEFT + SIZE * Math.min(recall / scale, 1)).toFixed(1);
  const y = (precision: number): string => (TOP + SIZE * (1 - Math.min(precision, 1))).toFixed(1);
  const path = (points: readonly Point[]): string =>
    `M${points.map((p) => `${x(p.recall)},${y(p.precision)}`).join("L")}`;

  const axes = TICKS.map(
    (tick) => html`<path class="grid" d="M${x(0)},${y(tick)}h${SIZE}M${x(tick * scale)},${TOP}v${SIZE}"/>
<text x="${LEFT - 7}" y="${y(tick)}" dy="4" text-anchor="end">${tick.toFixed(1)}</text>
<text x="${x(tick * scale)}" y="${TOP + SIZE + 16}" text-anchor="middle">${(tick * scale).toFixed(1)}</text>`,
  );
  const levels = TICKS.slice(1, -1).map(
    (f1) => html`<path class="level" d="${path(levelCurve(f1))}"/>
<text class="faint" x="${x(1)}" y="${y(f1 / (2 - f1))}" dx="4" dy="3">F1 ${f1}</text>`,
  );
  const marks = ({ precision, recall, f1, intervals, curve = [] }: MeasureScore, name: string): Markup =>
    html`${curve.length > 1 && html`<path class="curve" d="${path(thinned(curve))}"/>`}
${
  intervals &&
  html`<path class="interval" d="M${x(intervals.recall[0])},${y(precision)}H${x(intervals.recall[1])}
M${x(recall)},${y(intervals.precision[0])}V${y(intervals.precision[1])}"/>`
}
<circle cx="${x(recall)}" cy="${y(precision)}" r="4.5"><title>${name}: precision ${figure(precision)}, recall ${figure(recall)}, F1 ${figure(f1)}</title></circle>`;

  return html`<svg class="chart" viewBox="0 0 ${LEFT + SIZE + 40} ${TOP + SIZE + 38}" role="img" aria-label="Precision against recall for ${measure}">
${axes}${levels}
<text x="${LEFT + SIZE / 2}" y="${TOP + SIZE + 34}" text-anchor="middle">recall</text>
<text transform="translate(11 ${TOP + SIZE / 2}) rotate(-90)" text-anchor="middle">precision</text>
${runs.map(({ run, measures }, i) => html`<g class="${colourClass(i)}">${marks(measures[measure], run)}</g>`)}
</svg>`;
}
