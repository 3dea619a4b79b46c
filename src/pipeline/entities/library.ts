import { InputError } from "../../base/problem.js";
import type { Entity } from "../../entities/entities.js";
import { readGazetteer } from "../../entities/gazetteer/file.js";
import { readNameList } from "../../entities/gazetteer/list.js";
import { OwnNames } from "../../entities/gazetteer/own-names.js";
import { Tagger } from "../../entities/neural/tagger.js";
import type { EntityOptions } from "../../entities/options.js";
import { Recogniser } from "../../entities/recogniser.js";
import { readParserModel } from "../../syntax/parser/model.js";
import { type LibraryOptions, recordsOf } from "../records.js";
import { createSyntax } from "./syntax.js";
import { type Engine, EntityTask } from "./task.js";

/** The bytes of model files. */
export interface EntityModels {
  readonly gazetteer: Uint8Array | ArrayBuffer;
  /** The neural tagger. Without it, the rules engine is used. */
  readonly model?: Uint8Array | ArrayBuffer;
  /** A parser, which lets relations draw on the clauses of text that has no parse. */
  readonly parser?: Uint8Array | ArrayBuffer;
  /** Your own names, as the text of a `--gazetteer` file. */
  readonly names?: string;
}

/** An entity, as a line of `tripla entities` has it. */
export interface FoundEntity extends Entity {
  readonly file: string;
  readonly doc_id: string | null;
  /** For parses and BIO files: the sentence that `start` and `end` index. */
  readonly sent_id?: string;
  readonly sentence?: string;
}

export type FindEntities = (input: string, options?: EntityOptions & LibraryOptions) => FoundEntity[];

export const findWith =
  (engine: Engine): FindEntities =>
  (input, options = {}) =>
    recordsOf(new EntityTask(engine, options), input, options);

/** Finds the entities of text, parses, BIO or HAREM XML. It needs no file system, so it also runs in a browser. */
export function createEntityFinder({ gazetteer, model, parser, names }: EntityModels): FindEntities {
  const recogniser = new Recogniser({
    gazetteer: readGazetteer(new Uint8Array(gazetteer)),
    tagger: model && new Tagger(new Uint8Array(model)),
    ownNames: names === undefined ? undefined : new OwnNames(readNameList(names)),
  });
  if (recogniser.needsTags && parser === undefined) {
    throw new InputError("This model was trained with parts of speech, so it needs a parser.");
  }
  const syntax = parser && createSyntax(readParserModel(new Uint8Array(parser)));
  return findWith({ recogniser, syntax: syntax && (() => syntax) });
}
