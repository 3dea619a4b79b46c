// The endpoints that run a task over one input.

import { InputError, type Problem } from "../../base/problem.js";
import { figure } from "../../base/wording.js";
import { isStoredGraph } from "../../graph/graph.js";
import { joined } from "../../input/chunker.js";
import { looksParsed, SNIFF_BYTES } from "../../input/conll/sniff.js";
import { guessFormat } from "../../input/sniff.js";
import { shippedModels } from "../../node/models.js";
import { importing } from "../../pipeline/modules.js";
import { respell, respelled } from "../../pipeline/options/respell.js";
import { type CommandName, type InputOptions, OPTIONS, type Options } from "../../pipeline/options/schema.js";
import { formatByEnding, hasRecords, outlookFor } from "../../pipeline/outlook.js";
import { runWhole } from "../../pipeline/session.js";
import type { Outlook } from "../../pipeline/setup.js";
import type { Outcome, Task } from "../../pipeline/task.js";
import { TaskCache } from "../../pipeline/task-cache.js";
import { LIMITS, mebibytes } from "./limits.js";
import { messagesOf, Refusal, type Reply, reply } from "./reply.js";
import type { Request } from "./requests.js";

type Input = string | readonly unknown[];

const LINE_FEED = 0x0a;
const COMMA = 0x2c;

/** The field that holds a command's records, where no format is asked for. */
const LISTS: Partial<Record<CommandName, string>> = { extract: "triples", entities: "entities", chunks: "chunks" };

const store = shippedModels();
const tasks = new TaskCache();

/** The input is all at hand, so it need not be said whether it is text. The parser takes only so much of that. */
function outlookOf(command: CommandName, input: Input, file: string | undefined, options: InputOptions): Outlook {
  const outlook = outlookFor(command, options, file === undefined ? [] : [file]);
  const isList = typeof input !== "string";
  const isParse = !isList && (options.text === false || options.from === "conllu" || looksParsed(input));
  const size = isList ? JSON.stringify(input).length : isStoredGraph(input) ? 0 : input.length;
  if (!isParse && command !== "entities" && size > LIMITS.textCharacters) {
    const limit = figure(LIMITS.textCharacters);
    throw new Refusal(413, `Raw text may have up to ${limit} characters. Send it in parts, or use tripla ${command}.`);
  }
  if (isList) return { hasText: true, hasIds: true };
  const format = options.from ?? formatByEnding(file ?? "") ?? guessFormat(input.slice(0, SNIFF_BYTES));
  return { hasText: outlook.hasText || !isParse, hasIds: !isParse && hasRecords(format) };
}

/** Runs a task over a whole input. Throws an `InputError` if every sentence was skipped. */
async function run(command: CommandName, task: Task, input: Input, file: string | undefined, strict = false) {
  const parts: Buffer[] = [];
  const problems: Problem[] = [];
  const gatherer = task.gather?.();
  let size = 0;
  const add = (bytes: Uint8Array | string): void => {
    size += bytes.length;
    if (size > LIMITS.resultBytes) {
      throw new Refusal(
        413,
        `The result passes the limit of ${mebibytes(LIMITS.resultBytes)}. Send the input in parts.`,
      );
    }
    if (bytes.length > 0) parts.push(Buffer.from(bytes));
  };
  const deliver = (outcome: Outcome): void => {
    for (const problem of outcome.problems) {
      if (strict && problem.skipped) throw new InputError(problem.message, { file, line: problem.line });
      problems.push({ ...problem, message: respell(problem.message, OPTIONS[command]) });
    }
    gatherer?.add(outcome.records ?? []);
    add(outcome.output);
  };
  const pieces =
    typeof input === "string" ? input : input.map((one) => (typeof one === "string" ? { text: one } : Object(one)));
  const session = await importing(runWhole(task, pieces, file, deliver));
  const skipped = problems.find((problem) => problem.skipped);
  if (skipped && !session.totals.counts.sentences) throw new InputError(skipped.message, { file, line: skipped.line });
  const files: Record<string, string> = {};
  for (const name of task.files ?? [undefined]) {
    for (const piece of gatherer?.finish(name) ?? []) add(piece);
    if (name !== undefined) files[name] = Buffer.concat(parts.splice(0)).toString();
  }
  const warnings = [...session.remarks(), ...(gatherer?.remarks?.() ?? [])].flatMap(({ warning, message }) =>
    warning ? respell(message, OPTIONS[command]) : [],
  );
  return { parts, files, messages: messagesOf(problems, warnings) };
}

/** Answers with the task's JSON lines as a list. JSON holds no raw line feed, so they need not be parsed. */
function asList(field: string, lines: readonly Buffer[], messages: object): Reply {
  for (const part of lines) {
    for (let at = part.indexOf(LINE_FEED); at >= 0; at = part.indexOf(LINE_FEED, at)) part[at] = COMMA;
  }
  const parts = [
    Buffer.from(`{"${field}":[`),
    ...lines.map((part, i) => (i < lines.length - 1 ? part : part.subarray(0, -1))),
    Buffer.from(`],${JSON.stringify(messages).slice(1)}`),
  ];
  return { status: 200, bytes: joined(parts) };
}

export async function analyse(command: CommandName, request: Request<CommandName>): Promise<Reply> {
  const { documents, input = documents, file, strict, ...given } = request;
  if (input === undefined) throw new InputError('The request lacks "input".');
  const list = "format" in given ? undefined : LISTS[command];
  const options = (list ? { ...given, format: "jsonl" } : given) as Options<CommandName>;
  try {
    const outlook = outlookOf(command, input, file, options as InputOptions);
    const task = await importing(tasks.get(command, { ...outlook, options, store }));
    const { parts, files, messages } = await run(command, task, input, file, strict);
    if (list) return asList(list, parts, messages);
    if (task.files) return reply({ files, ...messages });
    const output = task.header + Buffer.concat(parts).toString() + (task.footer ?? "");
    if (command === "graph" && !("format" in given)) return reply({ ...JSON.parse(output), ...messages });
    return reply({ [command === "parse" ? "conllu" : "output"]: output, extension: task.extension, ...messages });
  } catch (error) {
    throw respelled(error, OPTIONS[command]);
  }
}
