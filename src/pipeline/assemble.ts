import { InputError } from "../base/problem.js";
import { extractTask } from "./extract/task.js";
import type { ModelKind } from "./model.js";
import { type Loading, use } from "./modules.js";
import type { CommandName } from "./options/schema.js";
import { modelsIn, type Setup } from "./setup.js";
import type { Task } from "./task.js";

export const loadParse = () => import("./parse/task.js");
export const loadEntities = () => import("./entities/task.js");
export const loadGraph = () => import("./graph/task.js");
export const loadPhrases = () => import("./phrases/task.js");

const NAMES: readonly ModelKind[] = ["entities", "gazetteer", "names"];

/** For each command, the kinds of model that it uses, and how its stages are put together. */
const COMMANDS: { [Name in CommandName]: { models: readonly ModelKind[]; task(setup: Setup<Name>): Loading<Task> } } = {
  extract: { models: ["parser", "confidence", ...NAMES], task: extractTask },
  graph: {
    models: ["parser", "confidence"],
    *task(setup) {
      return yield* (yield* use(loadGraph)).graphTask(setup);
    },
  },
  parse: {
    models: ["parser"],
    *task(setup) {
      return (yield* use(loadParse)).parseTask(setup);
    },
  },
  entities: {
    models: ["parser", ...NAMES],
    *task(setup) {
      return (yield* use(loadEntities)).entityTask(setup);
    },
  },
  chunks: {
    models: ["parser", "chunks"],
    *task(setup) {
      return yield* (yield* use(loadPhrases)).chunkTask(setup);
    },
  },
};

/** Makes a command's task. The command line, its workers, the library, the server and the page all come here. */
export function* assemble<Name extends CommandName>(command: Name, setup: Setup<Name>): Loading<Task> {
  const { models, task } = COMMANDS[command];
  const idle = modelsIn(setup.options).find(({ kind }) => !models.includes(kind));
  if (idle) throw new InputError(`This is a ${idle.kind} model, which ${command} does not use.`, { file: idle.file });
  return yield* task(setup);
}
