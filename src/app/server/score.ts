import { InputError } from "../../base/problem.js";
import { DEFAULT_RESAMPLING } from "../../score/resampling.js";
import { type FileProblem, type Source, textSource } from "../../score/source.js";
import { summarise } from "../../score/summary.js";
import { checkTaskOptions, SCORING_TASKS } from "../../score/tasks.js";
import { textsById } from "../../score/triples/texts.js";
import { messagesOf, type Reply, reply } from "./reply.js";
import type { Request } from "./requests.js";

/** A list is read as JSON lines, so that the line of a fault is its place in the list. */
const sourceOf = (name: string, input: string | readonly object[]): Source =>
  textSource(name, typeof input === "string" ? input : input.map((item) => JSON.stringify(item)).join("\n"));

function runsOf({ input, run, runs }: Request<"score">): Source[] {
  if ([input, run, runs].filter((given) => given !== undefined).length !== 1) {
    throw new InputError('Give either one run, as "input", or several, as "runs".');
  }
  return runs?.map((named) => sourceOf(named.name, named.input)) ?? [sourceOf("run", input ?? run ?? "")];
}

/** As `tripla score --json`. Unlike the command, it never opens the parses that a row's `file` column names. */
export async function score(request: Request<"score">): Promise<Reply> {
  const { task = "triples", sentences, strict, errors } = request;
  const { resamples = DEFAULT_RESAMPLING.resamples, seed = DEFAULT_RESAMPLING.seed } = request;
  checkTaskOptions(task, request);
  const sources = runsOf(request);
  const problems: FileProblem[] = [];
  const scorer = (await SCORING_TASKS[task]())(sourceOf("gold", request.gold), {
    ...request,
    textOf: sentences === undefined ? undefined : textsById(textSource("sentences", sentences)),
    onProblem(problem) {
      if (strict && problem.skipped) throw new InputError(problem.message, problem);
      problems.push(problem);
    },
  });
  const evaluations = sources.map((source) => ({ name: source.name, ...scorer.evaluate(source) }));
  const { runs: scores, ...summary } = summarise(scorer, evaluations, { resamples, seed });
  const runs = scores.map((run, i) => ({ ...run, errors: errors ? [...evaluations[i].mistakes()] : undefined }));
  const { run: _name, ...first } = runs[0];
  const notices = evaluations.flatMap(({ notices = [] }) => notices);
  return reply({
    ...summary,
    ...first,
    ...(request.runs && { runs, errors: undefined }),
    ...messagesOf(problems, notices),
  });
}
