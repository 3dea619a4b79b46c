/** A file of `patterns/profiles/`: choices over the one extractor. `standard.yaml` explains each. */
export interface Profile {
  readonly description: string;
  readonly tuples: "triples" | "clauses";
  readonly preposition: "argument" | "relation";
  readonly modifiers: "needed" | "restrictive";
  readonly adverbs: "needed" | "inner" | "all";
  readonly clauseObjects: boolean;
  readonly adverbialClauses: "none" | "infinitive" | "all";
  readonly composition: "all" | "auxiliary";
  readonly splitConjuncts: boolean;
  readonly cuts: "none" | "shortest" | "all";
  readonly controlledClauses: boolean;
  readonly titles: boolean;
  readonly possessives: boolean;
  readonly relationalNouns: boolean;
  readonly maxTriples: number;
}
