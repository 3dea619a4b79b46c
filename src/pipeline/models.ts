import { InputError } from "../base/problem.js";
import type { Gazetteer } from "../entities/gazetteer/gazetteer.js";
import type { ListedName } from "../entities/gazetteer/list.js";
import type { Tagger } from "../entities/neural/tagger.js";
import type { ConfidenceModel } from "../openie/confidence/model.js";
import type { ChunkModel } from "../phrases/model.js";
import type { ParserModel } from "../syntax/parser/model.js";
import type { Model, ModelKind } from "./model.js";

/** What each kind of model is, once read. */
interface Contents extends Record<ModelKind, unknown> {
  parser: ParserModel;
  entities: Tagger;
  gazetteer: Gazetteer;
  names: readonly ListedName[];
  chunks: ChunkModel;
  confidence: ConfidenceModel;
}

/** The contents of the user's models of one kind, in the order given. */
export const modelsOf = <Kind extends ModelKind>(models: readonly Model[], kind: Kind): Contents[Kind][] =>
  models.filter((model) => model.kind === kind).map(({ contents }) => contents as Contents[Kind]);

export interface ModelBytes {
  readonly bytes: Uint8Array;
  readonly file: string;
}

/** The models that come with the package, and all that is costly to make from a model. Each thread has one store. */
export class ModelStore {
  /** Reads a file of `models/`, by its name without the ending. */
  readonly read: (name: string) => ModelBytes;
  /** False in a browser, where `read` can only say how to give the model. */
  readonly hasFiles: boolean;
  private readonly named = new Map<string, unknown>();
  private readonly owned = new WeakMap<object, unknown>();

  constructor(read: (name: string) => ModelBytes, hasFiles = true) {
    this.read = read;
    this.hasFiles = hasFiles;
  }

  /** Makes a thing the first time that it is asked for. `key` is its name, or the user's model that it comes from. */
  once<Made>(key: string | object, make: () => Made): Made {
    const made = (typeof key === "string" ? this.named : this.owned) as Map<unknown, Made>;
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Made;
  }
}

/** For a browser, which has no files. */
export const emptyStore = (): ModelStore =>
  new ModelStore((name) => {
    throw new InputError(
      `Outside Node, the shipped models are not read by themselves. Fetch tripla/models/${name}.safetensors, and pass it as { model: await loadModel(bytes) }.`,
    );
  }, false);
