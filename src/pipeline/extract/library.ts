import { withCores } from "../../openie/cores.js";
import type { ArgumentEntities } from "../../openie/entities/argument.js";
import type { HeadWord } from "../../openie/lemmas.js";
import { resolveSettings } from "../../openie/settings.js";
import type { Status, Structure } from "../../openie/triple/triple.js";
import { jsonlFormat } from "../../output/triples/jsonl.js";
import { type LibraryOptions, recordsOf, streamRecords } from "../records.js";
import type { Parts } from "../stream.js";
import type { Task } from "../task.js";
import type { ExtractOptions } from "./options.js";
import { extractTask } from "./task.js";

/** One value for each slot of a triple. */
export interface Slots<Value> {
  arg1: Value;
  rel: Value;
  arg2: Value;
}

/** A fact, as a line of `--format jsonl` has it. */
export interface Triple extends Slots<string> {
  sent_id: string;
  status: Status;
  /** Whose claim it is, if the sentence says. */
  source: string | null;
  structure: Structure;
  confidence: number;
  /** Whether the slots themselves hold a negation. */
  negated: boolean;
  file: string;
  doc_id: string | null;
  sentence: string;
  /** Where each slot lies in `sentence`, in Unicode code points, end exclusive. */
  spans: Slots<[number, number][]>;
  /** The ids of each slot's words. */
  words: Slots<number[]>;
  /** For text that the built-in parser read: where `sentence` starts in it, in code points. */
  offset?: number;
  /** In the `clausal` profile: the arguments that make up `arg2`, one by one. */
  args?: string[];
  /** With `lemmas`: the lemmas of each slot, and its head word, which is null if it is a supplied one. */
  lemmas?: Slots<string>;
  heads?: Slots<HeadWord | null>;
  /** With `implicitSubjects`: whether `arg1` is a pronoun that the sentence lacks. */
  implicit?: boolean;
  /** With `entities`: those of each argument. */
  entities?: ArgumentEntities;
  /** With `core`: the lexical noun phrase of each argument's head, or null if it has none. */
  core?: { arg1: string | null; arg2: string | null };
  /** With `explain`: the ids of the rules that made it. */
  rules?: string[];
}

export type Options = ExtractOptions & LibraryOptions;

/** Making a task takes some milliseconds, so the last few are kept for callers who send one sentence at a time. */
const tasks = new Map<string, Task>();
const KEPT_TASKS = 8;

function taskFor({ onProblem: _onProblem, strict: _strict, file: _file, ...options }: Options): Task {
  const key = JSON.stringify(options);
  const task = tasks.get(key) ?? extractTask(resolveSettings(options), jsonlFormat(withCores(options)));
  tasks.set(key, task);
  if (tasks.size > KEPT_TASKS) tasks.delete(tasks.keys().next().value ?? key);
  return task;
}

/** The triples of a CoNLL text. Throws an `InputError` if the text or the options are of no use at all. */
export function extract(conllu: string, options: Options = {}): Triple[] {
  return recordsOf(taskFor(options), conllu, options);
}

/** As `extract`, for text or UTF-8 bytes that arrive in parts. A sentence's triples come out as soon as it has ended. */
export function extractStream(parts: Parts, options: Options = {}): AsyncGenerator<Triple> {
  return streamRecords(taskFor(options), parts, options);
}
