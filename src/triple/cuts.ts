import type { Constituent } from "../clause/constituent.js";
import type { Phrase } from "../clause/phrase.js";
import type { Rule } from "../clause/rule.js";
import type { Draft } from "./draft.js";

export function addCuts(
  draft: Draft,
  subject: Constituent,
  relation: Phrase,
  argument: Constituent,
  rules: readonly Rule[],
): boolean {
  return draft.add(subject, relation, argument, rules);
}
