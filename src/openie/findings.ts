import type { Sentence } from "../input/conll/sentence.js";
import type { TreeSentence } from "../syntax/parsed.js";
import type { Clause } from "./clause/clause.js";
import type { Context } from "./clause/context.js";
import type { Fact } from "./triple/triple.js";

/** A sentence with its clauses and facts. */
export interface Findings extends Context, TreeSentence {
  readonly sentence: Sentence;
  readonly clauses: readonly Clause[];
  readonly facts: readonly Fact[];
  /** The facts that were left out for their low confidence. */
  readonly withheld: readonly Fact[];
}
