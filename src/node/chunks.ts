import type { ChunkTaskOptions } from "../phrases/options.js";
import { chunkTask } from "../pipeline/phrases/task.js";
import type { Task } from "../pipeline/task.js";
import { readUserText } from "./files/user-text.js";
import type { ParseOptions } from "./parser-models.js";

export interface ChunkCommandOptions extends Omit<ChunkTaskOptions, "model"> {
  /** The path of a model made by `tripla train chunks`. */
  readonly chunkModel?: string;
  /** How to parse the input, if it is raw text. */
  readonly text?: ParseOptions;
}

export async function createChunkTask({ chunkModel: path, text, ...options }: ChunkCommandOptions): Promise<Task> {
  const model =
    path === undefined
      ? path
      : (await import("../phrases/read-model.js")).readChunkModel(await readUserText(path), path);
  const task = { ...chunkTask({ ...options, model }), dependencies: path === undefined ? [] : [path] };
  return text === undefined ? task : (await import("./parser-models.js")).readingText(task, text);
}
