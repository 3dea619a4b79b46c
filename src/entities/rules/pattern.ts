import type { WordForm } from "../word.js";

/** Where a match is tried: from token `start`, and before token `limit`. */
export interface Window {
  readonly words: readonly WordForm[];
  start: number;
  limit: number;
}

/**
 * A regular pattern over words. It takes the lengths matched so far, as a set of bits, and returns the lengths after
 * itself. All readings advance together, so nothing backtracks.
 */
export type Pattern = (window: Window, lengths: number) => number;

/** Lengths are bits of a small integer. */
export const LONGEST_MATCH = 29;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** One word that passes a test. */
export function word(test: (word: WordForm) => boolean): Pattern {
  return ({ words, start, limit }, lengths) => {
    let after = 0;
    for (let rest = lengths; rest !== 0; rest &= rest - 1) {
      const length = lowestBit(rest);
      if (start + length < limit && test(words[start + length])) after |= 2 << length;
    }
    return after;
  };
}

/** One of the entries of some lists, each of one word or several. */
export function listed(...lists: readonly (readonly string[])[]): Pattern {
  const byFirstWord = new Map<string, string[][]>();
  for (const phrase of lists.flat().map((entry) => entry.split(" "))) {
    byFirstWord.set(phrase[0], [...(byFirstWord.get(phrase[0]) ?? []), phrase]);
  }
  return ({ words, start, limit }, lengths) => {
    let after = 0;
    for (let rest = lengths; rest !== 0; rest &= rest - 1) {
      const at = start + lowestBit(rest);
      const phrases = at < limit ? byFirstWord.get(words[at].lower) : undefined;
      if (phrases === undefined) continue;
      for (const phrase of phrases) {
        let matched = 1;
        while (matched < phrase.length && at + matched < limit && words[at + matched].lower === phrase[matched])
          matched++;
        if (matched === phrase.length) after |= 1 << (at - start + matched);
      }
    }
    return after;
  };
}

export function sequence(...patterns: readonly Pattern[]): Pattern {
  return (window, lengths) => {
    let after = lengths;
    for (let i = 0; i < patterns.length && after !== 0; i++) after = patterns[i](window, after);
    return after;
  };
}

export function either(...patterns: readonly Pattern[]): Pattern {
  return (window, lengths) => {
    let after = 0;
    for (const pattern of patterns) after |= pattern(window, lengths);
    return after;
  };
}

export function optional(...patterns: readonly Pattern[]): Pattern {
  const whole = sequence(...patterns);
  return (window, lengths) => lengths | whole(window, lengths);
}

/** Matches no word, and only where `pattern` does not match next. */
export function notBefore(pattern: Pattern): Pattern {
  return (window, lengths) => {
    let after = 0;
    for (let rest = lengths; rest !== 0; rest &= rest - 1) {
      if (pattern(window, rest & -rest) === 0) after |= rest & -rest;
    }
    return after;
  };
}

/** The length of the longest match at the window's start; 0 if there is none. */
export const longestMatch = (pattern: Pattern, window: Window): number =>
  Math.max(0, 31 - Math.clz32(pattern(window, 1)));
