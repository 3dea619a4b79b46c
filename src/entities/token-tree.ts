import { withNames } from "../syntax/find-names.js";
import type { TreeSentence, WordRange } from "../syntax/parsed.js";
import type { FoundName } from "../syntax/parser/names.js";
import type { TextParser } from "../syntax/parser/text-parser.js";
import { headOf } from "../syntax/word-ranges.js";
import { firstWhere, type TokenDocument } from "./excerpt.js";
import type { Syntax } from "./finder.js";
import { type Mention, NAME_CATEGORIES, type Span } from "./mention.js";
import { tenseAt } from "./times/tense.js";
import type { Tense } from "./times/timeline.js";

/** A sentence's tree, with the way from its words to the tokens of its document. */
export interface TokenTree<Sentence extends TreeSentence = TreeSentence> {
  readonly sentence: Sentence;
  /** For each word, counted from 1, its tokens. "de" and "o" share "do"; "Rui_Costa" has two. */
  readonly tokensOf: readonly Span[];
}

/** The parser of a language, if there is one. */
export type ParserFor = (language: string) => TextParser | undefined;

export const wordsOfTokens = ({ tokensOf }: TokenTree, { start, end }: Span): WordRange => ({
  first: Math.max(
    1,
    firstWhere(tokensOf.length, (word) => tokensOf[word].end > start),
  ),
  last: firstWhere(tokensOf.length, (word) => word > 0 && tokensOf[word].start >= end) - 1,
});

export function tenseOfTokens(tree: TokenTree, tokens: Span): Tense | null {
  const words = wordsOfTokens(tree, tokens);
  return words.first > words.last ? null : tenseAt(tree.sentence.tree, headOf(tree.sentence.tree, words));
}

/** A parser's names as mentions. Of two that share a token, the first is kept. */
export function mentionsOfNames(names: readonly FoundName[], tokensOf: readonly Span[]): Mention[] {
  const mentions: Mention[] = [];
  for (const { first, last, class: named } of names) {
    const [start, end] = [tokensOf[first].start, tokensOf[last].end];
    if (start < end && start >= (mentions.at(-1)?.end ?? 0))
      mentions.push({ start, end, labels: [NAME_CATEGORIES[named]] });
  }
  return mentions;
}

/** What the trees of a part tell, one for each of its sentences. With `parserFor`, their names are found anew. */
export function syntaxOfTrees(part: TokenDocument, trees: readonly TokenTree[], parserFor?: ParserFor): Syntax {
  const treeOf = new Map(part.sentences.map((sentence, i) => [sentence, trees[i]]));
  return {
    names(sentences) {
      const own = sentences.flatMap((sentence) => treeOf.get(sentence) ?? []);
      const document = { ...part, sentences: own.map(({ sentence }) => sentence) };
      const named = parserFor ? withNames(document, parserFor) : document;
      return named.sentences.flatMap(({ names }, i) => mentionsOfNames(names, own[i].tokensOf));
    },
    tense(sentence, tokens) {
      const tree = treeOf.get(sentence);
      return tree === undefined ? null : tenseOfTokens(tree, tokens);
    },
    tags: () => part.tags,
  };
}
