import type { Lexicon } from "../../language/lexicon.js";
import type { Clause } from "../clause/clause.js";
import type { Context } from "../clause/context.js";
import type { Profile } from "../profile.js";
import type { Fact } from "../triple/triple.js";

/** The extractor, as a user's patterns see it once the sentence's clauses are found. */
export interface Extraction extends Context {
  clauses: readonly Clause[];
  /** The facts of `clauses`. */
  findFacts(): Fact[];
  notice(code: string, message: string): void;
}

/** A user's rule file, checked and compiled by `loadRules`. */
export interface Rules {
  /** What is doubtful in the file but not wrong, each as `file:line: cause`. */
  readonly warnings: readonly string[];
  readonly file: string | undefined;
  readonly lexicon: Lexicon;
  readonly profile: Partial<Profile>;
  /** The facts of the sentence at hand, the patterns' included. */
  findFacts(extraction: Extraction): Fact[];
  /** Where a pattern states a confidence, sets it on the pattern's facts. */
  rate(facts: readonly Fact[]): void;
}
