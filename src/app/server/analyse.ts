// The endpoints that run a task over one input.

import { figure } from "../../base/wording.js";
import { joined } from "../../input/chunker.js";
import { createChunkTask } from "../../node/chunks.js";
import { shippedEngine } from "../../node/entity-models.js";
import { createParseTask, readingText } from "../../node/parser-models.js";
import { byPassages, extractWithEntities } from "../../pipeline/entities/extraction.js";
import { EntityTask } from "../../pipeline/entities/task.js";
import { extractTask, prepareExtraction } from "../../pipeline/extract/task.js";
import type { Task } from "../../pipeline/task.js";
import { isMeantAsParse, runWhole } from "../../pipeline/whole.js";
import { LIMITS, mebibytes } from "./limits.js";
import { messagesOf, Refusal, type Reply, reply } from "./reply.js";
import type { Request } from "./requests.js";

const LINE_FEED = 0x0a;
const COMMA = 0x2c;
const KEPT_TASKS = 8;

/** A task holds buffers and warm caches, so the latest are used again. */
const tasks = new Map<string, Task>();

async function taskFor(options: object, create: () => Task | Promise<Task>): Promise<Task> {
  const key = JSON.stringify(options);
  const task = tasks.get(key) ?? (await create());
  tasks.delete(key);
  tasks.set(key, task);
  for (const oldest of tasks.keys()) if (tasks.size > KEPT_TASKS) tasks.delete(oldest);
  return task;
}

/** Whether the input goes through the parser, which takes only so much. */
function needsParser(input: string, asked: boolean | undefined): boolean {
  const isText = asked ?? !isMeantAsParse(input);
  if (isText && input.length > LIMITS.textCharacters) {
    const limit = figure(LIMITS.textCharacters);
    throw new Refusal(413, `Raw text may have up to ${limit} characters. Send it in parts, or use tripla parse.`);
  }
  return isText;
}

function run(task: Task, input: string, strict: boolean | undefined) {
  let size = 0;
  const itemsOf = (output: Uint8Array): Buffer[] => {
    size += output.length;
    if (size <= LIMITS.resultBytes) return output.length === 0 ? [] : [Buffer.from(output)];
    throw new Refusal(413, `The result passes the limit of ${mebibytes(LIMITS.resultBytes)}. Send the input in parts.`);
  };
  return runWhole(task, input, { strict, itemsOf });
}

/** Answers with the task's output as one string. */
function asFile(field: string, task: Task, input: string, strict?: boolean): Reply {
  const { items, counts, problems, warnings } = run(task, input, strict);
  const output = task.header + Buffer.concat(items).toString() + (task.footer?.(counts) ?? "");
  return reply({ [field]: output, extension: task.extension, ...messagesOf(problems, warnings) });
}

/** Answers with the task's JSON lines as a list. JSON holds no raw line feed, so they need not be parsed. */
function asList(field: string, task: Task, input: string, strict?: boolean): Reply {
  const { items, problems, warnings } = run(task, input, strict);
  for (const item of items) {
    for (let at = item.indexOf(LINE_FEED); at >= 0; at = item.indexOf(LINE_FEED, at)) item[at] = COMMA;
  }
  const parts = [
    Buffer.from(`{"${field}":[`),
    ...items.map((item, i) => (i < items.length - 1 ? item : item.subarray(0, -1))),
    Buffer.from(`],${JSON.stringify(messagesOf(problems, warnings)).slice(1)}`),
  ];
  return { status: 200, bytes: joined(parts) };
}

export async function extract({ input, strict, text, ...options }: Request<"extract">): Promise<Reply> {
  const { lang, lines, between, engine, format: name = "jsonl" } = options;
  const isText = needsParser(input, lines || text);
  const entities = options.entities || between !== undefined || engine !== undefined;
  const task = await taskFor(["extract", isText, options], async () => {
    const { settings, format } = await prepareExtraction({ ...options, format: name, entities });
    const ofParses = entities
      ? extractWithEntities(shippedEngine(engine), settings, format, between)
      : extractTask(settings, format);
    if (!isText) return ofParses;
    const ofText = readingText(ofParses, { lang, lines });
    return entities ? byPassages(ofText) : ofText;
  });
  return options.format ? asFile("output", task, input, strict) : asList("triples", task, input, strict);
}

export async function parse({ input, ...options }: Request<"parse">): Promise<Reply> {
  needsParser(input, true);
  return asFile("conllu", await taskFor(["parse", options], () => createParseTask(options)), input);
}

export async function entities({ input, strict, engine, format, ...options }: Request<"entities">): Promise<Reply> {
  const task = new EntityTask(shippedEngine(engine), options, format);
  return format ? asFile("output", task, input, strict) : asList("entities", task, input, strict);
}

export async function chunks({ input, strict, text, lines, ...options }: Request<"chunks">): Promise<Reply> {
  const all = { ...options, text: needsParser(input, lines || text) ? { lang: options.lang, lines } : undefined };
  const task = await taskFor(["chunks", all], () => createChunkTask(all));
  return options.format ? asFile("output", task, input, strict) : asList("chunks", task, input, strict);
}
