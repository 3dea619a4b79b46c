import type { Clues } from "./clues.js";
import type { LabelName } from "./labels.js";

export const MODEL_VERSION = 1;

/** A tree asks a word this many questions at most, so its leaves are the bits of half an int. */
export const MAX_DEPTH = 4;
export const MAX_LEAVES: number = 2 ** MAX_DEPTH;

/** For each clue named, the value that it must have, or a list of those that it may have. */
export type Conditions = Readonly<Record<string, string | readonly string[] | undefined>>;

export interface Correction {
  readonly from: LabelName;
  readonly to: LabelName;
  readonly if: Conditions;
}

/** What transformation-based learning gives, as `patterns/chunks.yaml` has it. */
export interface RuleModel {
  readonly version: typeof MODEL_VERSION;
  readonly engine: "tbl";
  readonly credit?: string;
  /** The first guess: the values of one clue that start as B and as I. All others start as O. */
  readonly start: { readonly by: string; readonly B: readonly string[]; readonly I: readonly string[] };
  readonly rules: readonly Correction[];
}

/**
 * A tree's nodes, each followed by its whole "yes" branch and then its "no" branch. A question is the name of a clue and
 * the values that answer yes, separated by spaces. A leaf is what it adds to the scores of B, I and O, in thousandths.
 */
export type TreeNodes = readonly (string | readonly number[])[];

/** What boosting gives, as `models/chunks-trees.json` has it. */
export interface TreeModel {
  readonly version: typeof MODEL_VERSION;
  readonly engine: "trees";
  readonly credit?: string;
  readonly trees: readonly TreeNodes[];
}

/** Plain data, which can be stored or sent to a worker. */
export type ChunkModel = RuleModel | TreeModel;

/** Writes a `Label` for each word of a sentence. */
export type Engine = (clues: Clues, labels: Uint8Array) => void;
