import type { PageContent } from "../../../score/report/page.js";
import type { Mistake } from "../../../score/scorer.js";
import type { RunSummary, Summary } from "../../../score/summary.js";
import { post } from "../calls.js";
import type { TextFile } from "../files.js";
import type { Settings } from "./settings.js";

type Answer = Omit<Summary, "runs"> & {
  readonly runs: readonly (RunSummary & { errors: Mistake[] })[];
  readonly skipped: number;
};

export interface ScoredFiles {
  readonly gold: TextFile;
  readonly runs: readonly TextFile[];
  readonly sentences?: TextFile;
}

/** What the page calls the options that the server's messages name. */
const CONTROLS: readonly (readonly [RegExp, string])[] = [
  [/(?<=give )\S*sentences\S*/, "the Sentences box"],
  [/(?<=set )\S*task\S*/, "Task"],
];

/** A message of the server, which knows neither the page's controls nor the names of two of its files. */
function inPageWords(message: string, { gold, sentences }: ScoredFiles): string {
  const named = message
    .replace(
      /^gold(?=:)|(?<=is in |sentences in |file and |and |with |one of |but )gold(?=[:.,]| (only|by|look))/g,
      () => gold.name,
    )
    .replace(/^sentences(?=:)|(?<=sentences in )sentences(?=:)/g, (name) => sentences?.name ?? name);
  return CONTROLS.reduce((text, [option, control]) => text.replace(option, control), named);
}

export async function requestScores(files: ScoredFiles, settings: Settings, signal: AbortSignal): Promise<PageContent> {
  const { gold, runs, sentences } = files;
  const request = {
    ...settings,
    gold: gold.text,
    runs: runs.map(({ name, text }) => ({ name, input: text })),
    sentences: sentences?.text,
    errors: true,
    curves: true,
  };
  const summary = await post<Answer>("score", request, signal).catch((error: Error) => {
    throw new Error(inPageWords(error.message, files));
  });
  const notices = {
    skipped: summary.skipped,
    warnings: summary.warnings.map((warning) => inPageWords(warning, files)),
    problems: summary.problems.map(({ cause, file = "gold", ...problem }) => {
      return { ...problem, message: cause, file: file === "gold" ? gold.name : file };
    }),
  };
  return { task: settings.task, gold: gold.name, summary, notices, mistakes: summary.runs.map(({ errors }) => errors) };
}
