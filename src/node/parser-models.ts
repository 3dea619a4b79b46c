import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { overText } from "../pipeline/parse/over-text.js";
import { ParseTask, type TextOptions } from "../pipeline/parse/task.js";
import type { Task } from "../pipeline/task.js";
import { readParserModel } from "../syntax/parser/model.js";
import { Models } from "../syntax/parser/models.js";
import { explained } from "./files/failure.js";

export interface ParseOptions extends TextOptions {
  /** The path of a model made by `tripla train parser`. By default, the shipped one for the text's language. */
  readonly model?: string;
}

export const shipped = (name: string): string => fileURLToPath(import.meta.resolve(`#models/${name}.safetensors`));

export function readModel(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw explained(error, path, "read");
  }
}

export const shippedModels = new Models(["pt", "en"], (language) => {
  const path = shipped(`parser-${language}`);
  return readParserModel(readModel(path), path);
});

export function createParseTask({ model, ...options }: ParseOptions): ParseTask {
  if (model === undefined) return new ParseTask(shippedModels, options);
  return new ParseTask(Models.chosen(readModel(model), model), options, [model]);
}

/** Makes a task that reads CoNLL-U read raw text. */
export const readingText = <Dialect extends object>(task: Task<Dialect>, options: ParseOptions): Task =>
  overText(createParseTask(options), task);
