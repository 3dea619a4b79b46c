import type { Span } from "../../entities/mention.js";
import type { Tokenised } from "../../entities/passage.js";
import { MAX_TOKENS } from "../../input/text/sentences.js";
import { writeSentence } from "../../output/conllu.js";
import type { ParsedSentence, TextParser } from "../../syntax/parser/text-parser.js";

/** What the built-in parser makes of tokens that came with no parse. */
export interface Parse {
  /** For each token, the part of speech of its first word. */
  readonly tags: string[];
  /** The tokens of each parsed sentence. */
  readonly sentences: readonly Span[];
  readonly conllu: () => string;
}

function tagsOf({ tokens, splits, words }: ParsedSentence): string[] {
  let word = 0;
  return tokens.map((_, i) => {
    const { upos } = words[word];
    word += splits[i]?.length ?? 1;
    return upos;
  });
}

export type Syntax = (tokens: Tokenised) => Parse;

export function createSyntax(parser: TextParser): Syntax {
  return ({ text, starts, ends, sentences: whole }) => {
    const sentences: Span[] = [];
    for (const { start, end } of whole) {
      for (let at = start; at < end; at += MAX_TOKENS)
        sentences.push({ start: at, end: Math.min(end, at + MAX_TOKENS) });
    }
    const tokenised = sentences.map(({ start: first, end: last }) => ({
      tokens: starts
        .slice(first, last)
        .map((start, i) => ({ form: text.slice(start, ends[first + i]), start, end: ends[first + i] })),
      overlong: false,
    }));
    const parsed = parser.parse(text, tokenised, false).flat();
    const written = (sentence: ParsedSentence, i: number): string =>
      writeSentence(text, sentence, {
        id: String(i + 1),
        offset: 0,
        from: starts[sentences[i].start],
        to: ends[sentences[i].end - 1],
      });
    return { tags: parsed.flatMap(tagsOf), sentences, conllu: () => parsed.map(written).join("") };
  };
}
