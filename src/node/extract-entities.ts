import type { EngineOptions } from "../entities/options.js";
import { withCores } from "../openie/cores.js";
import { resolveSettings } from "../openie/settings.js";
import { jsonlFormat } from "../output/triples/jsonl.js";
import { byPassages, extractWithEntities } from "../pipeline/entities/extraction.js";
import * as core from "../pipeline/extract/library.js";
import type { ExtractTaskOptions } from "../pipeline/extract/options.js";
import { prepareExtraction } from "../pipeline/extract/task.js";
import { recordsOf, streamRecords } from "../pipeline/records.js";
import type { Parts } from "../pipeline/stream.js";
import type { Task } from "../pipeline/task.js";
import { loadEngine, shippedEngine } from "./entity-models.js";
import { type ParseOptions, readingText } from "./parser-models.js";

export interface EntityExtraction extends Pick<EngineOptions, "engine"> {
  /** Give each triple the `entities` of its arguments, and never cut a name in two. */
  readonly entities?: boolean;
  /** Keep only triples between these classes, as in `["PESSOA:LOCAL"]`. Implies `entities`. */
  readonly between?: readonly string[];
}

export interface ExtractEntitiesOptions extends EngineOptions, EntityExtraction {
  readonly extraction: ExtractTaskOptions;
  /** Set if the input is raw text. */
  readonly text?: ParseOptions;
}

export async function createExtractEntitiesTask(options: ExtractEntitiesOptions): Promise<Task> {
  const { settings, format } = await prepareExtraction({ ...options.extraction, entities: true });
  const task = extractWithEntities(await loadEngine(options), settings, format, options.between);
  return options.text === undefined ? task : byPassages(readingText(task, options.text));
}

type Options = core.Options & EntityExtraction;

let last: { key: string; task: Task } | undefined;

function taskFor({ onProblem: _onProblem, strict: _strict, file: _file, ...options }: Options): Task | undefined {
  if (!options.entities && options.between === undefined) return undefined;
  const key = JSON.stringify(options);
  if (last?.key !== key) {
    const format = jsonlFormat(withCores({ ...options, entities: true }));
    last = {
      key,
      task: extractWithEntities(shippedEngine(options.engine), resolveSettings(options), format, options.between),
    };
  }
  return last.task;
}

/** The triples of a CoNLL text. Throws an `InputError` if the text or the options are of no use at all. */
export function extract(conllu: string, options: Options = {}): core.Triple[] {
  const task = taskFor(options);
  return task ? recordsOf(task, conllu, options) : core.extract(conllu, options);
}

/** As `extract`, for text or UTF-8 bytes that arrive in parts. With `entities`, triples come out document by document. */
export function extractStream(parts: Parts, options: Options = {}): AsyncGenerator<core.Triple> {
  const task = taskFor(options);
  return task ? streamRecords(task, parts, options) : core.extractStream(parts, options);
}
