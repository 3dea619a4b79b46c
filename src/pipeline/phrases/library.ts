import { InputError, located } from "../../base/problem.js";
import type { ChunkModel } from "../../phrases/model.js";
import type { ChunkOptions, ChunkTrainingOptions } from "../../phrases/options.js";
import { readExamples } from "../../phrases/training/read.js";
import { train, trainingSettings } from "../../phrases/training/train.js";
import { type LibraryOptions, recordsOf, streamRecords } from "../records.js";
import type { Parts } from "../stream.js";
import type { Task } from "../task.js";
import { chunkTask } from "./task.js";

/** A lexical noun phrase, as a line of `tripla chunks` has it. */
export interface NounPhrase {
  sent_id: string;
  /** As written. */
  text: string;
  /** The lemma of its head or, if the parse has none, the form. */
  head_lemma: string;
  /** Where it lies in `sentence`, in Unicode code points, end exclusive. */
  spans: [number, number][];
  /** The ids of its words, and that of its head. */
  words: number[];
  head: number;
  /** For text that the built-in parser read: where `sentence` starts in it, in code points. */
  offset?: number;
  file: string;
  doc_id: string | null;
  sentence: string;
}

/** Making a task takes a few milliseconds, so a caller who sends one sentence at a time gets the last one again. */
let last: (ChunkOptions & { task: Task }) | undefined;

function taskFor({ lang, scheme, engine, model }: ChunkOptions): Task {
  if (
    last === undefined ||
    last.lang !== lang ||
    last.scheme !== scheme ||
    last.engine !== engine ||
    last.model !== model
  ) {
    last = { lang, scheme, engine, model, task: chunkTask({ lang, scheme, engine, model }) };
  }
  return last.task;
}

/** The noun phrases of a CoNLL text. Throws an `InputError` if the text or the options are of no use at all. */
export function chunks(conllu: string, options: ChunkOptions & LibraryOptions = {}): NounPhrase[] {
  return recordsOf(taskFor(options), conllu, options);
}

/** As `chunks`, for text or UTF-8 bytes that arrive in parts. */
export function chunksStream(parts: Parts, options: ChunkOptions & LibraryOptions = {}): AsyncGenerator<NounPhrase> {
  return streamRecords(taskFor(options), parts, options);
}

/** Learns from parses with `NPL=` labels. Returns the text of a model, to be stored or given to `loadChunkModel`. */
export function trainChunks(conllu: string, options: ChunkTrainingOptions & LibraryOptions = {}): string {
  const { file, strict, onProblem } = options;
  const settings = trainingSettings(options);
  const sentences = readExamples(conllu, file, (problem) => {
    const place = { file, line: problem.line };
    if (strict) throw new InputError(problem.message, place);
    if (onProblem) onProblem(problem);
    else console.warn(`tripla: ${located(problem.message, place)} Sentence skipped.`);
  });
  return train(sentences, settings);
}

/** Checks the text of a model. A fault throws an `InputError` with its line, in the file that `file` names. */
export async function loadChunkModel(text: string, { file }: { file?: string } = {}): Promise<ChunkModel> {
  return (await import("../../phrases/read-model.js")).readChunkModel(text, file);
}
