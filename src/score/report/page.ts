import { plural } from "../../base/wording.js";
import type { Mistake } from "../scorer.js";
import type { RunSummary, Summary } from "../summary.js";
import { colourClass, precisionRecallChart } from "./chart.js";
import { html, Markup } from "./markup.js";
import { STYLE } from "./style.js";
import { figure, groupMistakes, type MistakeGroup, SIDE_NAMES, type Table, tablesOf } from "./tables.js";

/** Of each kind of error. More would only slow the browser; `--errors` lists them all. */
const MAX_EXAMPLES = 200;

function tableSection({ title, columns, rows }: Table): Markup {
  const align = (at: number): string => (columns[at].numeric ? "number" : "text");
  return html`<h2>${title}</h2>
<div class="card figures"><table>
<thead><tr>${columns.map((column, at) => html`<th scope="col" class="${align(at)}">${column.title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, at) => html`<td class="${align(at)}">${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

function measureCard(measure: string, runs: readonly RunSummary[]): Markup {
  const scores = runs.map(
    ({ run, measures }, i) => html`<b class="${colourClass(i)}" title="${run}">${figure(measures[measure].f1)}</b>`,
  );
  return html`<figure class="card">
<figcaption><h3>${measure} <span class="note">F1</span></h3><p class="headline">${scores}</p></figcaption>
${precisionRecallChart(measure, runs)}
</figure>`;
}

const bare = (word: string): string => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Marks each stretch of words that the other side's part lacks. */
function contrasted(part: string, other: string | undefined): Markup {
  if (other === undefined) return html`${part}`;
  const shared = new Set(other.split(/\s+/).map(bare));
  const stretches: { differs: boolean; words: string[] }[] = [];
  for (const word of part.split(/\s+/)) {
    const differs = bare(word) === "" ? (stretches.at(-1)?.differs ?? false) : !shared.has(bare(word));
    if (stretches.at(-1)?.differs !== differs) stretches.push({ differs, words: [] });
    stretches.at(-1)?.words.push(word);
  }
  return html`${stretches.map(({ differs, words }, i) => [i > 0 && " ", differs ? html`<mark>${words.join(" ")}</mark>` : words.join(" ")])}`;
}

function mistakeBlock({ side, line, context, item, nearest }: Mistake): Markup {
  const [own, other] = SIDE_NAMES[side];
  const row = (who: string, parts: readonly string[], against: readonly string[] | null): Markup =>
    html`<tr class="${who}"><td class="who">${who}</td>${parts.map((part, i) => html`<td>${contrasted(part, against?.[i])}</td>`)}</tr>`;
  return html`<div class="mistake"><p>${context} <span class="note">${own}, line ${line}</span></p>
<table>${row(own, item, nearest)}${nearest && row(other, nearest, item)}</table></div>\n`;
}

/** A run's errors by kind, each of which opens to its examples. */
function mistakeList(groups: readonly MistakeGroup[]): Markup {
  if (groups.length === 0) return html`<p>The run agrees with the gold throughout.</p>`;
  const most = Math.max(...groups.map(({ count }) => count));
  const group = ({ side, kind, count, examples }: MistakeGroup): Markup => html`<details class="${side}">
<summary><span class="side">${side}</span><span>${kind}</span><b>${count}</b><span class="bar" style="width:${((100 * count) / most).toFixed(1)}%"></span></summary>
${examples.map(mistakeBlock)}
${count > examples.length && html`<p class="mistake note">${count - examples.length} more are listed by --errors.</p>`}
</details>`;
  return html`<div class="card">${groups.map(group)}</div>`;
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
  /** One list for each run of the summary. */
  readonly mistakes: readonly Iterable<Mistake>[];
}

/** The report itself, which the page of `tripla serve` also shows. */
export function reportBody({ mistakes, ...content }: PageContent): Markup {
  const summary = withShortNames(content.summary);
  const { runs, unit, signature } = summary;
  const legend = runs.map(
    ({ run, pairing: { paired, goldOnly, runOnly } }, i) =>
      html`<li class="${colourClass(i)}"><span class="dot"></span><b>${run}</b>
<span class="note">${plural(paired, unit)} paired, ${goldOnly} only in the gold, ${runOnly} only in the run</span></li>`,
  );
  const errors = runs.map(
    ({ run }, i) => html`<h2>Errors of ${run}</h2>\n${mistakeList(groupMistakes(mistakes[i], MAX_EXAMPLES))}`,
  );
  return html`<ul class="runs">${legend}</ul>
<div class="measures">${Object.keys(runs[0].measures).map((measure) => measureCard(measure, runs))}</div>
<p class="note">A dot is a run's score, and its cross the 95% intervals. A run with confidences also has a line, traced as the lowest confidence falls.</p>
${tablesOf(summary).map(tableSection)}
${errors}
<footer>Quote the signature with these scores: <code>${signature}</code></footer>`;
}

/** One page that needs no other file, and may run no script. */
export function htmlReport(content: PageContent): string {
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
${reportBody(content)}
</main>
</body>
</html>
`.text;
}
