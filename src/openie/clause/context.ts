import type { EnhancedArcs } from "../../syntax/tree/enhanced.js";
import type { Punctuation } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Words } from "../../syntax/tree/words.js";
import type { Profile } from "../profile.js";
import type { Clause } from "./clause.js";
import type { Rule } from "./rule.js";

/** What every rule may consult: the sentence at hand, and the user's choices. */
export interface Context {
  readonly tree: Tree;
  readonly words: Words;
  readonly marks: Punctuation;
  readonly enhanced: EnhancedArcs;
  readonly profile: Profile;
  readonly implicitSubjects: boolean;
  /** Whether a verb with only a subject gives a fact, with an empty arg2. */
  readonly intransitives: boolean;
}

/** A rule that changes a clause where it fits, and says whether it did. */
export interface ClauseRule {
  readonly rule: Rule;
  readonly apply: (context: Context, clause: Clause) => boolean;
}

/** Applies each rule in turn, and notes those that fit. */
export function applyAll(rules: readonly ClauseRule[], context: Context, clause: Clause): void {
  for (const { rule, apply } of rules) if (apply(context, clause)) clause.rules.push(rule);
}
