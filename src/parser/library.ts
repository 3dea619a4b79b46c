import { Chunker } from "../task/chunker.js";
import type { Problem } from "../task/problem.js";
import { START } from "../task/task.js";
import { Models } from "./models.js";
import { ParseTask, type TextDialect, type TextOptions } from "./task.js";
import { decode } from "./text-chunks.js";

export interface ParseTextOptions extends TextOptions {
  /** Is told of each sentence that was too long to parse in one piece. */
  readonly onProblem?: (problem: Problem) => void;
}

/** Raw text to CoNLL-U, as `tripla parse` writes it. */
export type ParseText = (text: string, options?: ParseTextOptions) => string;

export function parseWith(models: Models, text: string, options: ParseTextOptions = {}): string {
  if (typeof text !== "string") throw new TypeError("The text to parse must be a string.");
  const task = new ParseTask(models, options);
  const source = new TextEncoder().encode(text);
  const chunkBytes = Math.min(task.pace.chunkBytes, source.length + 4);
  // A text that fits in one chunk is not cut, so that its language is found from all of it.
  const cut = (bytes: Uint8Array): number => (source.length < chunkBytes ? 0 : task.cut(bytes));
  const chunker = new Chunker({ cut, chunkBytes, isUtf8: () => true });
  let dialect: TextDialect | undefined;
  let position = START;
  let lines = 0;
  let conllu = "";
  const take = (bytes: Uint8Array): void => {
    const chunk = { bytes, file: "-", position };
    dialect ??= task.settle(chunk);
    const result = task.run(chunk, dialect);
    for (const problem of result.problems) options.onProblem?.({ ...problem, line: lines + problem.line });
    conllu += decode(result.output);
    position = result.next;
    lines += result.lines;
  };
  for (const bytes of chunker.push(source)) take(bytes);
  for (const bytes of chunker.end()) take(bytes);
  return conllu;
}

/** A parser that uses the bytes of a model file. It needs no file system, so it also runs in a browser. */
export function createParser(model: Uint8Array | ArrayBuffer): ParseText {
  const models = Models.chosen(new Uint8Array(model));
  return (text, options) => parseWith(models, text, options);
}
