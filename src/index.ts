// The package's entry point outside Node. It has no files, so it is given each model that it needs.
import { createFunctions, type Functions } from "./pipeline/library/functions.js";
import { emptyStore } from "./pipeline/models.js";

export * from "./pipeline/library/exports.js";

export const { extract, extractStream, graph, parse, entities, entitiesStream, chunks, chunksStream }: Functions =
  createFunctions(emptyStore());
