// The title of a work is made of common words, so a parser finds it only in part, or not at all.

import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos } from "../../language/categories.js";
import { Lemma } from "../../language/word-lists.js";
import { textOf } from "../../openie/slot.js";
import type { Name, TreeSentence } from "../../syntax/parsed.js";
import { Mark, QUOTES } from "../../syntax/tree/punctuation.js";

const LONGEST_TITLE = 9;
/** The words that stay in lower case in a title whose other words have capitals. */
const MINOR = Pos.Preposition | Pos.Determiner | Pos.Coordinator | Pos.Particle | Pos.Subordinator | Pos.Auxiliary;

export const hasCapital = (sentence: TreeSentence, word: Word): boolean =>
  /^[\p{Lu}\d]/u.test(textOf(sentence, [word, word]));

/** The words between two quotation marks, if they are a title: *"Two Doors Down"*, o romance *«Terra fria»*. */
function quotedTitle(sentence: TreeSentence, open: Word): Name | null {
  const { tree } = sentence;
  const { marks, words } = tree;
  const close = marks.kind(open) & QUOTES ? marks.partner(open) : NONE;
  const first = open + 1;
  let last = close - 1;
  if (last < first || last - first >= LONGEST_TITLE || marks.kind(first) !== 0) return null;
  while (marks.kind(last) !== 0) last--;
  const isInside = open > 1 || close < tree.length - 1;
  if (!hasCapital(sentence, first) || !isInside) return null;
  let isStyled = hasCapital(sentence, last) && (last > first || open > 1);
  for (let word = first; word < last; word++) isStyled &&= hasCapital(sentence, word) || tree.isA(word, MINOR);
  return isStyled || words.means(open - 1, Lemma.kind) ? { first, last, class: "other" } : null;
}

/** The words before a year in brackets, where they are more than the name of a work: "*The Queen of* Spades (1949)". */
function titleBefore(sentence: TreeSentence, open: Word): Name | null {
  const { tree, names } = sentence;
  const { marks } = tree;
  if (marks.kind(open) !== Mark.OpenBracket || marks.partner(open) !== open + 2) return null;
  const last = open - 1;
  const found = names.find((name) => name.last === last)?.class ?? "other";
  if (found !== "other" || !/^\d{4}$/.test(textOf(sentence, [open + 1, open + 1]))) return null;
  let first = NONE;
  for (let word = last; word > 0 && last - word < LONGEST_TITLE && marks.kind(word) === 0; word--) {
    const isPerson = names.some((name) => name.last === word && name.class === "person");
    if (isPerson || tree.isA(word, Pos.Particle)) break;
    if (hasCapital(sentence, word)) first = word === 1 && !tree.isA(word, Pos.Name) ? first : word;
    else if (word === last || !tree.isA(word, MINOR) || tree.isA(word, Pos.Auxiliary)) break;
  }
  return first === NONE ? null : { first, last, class: "other" };
}

/** The title that ends before a mark, or that the mark opens. */
export const titleAt = (sentence: TreeSentence, mark: Word): Name | null =>
  quotedTitle(sentence, mark) ?? titleBefore(sentence, mark);
