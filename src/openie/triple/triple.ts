import type { Clause } from "../clause/clause.js";
import type { Constituent } from "../clause/constituent.js";
import type { Phrase } from "../clause/phrase.js";
import type { Rule } from "../clause/rule.js";
import type { ArgumentEntities } from "../entities/argument.js";

/** In the order of the bits of `Stance`, after `asserted`. */
export const STATUSES = ["asserted", "question", "command", "denied", "conditional", "attributed", "modal"] as const;
export type Status = (typeof STATUSES)[number];

export const STRUCTURES = ["SVO", "SVC", "SVOC", "SVA", "SVAC", "SV"] as const;
export type Structure = (typeof STRUCTURES)[number];

/** The index in `STATUSES` of the strongest stance. */
export const statusOf = (stance: number): number => 32 - Math.clz32(stance & -stance);

/** A fact as ranges of words. Only writers make text of it. */
export interface Fact {
  readonly clause: Clause;
  readonly arg1: Phrase;
  readonly rel: Phrase;
  readonly arg2: Phrase;
  /** The further arguments of a clausal tuple. */
  readonly more: readonly Phrase[];
  /** What arg1 and arg2 were made from. */
  readonly subject: Constituent;
  readonly argument: Constituent;
  /** An index into `STRUCTURES`, and one into `STATUSES`. */
  readonly structure: number;
  readonly status: number;
  readonly source: Phrase | null;
  /** The rules that made this fact, beyond those of its clause. */
  readonly rules: readonly Rule[];
  confidence: number;
  /** With `--resolve`: the chance that its referents are right, by which `confidence` has been multiplied. */
  readonly certainty?: number;
  /** With `--entities`. */
  readonly entities?: ArgumentEntities;
}
