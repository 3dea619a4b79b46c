// What the package exports beside its functions, the same in Node and in a browser.
import type { OptionsOf } from "./types.js";

export { InputError, type Problem } from "../../base/problem.js";
export type { Entity, EntityRelation } from "../../entities/entities.js";
export type { Evidence, Graph, GraphEdge, GraphNode, NodeType, Qualifier } from "../../graph/graph.js";
export { slicer } from "../../input/slice.js";
export type { ArgumentEntities, ArgumentEntity } from "../../openie/entities/argument.js";
export type { ProfileName } from "../../openie/settings.js";
export type { Status, Structure } from "../../openie/triple/triple.js";
export { loadRules } from "../../openie/user-rules/load.js";
export type { Rules } from "../../openie/user-rules/rules.js";
export type { NounPhrase } from "../../output/phrases/objects.js";
export type { Slots, Triple } from "../../output/triples/record.js";
export type { ChunkTrainingOptions } from "../../phrases/options.js";
export {
  type Match,
  matchTriples,
  type ScoreOptions,
  type ScoreResult,
  score,
  type Triples,
} from "../../score/library.js";
export type { SchemeData } from "../../syntax/tree/scheme.js";
export type { Model, Model as ChunkModel } from "../model.js";
export {
  createEntityFinder,
  createParser,
  type EntityModels,
  type FindEntities,
  loadChunkModel,
  loadModel,
  type ParseText,
  trainChunks,
} from "./own-models.js";
export type { FoundEntity, Input, InputDocument } from "./types.js";

export type Options = OptionsOf<"extract">;
export type ExtractOptions = OptionsOf<"extract">;
export type GraphOptions = OptionsOf<"graph">;
export type ParseTextOptions = OptionsOf<"parse">;
export type EntityOptions = OptionsOf<"entities">;
export type ChunkOptions = OptionsOf<"chunks">;
