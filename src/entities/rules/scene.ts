import type { Excerpt } from "../excerpt.js";
import { type Gazetteer, Usage } from "../gazetteer/gazetteer.js";
import type { Span } from "../mention.js";
import { Part, Shape, type WordForm } from "../word.js";

/** What the rules know while they read one sentence. */
export interface Scene {
  readonly words: readonly WordForm[];
  readonly sentence: Span;
  readonly gazetteer: Gazetteer;
  /** Words, in lower case, that the document writes with a capital where nothing forces one. */
  readonly namesSeen: ReadonlySet<string>;
  /** For each token, whether it lies in a run of words that are all in capitals. */
  readonly shouted: Uint8Array;
}

const OPENERS = new Set([..."\"«“‘'([:-–—•*·|>?!.…", "--", "..."]);
export const OPENING_QUOTES = new Set([...'"«“']);
export const CLOSING_QUOTES = new Set([...'"»”']);

export const isOrdinary = (word: WordForm): boolean => (word.usage & Usage.Ordinary) !== 0;
export const isRoman = (word: WordForm): boolean => word.capitalised && /^[IVX]+$/.test(word.text);

/** Nothing outside the sentence. */
export const wordAt = ({ words, sentence }: Scene, at: number): WordForm | undefined =>
  at >= sentence.start && at < sentence.end ? words[at] : undefined;

export const isQuoted = (words: readonly WordForm[], { start, end }: Span): boolean =>
  OPENING_QUOTES.has(words[start - 1]?.text) && CLOSING_QUOTES.has(words[end]?.text);

/** Whether any word would have a capital here. */
export const opensUtterance = (words: readonly WordForm[], at: number, sentence: Span): boolean =>
  at === sentence.start || (words[at - 1].shape === Shape.Sign && OPENERS.has(words[at - 1].text));

/** Marks runs of words in capitals that hold two ordinary words, such as headlines. Acronyms stay unmarked. */
export function findShouting({ words, sentences }: Excerpt): Uint8Array {
  const shouted = new Uint8Array(words.length);
  for (const sentence of sentences) {
    for (let start = sentence.start; start < sentence.end; start++) {
      if (words[start].shape !== Shape.Upper && words[start].shape !== Shape.Initial) continue;
      let end = start;
      let ordinary = 0;
      for (; end < sentence.end && words[end].shape !== Shape.Lower && words[end].shape !== Shape.Title; end++) {
        if (words[end].usage & Usage.Ordinary && words[end].capitalised) ordinary++;
      }
      if (ordinary >= 2) shouted.fill(1, start, end);
      start = end;
    }
  }
  return shouted;
}

export function addNamesSeen({ words, sentences }: Excerpt, shouted: Uint8Array, seen: Set<string>): void {
  for (const sentence of sentences) {
    for (let i = sentence.start + 1; i < sentence.end; i++) {
      if (!words[i].capitalised || shouted[i] || opensUtterance(words, i, sentence)) continue;
      if (!words[i - 1].capitalised && !(words[i - 1].parts & Part.of && words[i - 2]?.capitalised))
        seen.add(words[i].lower);
    }
  }
}
