import { fstatSync } from "node:fs";
import { InputError, located } from "../../base/problem.js";
import { plural } from "../../base/wording.js";
import { claimOutputs, outputsOf, protectInputs, writeOutput } from "../../node/files/replacing.js";
import { isStandardOutput } from "../../node/files/sink.js";
import { type MessageOptions, Problems, say } from "../../node/messages.js";
import { figure, groupMistakes } from "../../score/report/tables.js";
import { textMistakes, textReport } from "../../score/report/text.js";
import type { Resampling } from "../../score/resampling.js";
import { type Scoring, scoreRuns } from "../../score/scoring.js";
import type { Source } from "../../score/source.js";
import type { NamedEvaluation, Summary } from "../../score/summary.js";
import { SCORING_TASKS, type ScoringOptions, type ScoringTask } from "../../score/tasks.js";
import { openForScoring, textLookup } from "./score-input.js";

export interface ScoreCommandOptions
  extends MessageOptions,
    Resampling,
    Omit<ScoringOptions, "measures" | "onProblem"> {
  readonly gold: string;
  readonly task: ScoringTask;
  readonly measure?: string[];
  readonly sentences?: string;
  readonly json?: boolean;
  readonly errors?: boolean;
  readonly html?: string;
  readonly output?: string;
  readonly force?: boolean;
  readonly failUnder?: number;
  readonly encoding?: string;
  readonly runEncoding?: string;
}

function pairingNotice({ name, pairing }: NamedEvaluation, unit: string): string[] {
  const { paired, goldOnly, runOnly } = pairing;
  // Unpaired documents are few, and the warnings name them.
  if (unit === "document" || goldOnly + runOnly === 0) return [];
  const unpaired = `${goldOnly} of the gold and ${runOnly} of the run found no partner`;
  return [located(`${plural(paired, unit)} paired; ${unpaired}.`, { file: name })];
}

function json({ summary, evaluations, notices }: Scoring, withErrors: boolean): string {
  const { signature, runs, comparisons } = summary;
  const full = runs.map((run, i) => ({ ...run, errors: withErrors ? [...evaluations[i].mistakes()] : undefined }));
  const { measures, pairing, errors } = full[0];
  const rest = runs.length === 1 ? { errors } : { runs: full, comparisons };
  const told = notices.warnings.length + notices.problems.length > 0 ? notices : {};
  // Curves are worked out only for the HTML report, which should not change what is printed.
  const withoutCurves = (key: string, value: unknown): unknown => (key === "curve" ? undefined : value);
  return `${JSON.stringify({ signature, measures, pairing, ...told, ...rest }, withoutCurves)}\n`;
}

/** A saved table carries its notices, since standard error is not kept with it. */
function* text({ summary, evaluations, notices }: Scoring, { gold, errors, output }: ScoreCommandOptions) {
  for (const { name, mistakes } of errors ? evaluations : []) {
    yield* textMistakes(groupMistakes(mistakes()), { gold, run: name });
  }
  const isSaved = (output !== undefined && !isStandardOutput(output)) || fstatSync(1).isFile();
  yield textReport(summary, isSaved ? notices : undefined);
}

function shortfalls({ runs }: Summary, least: number): string[] {
  return runs.flatMap(({ run, measures }) =>
    Object.entries(measures)
      .filter(([, { f1 }]) => f1 < least - 1e-12)
      .map(([name, { f1 }]) => {
        const shown = figure(f1) === figure(least) ? f1.toFixed(6) : figure(f1);
        return located(`The F1 of ${name} is ${shown}, which is under ${least}.`, { file: run });
      }),
  );
}

/** The work of `tripla score`. Returns the exit status. */
export async function runScore(runs: readonly string[], options: ScoreCommandOptions): Promise<number> {
  const { gold, task, html, output = "-", encoding } = options;
  const inputs = [gold, ...runs, ...(options.sentences === undefined ? [] : [options.sentences])];
  if (inputs.filter((path) => path === "-").length > 1) throw new InputError("Only one input can be standard input.");
  const outputs = outputsOf({ "--output": [output, "scores"], "--html": [html, "report"] });
  const [table, report] = outputs;
  await claimOutputs(inputs, outputs, options.force);

  const problems = new Problems(options);
  const sentences = options.sentences === undefined ? undefined : await openForScoring(options.sentences, encoding);
  const onRead = (parses: string): void =>
    protectInputs(
      [parses],
      outputs.map(({ path }) => path),
    );
  const goldSource = await openForScoring(gold, encoding);
  const sources: Source[] = [];
  for (const path of runs) sources.push(await openForScoring(path, options.runEncoding, "--run-encoding"));
  const scoring = scoreRuns(await SCORING_TASKS[task](), goldSource, sources, {
    ...options,
    measures: options.measure,
    curves: html !== undefined,
    textOf: task === "triples" ? await textLookup(inputs, sentences, onRead) : undefined,
    onProblem: (problem) => problems.add(problem),
  });
  const { summary, evaluations, notices } = scoring;

  if (report !== undefined) {
    const { htmlReport } = await import("../../score/report/page.js");
    const mistakes = evaluations.map((run) => run.mistakes());
    await writeOutput(report, [htmlReport({ task, gold, summary, notices, mistakes })]);
  }
  await writeOutput(table, options.json ? [json(scoring, options.errors === true)] : text(scoring, options));

  if (!options.quiet) evaluations.flatMap((run) => pairingNotice(run, summary.unit)).forEach(say);
  notices.warnings.forEach(say);
  problems.close();
  const failures = options.failUnder === undefined ? [] : shortfalls(summary, options.failUnder);
  failures.forEach(say);
  return problems.skipped + failures.length > 0 ? 1 : 0;
}
