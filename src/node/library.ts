// The package's entry point under Node, where the shipped models are read from disk as they are needed.
import { createFunctions, type Functions } from "../pipeline/library/functions.js";
import { shippedModels } from "./models.js";

export * from "../pipeline/library/exports.js";

export const { extract, extractStream, graph, parse, entities, entitiesStream, chunks, chunksStream }: Functions =
  createFunctions(shippedModels());
