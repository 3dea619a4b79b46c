import type { Word } from "../../input/conll/sentence.js";

/** Something that the extractor did or saw. `--explain` prints the id, and the confidence model weighs it. */
export interface Rule {
  readonly id: string;
  /** Its place in `RULES`. */
  readonly index: number;
}

const rules: Rule[] = [];

/** Every rule, in the order of declaration. `docs/rules.md` has an example of each. */
export const RULES: readonly Rule[] = rules;

export function rule(id: string): Rule {
  const declared = { id, index: rules.length };
  rules.push(declared);
  return declared;
}

export const NO_RULES: readonly Rule[] = [];

/** A subtree that a rule kept out of a slot. */
export interface Omission {
  readonly rule: Rule;
  readonly word: Word;
}

export const NO_OMISSIONS: readonly Omission[] = [];

/** More than any real slot has. */
const MAX_OMISSIONS = 16;

export function withOmission(omissions: readonly Omission[], rule: Rule, word: Word): readonly Omission[] {
  return omissions.length < MAX_OMISSIONS ? [...omissions, { rule, word }] : omissions;
}
