export const CUTS = [
  "whole",
  "shorter",
  "shortest",
  "adjectives",
  "inner",
  "infinitive",
  "longer",
  "chained",

  "subject",
  "appositive",
] as const;
export type Cut = (typeof CUTS)[number];

/** The keys that choose among words. A user's rule file is checked against these. */
export const CHOICES = {
  tuples: ["triples", "clauses"],
  preposition: ["argument", "relation"],
  modifiers: ["needed", "identifying", "restrictive"],

  adverbs: ["needed", "inner", "all"],
  adverbialClauses: ["none", "infinitive", "all"],
  genitiveCuts: ["shorter", "all"],
  controlledClauses: ["participle", "gerund", "all"],
  titles: ["none", "name-first", "as-written"],
} as const;
type Chosen = { readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };

/** A file of `patterns/profiles/`: choices over the one extractor. `standard.yaml` explains each. */
export interface Profile extends Chosen {
  readonly description: string;
  readonly splitConjuncts: boolean;
  readonly cuts: readonly Cut[];
  readonly nominalArguments: boolean;
  readonly possessives: boolean;
  readonly restrictions: boolean;
  readonly lifeDates: boolean;
  readonly neededComplements: boolean;
  readonly doubtfulClauses: boolean;
  readonly maxTriples: number;
}
