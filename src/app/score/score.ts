import { InputError, located } from "../../base/problem.js";
import { plural } from "../../base/wording.js";
import { protectInputs } from "../../node/files/destination.js";
import { openFile, standardOutput, writeWhole } from "../../node/files/sink.js";
import { type MessageOptions, Problems, say } from "../../node/messages.js";
import { figure, groupMistakes } from "../../score/report/tables.js";
import { textMistakes, textReport } from "../../score/report/text.js";
import type { Resampling } from "../../score/resampling.js";
import { type NamedEvaluation, type Summary, summarise } from "../../score/summary.js";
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
  readonly failUnder?: number;
  readonly encoding?: string;
  readonly runEncoding?: string;
}

function noticesOf({ name, pairing, notices = [] }: NamedEvaluation, unit: string): readonly string[] {
  const { paired, goldOnly, runOnly } = pairing;
  // Unpaired documents are few, and the notices name them.
  if (unit === "document" || goldOnly + runOnly === 0) return notices;
  const unpaired = `${goldOnly} of the gold and ${runOnly} of the run found no partner`;
  return [located(`${plural(paired, unit)} paired; ${unpaired}.`, { file: name }), ...notices];
}

function json({ signature, runs, comparisons }: Summary, evaluations: readonly NamedEvaluation[] | undefined): string {
  const full = runs.map((run, i) => ({ ...run, errors: evaluations && [...evaluations[i].mistakes()] }));
  const { measures, pairing, errors } = full[0];
  const rest = runs.length === 1 ? { errors } : { runs: full, comparisons };
  // Curves are worked out only for the HTML report, which should not change what is printed.
  return `${JSON.stringify({ signature, measures, pairing, ...rest }, (key, value) => (key === "curve" ? undefined : value))}\n`;
}

function* text(summary: Summary, gold: string, evaluations: readonly NamedEvaluation[] = []): Generator<string> {
  for (const { name, mistakes } of evaluations) yield* textMistakes(groupMistakes(mistakes()), { gold, run: name });
  yield textReport(summary);
}

async function print(pieces: Iterable<string>, path: string | undefined): Promise<void> {
  const sink = path === undefined ? standardOutput : await openFile(path);
  for (const piece of pieces) await sink.write(Buffer.from(piece));
  await sink.commit();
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
  const { gold, task, html, output, encoding } = options;
  const inputs = [gold, ...runs, ...(options.sentences === undefined ? [] : [options.sentences])];
  if (inputs.filter((path) => path === "-").length > 1) throw new InputError("Only one input can be standard input.");
  protectInputs(
    inputs,
    [html, output].filter((path) => path !== undefined),
  );

  const problems = new Problems(options);
  const sentences = options.sentences === undefined ? undefined : await openForScoring(options.sentences, encoding);
  const scorer = (await SCORING_TASKS[task]())(await openForScoring(gold, encoding), {
    ...options,
    measures: options.measure,
    curves: html !== undefined,
    textOf: task === "triples" ? await textLookup(inputs, sentences) : undefined,
    onProblem: (problem) => problems.add(problem),
  });
  const evaluations: NamedEvaluation[] = [];
  for (const name of runs) {
    const source = await openForScoring(name, options.runEncoding, "--run-encoding");
    evaluations.push({ name, ...scorer.evaluate(source) });
  }
  const summary = summarise(scorer, evaluations, { resamples: options.resamples, seed: options.seed });

  if (html !== undefined) {
    const { htmlReport } = await import("../../score/report/page.js");
    await writeWhole(html, htmlReport({ task, gold, summary, mistakes: evaluations.map((run) => run.mistakes()) }));
  }
  const listed = options.errors ? evaluations : undefined;
  await print(options.json ? [json(summary, listed)] : text(summary, gold, listed), output);

  if (!options.quiet) for (const run of evaluations) noticesOf(run, scorer.unit).forEach(say);
  problems.close();
  const failures = options.failUnder === undefined ? [] : shortfalls(summary, options.failUnder);
  failures.forEach(say);
  return problems.skipped + failures.length > 0 ? 1 : 0;
}
