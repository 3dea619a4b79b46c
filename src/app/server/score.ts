import { InputError } from "../../base/problem.js";
import { withoutFlags } from "../../score/options.js";
import { scoreRuns } from "../../score/scoring.js";
import { type Source, textSource } from "../../score/source.js";
import { checkTaskOptions, SCORING_TASKS } from "../../score/tasks.js";
import { givenTexts, textsById } from "../../score/triples/texts.js";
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
  withoutFlags(() => checkTaskOptions(task, request));
  const sources = runsOf(request);
  const makeScorer = await SCORING_TASKS[task]();
  const scoring = withoutFlags(() =>
    scoreRuns(makeScorer, sourceOf("gold", request.gold), sources, {
      ...request,
      textOf:
        sentences === undefined ? undefined : givenTexts("sentences", textsById(textSource("sentences", sentences))),
      onProblem(problem) {
        if (strict && problem.skipped) throw new InputError(problem.message, problem);
      },
    }),
  );
  const { summary, evaluations, notices } = scoring;
  const { runs: scores, ...overall } = summary;
  const runs = scores.map((run, i) => ({ ...run, errors: errors ? [...evaluations[i].mistakes()] : undefined }));
  const { run: _name, ...first } = runs[0];
  return reply({
    ...overall,
    ...first,
    ...(request.runs && { runs, errors: undefined }),
    ...messagesOf(notices.problems, notices.warnings),
    skipped: notices.skipped,
  });
}
