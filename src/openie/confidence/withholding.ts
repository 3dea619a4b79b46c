import { Mark } from "../../syntax/tree/punctuation.js";
import type { Findings } from "../findings.js";
import type { Fact } from "../triple/triple.js";

/** From raw text, a fact with less confidence than this is withheld. docs/confidence.md shows what others would give. */
export const LEAST_CONFIDENCE = 0.6;
/**
 * The same for a fact that holds a referent. Its confidence is lowered by the referent's own chance, which has already
 * passed a threshold. Asking 0.6 of the product lost a third of the right referents in Spanish, and few wrong ones.
 */
export const LEAST_WITH_REFERENT = 0.4;

const MAX_PLAIN_WORDS = 8;

/** "Marta nasceu em Faro.": a few words and one clause, with no mark but the stop. */
function isPlain({ tree, clauses }: Findings): boolean {
  const { marks, size, length } = tree;
  return size <= MAX_PLAIN_WORDS && size === length - 1 && marks.kind(length) === Mark.Plain && clauses.length === 1;
}

/** The confidence that a fact needs where the user names none. The model knows nothing of a user's own patterns. */
export function leastConfidence(findings: Findings, { clause }: Fact, hasReferent = false): number {
  if (findings.doubts === undefined || isPlain(findings)) return 0;
  if (clause.rules.some(({ index }) => index < 0)) return 0;
  return hasReferent ? LEAST_WITH_REFERENT : LEAST_CONFIDENCE;
}
