// The library's ways to make and to load the user's own models.

import { InputError } from "../../base/problem.js";
import { readGazetteer } from "../../entities/gazetteer/file.js";
import { readNameList } from "../../entities/gazetteer/list.js";
import { Tagger } from "../../entities/neural/tagger.js";
import type { ChunkTrainingOptions } from "../../phrases/options.js";
import { readExamples } from "../../phrases/training/read.js";
import { train, trainingSettings } from "../../phrases/training/train.js";
import { readParserModel } from "../../syntax/parser/model.js";
import { type Model, type ModelKind, readModel } from "../model.js";
import { emptyStore } from "../models.js";
import { report } from "./calls.js";
import { createFunctions } from "./functions.js";
import type { FoundEntity, LibraryOptions, OptionsOf } from "./types.js";

type Bytes = Uint8Array | ArrayBuffer;

/**
 * Reads a model of any kind from the bytes or the text of its file, for the `model` option. A fault throws an `InputError`
 * that names `file`.
 */
export async function loadModel(source: Bytes | string, { file }: { file?: string } = {}): Promise<Model> {
  if (typeof source === "string" || source instanceof Uint8Array) return readModel(source, file);
  if (source instanceof ArrayBuffer) return readModel(new Uint8Array(source), file);
  throw new InputError("A model is loaded from the bytes or the text of its file.");
}

/** As `loadModel`, for a model of noun phrases. */
export const loadChunkModel = (text: string, { file }: { file?: string } = {}): Promise<Model> =>
  readModel(text, file, ["chunks"]);

/** Learns from parses with `NPL=` labels. Returns the text of a model, to be stored or given to `loadModel`. */
export function trainChunks(conllu: string, options: ChunkTrainingOptions & LibraryOptions = {}): string {
  const settings = trainingSettings(options);
  return train(
    readExamples(conllu, options.file, (problem) => report(problem, options)),
    settings,
  );
}

const modelOf = (kind: ModelKind, contents: unknown): Model => ({ kind, file: undefined, contents });

export type ParseText = (text: string, options?: OptionsOf<"parse">) => string;

/** `parse`, with the model that these bytes hold. */
export function createParser(bytes: Bytes): ParseText {
  const model = modelOf("parser", readParserModel(new Uint8Array(bytes)));
  const { parse } = createFunctions(emptyStore());
  return (text, options) => parse(text, { ...options, model });
}

/** The bytes of model files. */
export interface EntityModels {
  readonly gazetteer: Bytes;
  /** The neural tagger. Without it, the rules engine is used. */
  readonly model?: Bytes;
  /** A parser, which lets relations draw on the clauses of text that has no parse. */
  readonly parser?: Bytes;
  /** Your own names, as the text of a `--gazetteer` file. */
  readonly names?: string;
}

export type FindEntities = (input: string, options?: OptionsOf<"entities">) => FoundEntity[];

/** `entities`, with the models that these bytes hold. */
export function createEntityFinder({ gazetteer, model, parser, names }: EntityModels): FindEntities {
  const models = [modelOf("gazetteer", readGazetteer(new Uint8Array(gazetteer)))];
  if (model) models.push(modelOf("entities", new Tagger(new Uint8Array(model))));
  if (parser) models.push(modelOf("parser", readParserModel(new Uint8Array(parser))));
  if (names !== undefined) models.push(modelOf("names", readNameList(names)));
  const { entities } = createFunctions(emptyStore());
  return (input, options) =>
    entities(input, { lang: parser ? undefined : "pt", ...options, model: models, engine: model ? "neural" : "rules" });
}
