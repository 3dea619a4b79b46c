import { Models } from "../../syntax/parser/models.js";
import { type LibraryOptions, recordsOf } from "../records.js";
import { ParseTask, type TextOptions } from "./task.js";
import { decode } from "./text-chunks.js";

export type ParseTextOptions = TextOptions & LibraryOptions;

/** Raw text to CoNLL-U, as `tripla parse` writes it. */
export type ParseText = (text: string, options?: ParseTextOptions) => string;

export function parseWith(models: Models, text: string, options: ParseTextOptions = {}): string {
  return recordsOf(new ParseTask(models, options), text, options, (output) => [decode(output)]).join("");
}

/** A parser that uses the bytes of a model file. It needs no file system, so it also runs in a browser. */
export function createParser(model: Uint8Array | ArrayBuffer): ParseText {
  const models = Models.chosen(new Uint8Array(model));
  return (text, options) => parseWith(models, text, options);
}
