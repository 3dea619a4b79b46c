import { hashText, Lexicon } from "../../nn/lexicon.js";
import { type Arrays, type Format, ModelFile, writeModel } from "../../nn/model-file.js";
import { NO_ID } from "../../nn/operations.js";
import { vectorRow } from "../../nn/word-vectors.js";
import { featureHashes } from "./features.js";
import { type LemmaRule, Lemmatiser } from "./lemmas.js";

/** Version 2 has 4 bits for each number of the feature table, where version 1 has 8. */
const FORMAT: Format = { kind: "parser", version: 2, oldest: 1 };

export interface Sizes {
  /** The rows of the feature table. The first ones stand for the treebanks, and row 0 for the one that is imitated. */
  readonly features: number;
  readonly vectorRows: number;
  readonly vectorColumns: number;
  readonly word: number;
  readonly lstm: number;
  readonly layers: number;
  readonly tag: number;
  readonly arc: number;
  readonly label: number;
  /** Absent from a model that was not taught names. */
  readonly names?: number;
  readonly dropout: number;
}

export interface Settings {
  readonly language: string;
  readonly sizes: Sizes;
  readonly upos: readonly string[];
  /** Each an index into `upos`, and a FEATS value. Every UPOS has at least one. */
  readonly tags: readonly (readonly [number, string])[];
  /** The first is `root`. */
  readonly labels: readonly string[];
  readonly lemmaRules: readonly LemmaRule[];
  /** The treebank's multiword tokens, for a language whose token rules list none. */
  readonly contractions: Readonly<Record<string, string>>;
}

/** All of a model but its weights. */
export interface Vocabulary {
  readonly settings: Settings;
  readonly features: Lexicon;
  readonly vectors: Lexicon;
  readonly lemmatiser: Lemmatiser;
}

/** What the network reads of a word in `plainSpelling`: the rows of its features, and that of its pretrained vector. */
export function lookUp({ features, vectors, settings }: Vocabulary, form: string): { ids: number[]; vector: number } {
  const ids = featureHashes(form).map((hash) => features.get(hash));
  return { ids, vector: settings.sizes.vectorRows > 0 ? vectorRow(vectors, form) : NO_ID };
}

/** Whether a word in lower case came often enough in training to have features of its own. */
export const knowsWord = ({ features }: Vocabulary, word: string): boolean => features.get(hashText(word)) !== NO_ID;

export function writeParserModel({ settings, features, vectors, lemmatiser }: Vocabulary, weights: Arrays): Uint8Array {
  const lexicons = Object.entries({ features, vectors, lemmas: lemmatiser.endings });
  const arrays = lexicons.map(([name, { slots }]) => [`lexicon.${name}`, { shape: [slots.length], data: slots }]);
  return writeModel(FORMAT, settings, { ...weights, ...Object.fromEntries(arrays) });
}

export interface ParserModel extends Vocabulary {
  readonly file: ModelFile<Settings>;
}

/** Throws an `InputError` that names `path` if the bytes are not a whole parser model. */
export function readParserModel(bytes: Uint8Array, path?: string): ParserModel {
  const file = new ModelFile<Settings>(bytes, FORMAT, path);
  const lexicon = (name: string) => new Lexicon(file.array(`lexicon.${name}`, Int32Array));
  const { settings } = file;
  const lemmatiser = new Lemmatiser(settings.lemmaRules, lexicon("lemmas"));
  return { file, settings, features: lexicon("features"), vectors: lexicon("vectors"), lemmatiser };
}
