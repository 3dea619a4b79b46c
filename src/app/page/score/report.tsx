import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { figure } from "../../../base/wording.js";
import type { Markup } from "../../../score/report/markup.js";
import { errorsNote, groupHeading, mistakeBlock } from "../../../score/report/mistakes.js";
import { htmlReport, type PageContent, scoresSection } from "../../../score/report/page.js";
import { groupMistakes, type MistakeGroup } from "../../../score/report/tables.js";
import type { Mistake } from "../../../score/scorer.js";
import { save } from "../files.js";

const ERRORS_AT_A_TIME = 200;

/** The report's templates escape every value. */
const inner = (...parts: Markup[]) => ({ dangerouslySetInnerHTML: { __html: parts.map(({ text }) => text).join("") } });

function Kind({ group, all }: { group: MistakeGroup; all: readonly MistakeGroup[] }): VNode {
  const [shown, setShown] = useState(0);
  const left = group.count - shown;
  return (
    <details class={group.side} onToggle={() => setShown(shown || ERRORS_AT_A_TIME)}>
      <summary {...inner(groupHeading(group, all))} />
      <div {...inner(...group.examples.slice(0, shown).map(mistakeBlock))} />
      {left > 0 && (
        <p class="mistake">
          <button type="button" onClick={() => setShown(shown + ERRORS_AT_A_TIME)}>
            Show more ({figure(left)} left)
          </button>
        </p>
      )}
    </details>
  );
}

function Errors({ run, mistakes, measure }: { run: string; mistakes: Iterable<Mistake>; measure: string }): VNode {
  const groups = useMemo(() => groupMistakes(mistakes), [mistakes]);
  return (
    <>
      <h2>Errors of {run}</h2>
      <p class="note">{errorsNote(measure, groups)}</p>
      {groups.length > 0 && (
        <div class="card kinds">
          {groups.map((group) => (
            <Kind key={group.side + group.kind} group={group} all={groups} />
          ))}
        </div>
      )}
    </>
  );
}

async function saveErrors({ summary, mistakes }: PageContent): Promise<void> {
  const { stringify } = await import("csv-stringify/browser/esm/sync");
  const rows = summary.runs.flatMap(({ run }, i) =>
    Array.from(mistakes[i], ({ side, kind, line, context, item, nearest }) => {
      return { run, side, kind, line, context, item: item.join(" | "), nearest: nearest?.join(" | ") };
    }),
  );
  const columns = ["run", "side", "kind", "line", "context", "item", "nearest"];
  const forSpreadsheets = { bom: true, quoted_string: true, escape_formulas: true };
  save("errors.csv", stringify(rows, { header: true, columns, ...forSpreadsheets }));
}

/** Scores that are out of date stay in place, so that the page does not jump, but cannot be used or saved. */
export function Report({ content, isStale }: { content: PageContent; isStale: boolean }): VNode {
  const { gold, summary, notices, mistakes } = content;
  const scores = useMemo(() => scoresSection(summary, notices), [content]);
  return (
    <div class="report" inert={isStale}>
      <div class="row heading">
        <h2>Scores against {gold}</h2>
        <div class="row">
          <button type="button" disabled={isStale} onClick={() => save("scores.html", htmlReport(content, Infinity))}>
            Download report
          </button>
          <button type="button" disabled={isStale} onClick={() => saveErrors(content)}>
            Download errors
          </button>
        </div>
      </div>
      <div {...inner(scores)} />
      {summary.runs.map(({ run }, i) => (
        <Errors key={run} run={run} mistakes={mistakes[i]} measure={summary.errorMeasure} />
      ))}
    </div>
  );
}
