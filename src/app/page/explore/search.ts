// A search finds whole words, whatever their case and accents. A star ends the start of a word: "comput*".

import type { Range } from "../../../base/range.js";

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const TERM = /[\p{L}\p{N}\p{M}]+\*?/gu;

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The words of a text, with a space on both sides of each. */
const spaced = (text: string): string => ` ${folded(text).match(WORD)?.join(" ")} `;

export class Search {
  readonly isEmpty: boolean;
  private readonly whole: string;
  private readonly terms: readonly string[];

  constructor(query: string) {
    this.whole = query.trim().toLowerCase();
    this.isEmpty = this.whole === "";
    this.terms =
      folded(query)
        .match(TERM)
        ?.map((term) => ` ${term} `.replace("* ", "")) ?? [];
  }

  /** Whether a text has all the words. */
  finds(text: string): boolean {
    if (this.terms.length === 0) return this.isEmpty;
    const words = spaced(text);
    return this.terms.every((term) => words.includes(term));
  }

  /** Whether the whole query is this id. */
  names(id: string | null): boolean {
    return id?.toLowerCase() === this.whole;
  }

  /** Where a text has any of the words. */
  hits(text: string): Range[] {
    if (this.isEmpty) return [];
    return [...text.matchAll(WORD)]
      .filter(([word]) => this.terms.some((term) => spaced(word).startsWith(term)))
      .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
  }
}
