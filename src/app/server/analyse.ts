// The endpoints that answer with what a command would write.

import { joined } from "../../input/chunker.js";
import { assemble } from "../../pipeline/assemble.js";
import { importing } from "../../pipeline/modules.js";
import { respell, respelled } from "../../pipeline/options/respell.js";
import { type CommandName, type InputOptions, OPTIONS, type Options } from "../../pipeline/options/schema.js";
import type { Outcome, Task } from "../../pipeline/task.js";
import { TaskCache } from "../../pipeline/task-cache.js";
import { checkResultSize, type Input, outlookOf, partsOf, runInputs, store } from "./inputs.js";
import { messagesOf, type Reply, reply } from "./reply.js";
import type { Request } from "./requests.js";

const LINE_FEED = 0x0a;
const COMMA = 0x2c;

/** The field that holds a command's records, where no format is asked for. */
const LISTS: Partial<Record<CommandName, string>> = { extract: "triples", entities: "entities", chunks: "chunks" };

/** For requests with one input, which may be a single sentence. */
const tasks = new TaskCache();

/** What a task writes: the parts of one result, or else several files. */
async function run(command: CommandName, task: Task, inputs: readonly Input[], strict?: boolean) {
  const parts: Buffer[] = [];
  const gatherer = task.gather?.();
  let size = 0;
  const add = (bytes: Uint8Array | string): void => {
    size += bytes.length;
    checkResultSize(size);
    if (bytes.length > 0) parts.push(Buffer.from(bytes));
  };
  const deliver = (outcome: Outcome): void => {
    gatherer?.add(outcome.records ?? []);
    add(outcome.output);
  };
  const { problems, warnings } = await runInputs(task, inputs, deliver, strict);
  const files: Record<string, string> = {};
  for (const name of task.files ?? [undefined]) {
    for (const piece of gatherer?.finish(name) ?? []) add(piece);
    if (name !== undefined) files[name] = Buffer.concat(parts.splice(0)).toString();
  }
  for (const { warning, message } of gatherer?.remarks?.() ?? []) if (warning) warnings.push(message);
  return { parts, files, messages: messagesOf(problems, warnings, (message) => respell(message, OPTIONS[command])) };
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
  const { inputs, strict, options: given } = partsOf(request);
  const list = "format" in given ? undefined : LISTS[command];
  const options = (list ? { ...given, format: "jsonl" } : given) as Options<CommandName>;
  try {
    const setup = { ...outlookOf(command, inputs, options as InputOptions), options, store };
    const task = await importing(setup.isJoined ? assemble(command, setup) : tasks.get(command, setup));
    const { parts, files, messages } = await run(command, task, inputs, strict);
    if (list) return asList(list, parts, messages);
    if (task.files) return reply({ files, ...messages });
    const output = task.header + Buffer.concat(parts).toString() + (task.footer ?? "");
    if (command === "graph" && !("format" in given)) return reply({ ...JSON.parse(output), ...messages });
    return reply({ [command === "parse" ? "conllu" : "output"]: output, extension: task.extension, ...messages });
  } catch (error) {
    throw respelled(error, OPTIONS[command]);
  }
}
