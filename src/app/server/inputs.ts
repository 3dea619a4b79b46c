// Takes the inputs of a request through a task.

import { InputError, type Problem } from "../../base/problem.js";
import { figure } from "../../base/wording.js";
import { isStoredGraph } from "../../graph/graph.js";
import { looksParsed, SNIFF_BYTES } from "../../input/conll/sniff.js";
import { guessFormat } from "../../input/sniff.js";
import { shippedModels } from "../../node/models.js";
import { importing } from "../../pipeline/modules.js";
import type { CommandName, InputOptions } from "../../pipeline/options/schema.js";
import { formatByEnding, hasRecords, outlookFor } from "../../pipeline/outlook.js";
import { runWhole } from "../../pipeline/session.js";
import type { Outlook } from "../../pipeline/setup.js";
import type { Outcome, Task } from "../../pipeline/task.js";
import { LIMITS, mebibytes } from "./limits.js";
import { Refusal } from "./reply.js";
import type { Request } from "./requests.js";

export interface Input {
  /** The text of a file, or a list of documents. */
  readonly input: string | readonly unknown[];
  readonly file?: string;
}

/** The models of this thread. */
export const store = shippedModels();

/** Parts a request into its inputs and the options of its command. */
export function partsOf<Given extends Request<CommandName>>(request: Given) {
  const { documents, input = documents, file, files, strict, ...options } = request;
  if (files !== undefined && input !== undefined) throw new InputError('Give either "input" or "files".');
  const inputs: readonly Input[] | undefined = input === undefined ? files : [{ input, file }];
  if (inputs === undefined) throw new InputError('The request lacks "input".');
  return { inputs, strict, options };
}

/** The inputs are all at hand, so it need not be said whether they are text. The parser takes only so much of that. */
export function outlookOf(command: CommandName, inputs: readonly Input[], options: InputOptions): Outlook {
  const names = inputs.flatMap(({ file }) => file ?? []);
  const texts = inputs.filter(
    ({ input }) =>
      typeof input !== "string" || !(options.text === false || options.from === "conllu" || looksParsed(input)),
  );
  const sizeOf = ({ input }: Input): number =>
    typeof input !== "string" ? JSON.stringify(input).length : isStoredGraph(input) ? 0 : input.length;
  if (command !== "entities" && texts.reduce((sum, text) => sum + sizeOf(text), 0) > LIMITS.textCharacters) {
    const limit = figure(LIMITS.textCharacters);
    throw new Refusal(413, `Raw text may have up to ${limit} characters. Send it in parts, or use tripla ${command}.`);
  }
  const isRecords = ({ input, file = "" }: Input): boolean =>
    typeof input !== "string" ||
    hasRecords(options.from ?? formatByEnding(file) ?? guessFormat(input.slice(0, SNIFF_BYTES)));
  return {
    hasText: texts.length > 0 || outlookFor(command, options, names).hasText,
    hasIds: texts.some(isRecords),
    isJoined: inputs.length > 1,
  };
}

export function checkResultSize(bytes: number): void {
  if (bytes <= LIMITS.resultBytes) return;
  throw new Refusal(413, `The result passes the limit of ${mebibytes(LIMITS.resultBytes)}. Send the input in parts.`);
}

/** What a task had to say of its inputs. The messages name options by their flags. */
export interface Notices {
  readonly problems: (Problem & { readonly file?: string })[];
  readonly warnings: string[];
}

/** Throws an `InputError` if every sentence was skipped or, if `strict`, any was. */
export async function runInputs(
  task: Task,
  inputs: readonly Input[],
  deliver: (outcome: Outcome) => void,
  strict = false,
): Promise<Notices> {
  const { problems, warnings }: Notices = { problems: [], warnings: [] };
  const refusal = ({ message, file, line }: Notices["problems"][number]): InputError =>
    new InputError(message, { file, line });
  let sentences = 0;
  for (const { input, file } of inputs) {
    const pieces =
      typeof input === "string" ? input : input.map((one) => (typeof one === "string" ? { text: one } : Object(one)));
    const session = await importing(
      runWhole(task, pieces, file, (outcome) => {
        for (const problem of outcome.problems) {
          if (strict && problem.skipped) throw refusal({ ...problem, file });
          problems.push({ ...problem, file });
        }
        deliver(outcome);
      }),
    );
    sentences += session.totals.counts.sentences ?? 0;
    for (const { warning, message } of session.remarks()) {
      if (warning) warnings.push(inputs.length > 1 ? `${file}: ${message}` : message);
    }
  }
  const skipped = problems.find((problem) => problem.skipped);
  if (skipped && sentences === 0) throw refusal(skipped);
  return { problems, warnings };
}
