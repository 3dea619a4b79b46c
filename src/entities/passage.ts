import { EMPTY_HASH, hashOf } from "../base/hash.js";
import type { Span } from "./mention.js";
import type { WordForm } from "./word.js";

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

/** A document, or as much of one as is analysed at a time. */
export interface Passage extends Tokenised {
  readonly words: readonly WordForm[];
}

export function passageOf(tokens: Tokenised, wordOf: (form: string) => WordForm): Passage {
  const { text, starts, ends, sentences, tags } = tokens;
  return { text, starts, ends, sentences, tags, words: starts.map((start, i) => wordOf(text.slice(start, ends[i]))) };
}

export const textOf = ({ text, starts, ends }: Tokenised, { start, end }: Span): string =>
  text.slice(starts[start], ends[end - 1]);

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
