import type { Counts } from "../../base/counts.js";
import type { Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { balance } from "../../openie/clause/phrase.js";
import { textOf, type Written } from "../../openie/slot.js";
import type { Labeller } from "../../phrases/labeller.js";

/** The prefix of a term among a run's counts. */
const TERM = "#term:";
/** What a term starts after. */
const SPECIFIERS = Role.Determiner | Role.Number | Role.Possessor | Role.Preposition;

/** A phrase as written, but with no capital that is only there since it opens the sentence. */
export function plainText(written: Written, phrase: readonly Word[]): string {
  const { tree } = written;
  const text = textOf(written, phrase).normalize();
  const opensSentence = tree.marks.rank(phrase[0]) === 1 && !tree.isA(phrase[0], Pos.Name);
  return opensSentence ? text.replace(/^\p{Lu}(?!\p{Lu})/u, (capital) => capital.toLowerCase()) : text;
}

/** Counts each phrase as an index term: "os dois novos hospitais" is one more of "novos hospitais". */
export function countTerms(counts: Counts, written: Written, labeller: Labeller): void {
  const { tree } = written;
  for (let phrase = 0; phrase < labeller.count; phrase++) {
    const head = labeller.head(phrase);
    let first = labeller.first(phrase);
    for (let word = first; word < head; word++) {
      const isSpecifier = tree.plays(word, SPECIFIERS) || tree.isA(word, Pos.Determiner);
      if (isSpecifier && tree.head(word) === head) first = Math.min(tree.end(word) + 1, head);
    }
    if (tree.isA(head, Pos.Symbol)) continue;
    const name = TERM + plainText(written, balance(tree.marks, [first, labeller.last(phrase)]));
    counts[name] = (counts[name] ?? 0) + 1;
  }
}

/** The most frequent terms, and of equals the first in the order of their characters. */
export function topTerms(counts: Counts, size: number): { term: string; count: number }[] {
  const names = Object.keys(counts).filter((name) => name.startsWith(TERM));
  const least = Float64Array.from(names, (name) => counts[name]).sort()[names.length - size] ?? 0;
  return names
    .filter((name) => counts[name] >= least)
    .sort((a, b) => counts[b] - counts[a] || (a < b ? -1 : 1))
    .slice(0, size)
    .map((name) => ({ term: name.slice(TERM.length), count: counts[name] }));
}
