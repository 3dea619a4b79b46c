import { Pos, Role } from "../../language/categories.js";
import { balance } from "../../openie/clause/phrase.js";
import { plainText, type Written } from "../../openie/slot.js";
import type { Labeller } from "../../phrases/labeller.js";

/** What a term starts after. */
const SPECIFIERS = Role.Determiner | Role.Number | Role.Possessor | Role.Preposition;

/** Adds each phrase as an index term: "os dois novos hospitais" is one more of "novos hospitais". */
export function addTerms(terms: unknown[], written: Written, labeller: Labeller): void {
  const { tree } = written;
  for (let phrase = 0; phrase < labeller.count; phrase++) {
    const head = labeller.head(phrase);
    let first = labeller.first(phrase);
    for (let word = first; word < head; word++) {
      const isSpecifier = tree.plays(word, SPECIFIERS) || tree.isA(word, Pos.Determiner);
      if (isSpecifier && tree.head(word) === head) first = Math.min(tree.end(word) + 1, head);
    }
    if (tree.isA(head, Pos.Symbol)) continue;
    terms.push(plainText(written, balance(tree.marks, [first, labeller.last(phrase)])));
  }
}

/** The most frequent terms, and of equals the first in the order of their characters. */
export function topTerms(counts: ReadonlyMap<string, number>, size: number): { term: string; count: number }[] {
  const least = Float64Array.from(counts.values()).sort()[counts.size - size] ?? 0;
  return [...counts]
    .filter(([, count]) => count >= least)
    .sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || (a < b ? -1 : 1))
    .slice(0, size)
    .map(([term, count]) => ({ term, count }));
}
