import type { ConfidenceModel } from "../../openie/confidence/model.js";
import type { Status } from "../../openie/triple/triple.js";
import type { Rules } from "../../openie/user-rules/rules.js";
import type { SchemeData } from "../../syntax/tree/scheme.js";

export const FORMAT_NAMES = ["tsv", "jsonl", "csv", "text", "carb", "linguakit", "nt", "ttl"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const PROFILE_NAMES = ["standard", "relational", "exhaustive", "clausal", "minimal"] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** The library and the command share these, and their defaults. */
export interface ExtractOptions {
  /** `pt`, `en`, `es` or `gl`. By default it is found from each sentence's words. */
  readonly lang?: string;
  /** The convention for cutting a clause into slots. By default, `standard`. */
  readonly profile?: ProfileName;
  /** The name of a built-in label scheme, or your own. By default it is found from the labels. */
  readonly scheme?: string | SchemeData;
  /** Keep only triples with one of these statuses. By default, all. */
  readonly status?: readonly Status[];
  /** Keep only triples with at least this confidence, from 0 to 1. */
  readonly minConfidence?: number;
  /** A model from `tripla train confidence`, as `JSON.parse` reads it, in place of the built-in one. */
  readonly confidence?: ConfidenceModel;
  /** Give a verb whose subject is dropped the pronoun of its person and number, flagged as `implicit`. */
  readonly implicitSubjects?: boolean;
  /** Add the lemmas and the head word of each slot. */
  readonly lemmas?: boolean;
  /** Add the `core` noun phrase of each argument. */
  readonly core?: boolean;
  /** A user's own patterns, word lists, languages and profile choices, from `loadRules`. */
  readonly rules?: Rules;
  /** Name the rules behind each triple. */
  readonly explain?: boolean;
}

export interface ExtractTaskOptions extends ExtractOptions {
  readonly format?: FormatName;
  /** What the IRIs of `nt` and `ttl` start with. */
  readonly baseIri?: string;
  /** False leaves out the header row. */
  readonly header?: boolean;
  /** The rule file as plain data, which each thread loads for itself. */
  readonly ruleFile?: { readonly file: string; readonly text: string };
}
