export const CUTS = [
  "whole",
  "shorter",
  "shortest",
  "adjectives",
  "inner",
  "infinitive",
  "longer",
  "chained",
  "bare",
  "subject",
  "appositive",
] as const;
export type Cut = (typeof CUTS)[number];

/** A file of `patterns/profiles/`: choices over the one extractor. `standard.yaml` explains each. */
export interface Profile {
  readonly description: string;
  readonly tuples: "triples" | "clauses";
  readonly preposition: "argument" | "relation";
  readonly modifiers: "needed" | "restrictive";
  readonly adverbs: "needed" | "inner" | "all";

  readonly adverbialClauses: "none" | "infinitive" | "all";
  readonly composition: "all" | "auxiliary";
  readonly splitConjuncts: boolean;
  readonly cuts: readonly Cut[];
  readonly genitiveCuts: "none" | "shorter" | "all";
  readonly nominalArguments: boolean;
  readonly controlledClauses: "none" | "gerund" | "all";
  readonly titles: "none" | "name-first" | "as-written";
  readonly subjectAsAntecedent: boolean;
  readonly possessives: boolean;

  readonly maxTriples: number;
}
