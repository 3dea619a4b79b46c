import { EMPTY_HASH, hashOf } from "../base/hash.js";
import type { Range } from "../base/range.js";
import type { DocumentHeader } from "../input/document.js";
import type { Span } from "./mention.js";
import type { WordForm } from "./word.js";

/** The language of the rules, the gazetteer and the shipped tagger. */
export const PORTUGUESE = "pt";

/** A text cut into tokens as written: a contraction is one token. */
export interface Tokenised {
  readonly text: string;
  /** For each token, its UTF-16 offsets in `text`. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  readonly sentences: readonly Span[];
  /** For each token, its universal part of speech, where known. */
  readonly tags?: readonly string[];
}

export interface TokenSentence extends Span {
  readonly language: string;
  /** Set where the input was a list of sentences. */
  readonly id?: string;
  /** Whether it ends only because it is too long, so that the next goes on with it. */
  readonly unfinished?: boolean;
}

/** A document of any input format, or a part of a long one. */
export interface TokenDocument extends Tokenised, DocumentHeader {
  readonly sentences: readonly TokenSentence[];
  /** The `<P>` elements of a HAREM document, as offsets in its text. */
  readonly paragraphs?: readonly Range[];
  /** The position of some tokens, in code points: in the source or, if their sentence has an id, in that sentence. */
  locate(tokens: Span): Range;
}

/** Tokens with all that is known of their forms. */
export interface Excerpt extends Tokenised {
  readonly words: readonly WordForm[];
}

/** Some tokens as written, with one space for each line break and the white space around it. */
export const textOf = ({ text, starts, ends }: Tokenised, { start, end }: Span): string =>
  text.slice(starts[start], ends[end - 1]).replace(/\s+/g, (space) => (/[\r\n\f]/.test(space) ? " " : space));

/** The gazetteer key of some tokens. */
export function keyOf(words: readonly WordForm[], start: number, end: number): number {
  let key = EMPTY_HASH;
  for (let i = start; i < end; i++) key = hashOf(words[i].folded, key);
  return key;
}

/** The first position in `0..length` at which `reached` holds, given that it holds from there on. */
export function firstWhere(length: number, reached: (i: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The tokens that overlap a range of the text. */
export function tokensAt({ starts, ends }: Tokenised, from: number, to: number): Span {
  return {
    start: firstWhere(ends.length, (i) => ends[i] > from),
    end: firstWhere(starts.length, (i) => starts[i] >= to),
  };
}

export const sentenceIndexAt = ({ sentences }: Tokenised, token: number): number =>
  firstWhere(sentences.length, (i) => sentences[i].end > token);

/** Those of some spans, in text order, that start within `outer`. */
export function within<T extends Span>(spans: readonly T[], outer: Span): T[] {
  const from = (token: number): number => firstWhere(spans.length, (i) => spans[i].start >= token);
  return spans.slice(from(outer.start), from(outer.end));
}
