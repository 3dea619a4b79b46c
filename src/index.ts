export { InputError, type Problem } from "./base/problem.js";
export type { Entity, EntityRelation } from "./entities/entities.js";
export type { EntityOptions } from "./entities/options.js";
export type { ArgumentEntities, ArgumentEntity } from "./openie/entities/argument.js";
export type { Status, Structure } from "./openie/triple/triple.js";
export { loadRules } from "./openie/user-rules/load.js";
export type { Rules } from "./openie/user-rules/rules.js";
export type { ChunkModel } from "./phrases/model.js";
export type { ChunkOptions, ChunkTrainingOptions } from "./phrases/options.js";
export {
  createEntityFinder,
  type EntityModels,
  type FindEntities,
  type FoundEntity,
} from "./pipeline/entities/library.js";
export { extract, extractStream, type Options, type Slots, type Triple } from "./pipeline/extract/library.js";
export type { ExtractOptions, ProfileName } from "./pipeline/extract/options.js";
export { createParser, type ParseText, type ParseTextOptions } from "./pipeline/parse/library.js";
export { chunks, chunksStream, loadChunkModel, type NounPhrase, trainChunks } from "./pipeline/phrases/library.js";
export { type Match, matchTriples, type ScoreOptions, type ScoreResult, score, type Triples } from "./score/library.js";
export type { SchemeData } from "./syntax/tree/scheme.js";
