import { type List, NO_SENSES, type Senses, type Token, type Vocabulary } from "./tokens.js";

const EDGE: Token = { start: -1, end: -1, text: "", senses: NO_SENSES, digits: Number.NaN, isAnchor: false };

export const isListed = ({ senses }: Token): boolean => senses !== NO_SENSES;
export const isWord = ({ text }: Token): boolean => /^\p{L}/u.test(text);
export const isCapitalised = ({ text }: Token): boolean => /^\p{Lu}/u.test(text);
export const isDash = ({ text }: Token): boolean => text !== "" && "-–—−".includes(text);

/** Reads something at the cursor and moves past it, or gives `undefined`. */
export type Reader<Value> = (cursor: Cursor) => Value | undefined;

/** A place among the tokens of a sentence. */
export class Cursor {
  at = 0;
  readonly vocabulary: Vocabulary;
  readonly tokens: readonly Token[];

  constructor(tokens: readonly Token[], vocabulary: Vocabulary) {
    this.tokens = tokens;
    this.vocabulary = vocabulary;
  }

  /** The token so many places ahead, or an empty one past either end. */
  peek(ahead = 0): Token {
    const at = this.at + ahead;
    return at >= 0 && at < this.tokens.length ? this.tokens[at] : EDGE;
  }

  sees(list: List, ahead = 0): boolean {
    return this.peek(ahead).senses[list] !== undefined;
  }

  /** Whether no space lies between a token and the one before it. */
  isGlued(ahead = 0): boolean {
    return this.peek(ahead).start === this.peek(ahead - 1).end;
  }

  /** Moves past a word of a list, and gives its key. */
  take<Name extends List>(list: Name): Senses[Name] | undefined {
    const value = this.peek().senses[list];
    if (value !== undefined) this.at++;
    return value;
  }

  /** Moves past one of these marks. */
  skip(marks: string): boolean {
    const { text } = this.peek();
    const found = text.length === 1 && marks.includes(text);
    if (found) this.at++;
    return found;
  }

  /** Moves past a number in digits that lies in these limits. */
  digits(least: number, most: number): number | undefined {
    const { digits } = this.peek();
    if (!(digits >= least && digits <= most)) return undefined;
    this.at++;
    return digits;
  }

  /** Runs a reader, and stays in place if it fails. */
  read<Value>(reader: Reader<Value>): Value | undefined {
    const { at } = this;
    const value = reader(this);
    if (value === undefined) this.at = at;
    return value;
  }

  /** Runs a reader, and stays in place. */
  foresees(reader: Reader<unknown>): boolean {
    const { at } = this;
    const value = reader(this);
    this.at = at;
    return value !== undefined;
  }

  /** The result of the first reader that succeeds. */
  first<Value>(readers: readonly Reader<Value>[]): Value | undefined {
    for (const reader of readers) {
      const value = this.read(reader);
      if (value !== undefined) return value;
    }
    return undefined;
  }
}
