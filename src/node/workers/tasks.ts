import type { EntityTaskOptions } from "../../entities/options.js";
import type { ExtractTaskOptions } from "../../pipeline/extract/options.js";
import type { Task } from "../../pipeline/task.js";
import type { ChunkCommandOptions } from "../chunks.js";
import type { ExtractEntitiesOptions } from "../extract-entities.js";
import type { ParseOptions } from "../parser-models.js";

/**
 * How each thread makes its own copy of a task, from options that are plain data. A factory imports its code when
 * it is called, so that a command loads no other's.
 */
const factories = {
  extract: async (options: ExtractTaskOptions): Promise<Task> =>
    (await import("../../pipeline/extract/task.js")).createExtractTask(options),
  extractText: async (options: ExtractTaskOptions & ParseOptions): Promise<Task> =>
    (await import("../parser-models.js")).readingText(
      await (await import("../../pipeline/extract/task.js")).createExtractTask(options),
      options,
    ),
  extractEntities: async (options: ExtractEntitiesOptions): Promise<Task> =>
    (await import("../extract-entities.js")).createExtractEntitiesTask(options),
  entities: async (options: EntityTaskOptions): Promise<Task> =>
    (await import("../entity-models.js")).createEntityTask(options),
  chunks: async (options: ChunkCommandOptions): Promise<Task> =>
    (await import("../chunks.js")).createChunkTask(options),
  parse: async (options: ParseOptions): Promise<Task> => (await import("../parser-models.js")).createParseTask(options),
} satisfies Record<string, (options: never) => Promise<Task>>;

export type TaskName = keyof typeof factories;
export type TaskOptions<Name extends TaskName> = Parameters<(typeof factories)[Name]>[0];

/** All that a worker needs to make a task. */
export interface TaskSpec<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly options: TaskOptions<Name>;
}

export function createTask({ name, options }: TaskSpec): Promise<Task> {
  return (factories[name] as (options: unknown) => Promise<Task>)(options);
}
