import { plural } from "../../base/wording.js";
import type { Mistake } from "../scorer.js";
import type { Notices } from "../scoring.js";
import type { RunSummary, Summary } from "../summary.js";
import { precisionRecallChart, runColour } from "./chart.js";
import { html, Markup } from "./markup.js";
import { mistakeList } from "./mistakes.js";
import { problemLine, skippedNotice } from "./notices.js";
import { STYLE } from "./style.js";
import { figure, groupMistakes, type Table, tablesOf } from "./tables.js";

/** Of each kind of error, in a report that the command saves. More would only slow the browser. */
const MAX_EXAMPLES = 200;

function tableSection({ title, columns, rows }: Table): Markup {
  const align = (at: number): string => (columns[at].numeric ? "number" : "text");
  const cell = (text: string, at: number): Markup =>
    html`<td class="${align(at)}" data-title="${columns[at].title}">${text}</td>`;
  return html`<h2>${title}</h2>
<div class="card figures"><table>
<thead><tr>${columns.map((column, at) => html`<th scope="col" class="${align(at)}">${column.title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody>
</table></div>`;
}

function measureCard(measure: string, runs: readonly RunSummary[]): Markup {
  const scores = runs.map(
    ({ run, measures }, i) => html`<b style="${runColour(i)}" title="${run}">${figure(measures[measure].f1)}</b>`,
  );
  return html`<figure class="card">
<figcaption><h3>${measure} <span class="note">F1</span></h3><p class="headline">${scores}</p></figcaption>
${precisionRecallChart(measure, runs)}
</figure>`;
}

/** What bears on the scores is in plain view. The faults that lost nothing open on request. */
function noticeSection({ warnings, skipped, problems }: Notices): Markup {
  const list = (lines: readonly string[]): Markup => html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
  const [losses, others] = [true, false].map((lost) => problems.filter((problem) => problem.skipped === lost));
  const lost =
    skipped > 0 &&
    html`<details open><summary>${skippedNotice(skipped, losses.length)}</summary>${list(losses.map(problemLine))}</details>`;
  return html`${
    (warnings.length > 0 || lost) &&
    html`<section class="notices grave" aria-label="Warnings">${warnings.length > 0 && list(warnings)}${lost}</section>`
  }${
    others.length > 0 &&
    html`<details class="notices"><summary>${plural(others.length, "minor notice")}</summary>${list(others.map(problemLine))}</details>`
  }`;
}

/** A page is passed around, so it names the runs by only as much of their paths as tells them apart. */
function withShortNames(summary: Summary): Summary {
  const paths = [...new Set(summary.runs.map(({ run }) => run))];
  const tail = (path: string, parts: number): string => path.split(/[\\/]/).slice(-parts).join("/");
  const parts = [1, 2, 3].find((n) => new Set(paths.map((path) => tail(path, n))).size === paths.length) ?? Infinity;
  const shortened = <Row extends { run: string }>(row: Row): Row => ({
    ...row,
    run: row.run === "-" ? "standard input" : tail(row.run, parts),
  });
  return { ...summary, runs: summary.runs.map(shortened), comparisons: summary.comparisons.map(shortened) };
}

export interface PageContent {
  readonly task: string;
  readonly gold: string;
  readonly summary: Summary;
  readonly notices: Notices;
  /** One list for each run of the summary. */
  readonly mistakes: readonly Iterable<Mistake>[];
}

/** The report as far as its errors, which the page of `tripla serve` also shows. */
export function scoresSection(summary: Summary, notices: Notices): Markup {
  const { runs, unit, signature } = summary;
  const legend = runs.map(
    ({ run, pairing: { paired, goldOnly, runOnly } }, i) =>
      html`<li style="${runColour(i)}"><span class="dot">${i + 1}</span><b>${run}</b>
<span class="note">${plural(paired, unit)} paired, ${goldOnly} only in the gold, ${runOnly} only in the run</span></li>`,
  );
  const [scores, ...others] = tablesOf(summary).map(tableSection);
  return html`${noticeSection(notices)}
<ul class="runs">${legend}</ul>
<div class="measures">${Object.keys(runs[0].measures).map((measure) => measureCard(measure, runs))}</div>
<p class="note">A dot is a run's score, and its cross the 95% intervals. A run with confidences also has a line, traced as the lowest confidence falls. Dotted lines join points of equal F1.</p>
${scores}
<p class="note">Quote the signature with these scores: <code>${signature}</code></p>
${others}`;
}

/** One page that needs no other file, and may run no script. */
export function htmlReport(content: PageContent, maxExamples = MAX_EXAMPLES): string {
  const summary = withShortNames(content.summary);
  const errors = summary.runs.map(
    ({ run }, i) => html`<h2>Errors of ${run}</h2>
${mistakeList(groupMistakes(content.mistakes[i], maxExamples), summary.errorMeasure)}`,
  );
  const gold = content.gold.split(/[\\/]/).at(-1);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Scores against ${gold}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><p class="eyebrow">tripla score · ${content.task}</p><h1>Scores against ${gold}</h1></header>
<main>
${scoresSection(summary, content.notices)}
${errors}
</main>
</body>
</html>
`.text;
}
