import type { Span } from "../../entities/mention.js";
import type { StatedTriple } from "../../entities/relations/relations.js";
import type { TokenTree } from "../../entities/token-tree.js";
import { type Phrase, wordsOf } from "../clause/phrase.js";
import type { Findings } from "../findings.js";
import { STATUSES } from "../triple/triple.js";

/** What a sentence asserts, in clauses and appositions alike, as tokens. */
export function statedTriples({ sentence: { facts }, tokensOf }: TokenTree<Findings>): StatedTriple[] {
  const tokens = (phrase: Phrase): Span[] =>
    wordsOf(phrase)
      .map((word) => tokensOf[word])
      .filter(({ start, end }) => start < end);
  const extent = (spans: readonly Span[]): Span => ({
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  });
  return facts.flatMap(({ arg1, rel, arg2, clause, status }) => {
    if (STATUSES[status] !== "asserted" || clause.negated) return [];
    const [subject, object] = [extent(tokens(arg1)), extent(tokens(arg2))];
    const relation = tokens(rel).map(({ start }) => start);
    return subject.start < subject.end && object.start < object.end ? { subject, relation, object } : [];
  });
}
