export type { Entity, EntityRelation } from "./entity/entities.js";
export { createEntityFinder, type EntityModels, type FindEntities, type FoundEntity } from "./entity/library.js";
export type { EntityOptions } from "./entity/options.js";
export { extract, extractStream, type Options, type Slots, type Triple } from "./extract/library.js";
export type { ExtractOptions, ProfileName } from "./extract/options.js";
export { createParser, type ParseText, type ParseTextOptions } from "./parser/library.js";
export { type Match, matchTriples, type ScoreOptions, type ScoreResult, score, type Triples } from "./score/library.js";
export { InputError, type Problem } from "./task/problem.js";
export type { Status, Structure } from "./triple/triple.js";
