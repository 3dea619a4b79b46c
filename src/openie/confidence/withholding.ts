import { Mark } from "../../syntax/tree/punctuation.js";
import type { Findings } from "../findings.js";
import type { Fact } from "../triple/triple.js";

/** From raw text, a fact with less confidence than this is withheld. docs/confidence.md shows what others would give. */
export const LEAST_CONFIDENCE = 0.6;

const MAX_PLAIN_WORDS = 8;

/** "Marta nasceu em Faro.": a few words and one clause, with no mark but the stop. */
function isPlain({ tree, clauses }: Findings): boolean {
  const { marks, size, length } = tree;
  return size <= MAX_PLAIN_WORDS && size === length - 1 && marks.kind(length) === Mark.Plain && clauses.length === 1;
}

/**
 * The confidence that a fact needs where the user names none. The model knows nothing of a user's own patterns. A
 * referent has passed a threshold of its own, so its chance lowers this one as it lowers the confidence.
 */
export function leastConfidence(findings: Findings, { clause, certainty = 1 }: Fact): number {
  if (findings.doubts === undefined || isPlain(findings)) return 0;
  return clause.rules.some(({ index }) => index < 0) ? 0 : LEAST_CONFIDENCE * certainty;
}
