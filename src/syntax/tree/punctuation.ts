import { CellCache } from "../../base/cell-cache.js";
import marks from "../../base/generated/marks.json" with { type: "json" };
import { NONE, type Sentence, type Word } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import type { Arcs } from "./arcs.js";

/** Kinds of punctuation mark, a bit each. A word that is no mark is 0. */
export const Mark = {
  Symbol: 0,
  Plain: 1 << 0,
  Comma: 1 << 1,
  Colon: 1 << 2,
  Dash: 1 << 3,
  Question: 1 << 4,
  OpenBracket: 1 << 5,
  CloseBracket: 1 << 6,
  OpenQuote: 1 << 7,
  CloseQuote: 1 << 8,
  /** A straight quote, which may open or close. */
  Quote: 1 << 9,
} as const;

export const PAUSES: number = Mark.Comma | Mark.Colon | Mark.Dash;
export const BRACKETS: number = Mark.OpenBracket | Mark.CloseBracket;
export const QUOTES: number = Mark.OpenQuote | Mark.CloseQuote | Mark.Quote;

/** Penn Treebank text opens with a backtick the quotation that an apostrophe closes. */
const BACKTICK = 0x60;

const KINDS = new Map<string, number>(
  Object.entries(marks).flatMap(([kind, forms]) => forms.map((form) => [form, Mark[kind as keyof typeof Mark]])),
);
const kindOf = (form: string): number => KINDS.get(form) ?? (/^\p{P}+$/u.test(form) ? Mark.Plain : 0);
const kindsByForm = new CellCache(9, kindOf);

/** The bytes that open a mark: ASCII punctuation, and the lead bytes of « and “. It spares most words the look-up. */
const OPENS_MARK = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte === 0xc2 || byte === 0xe2 || (byte < 0x80 && /\W|_/.test(String.fromCharCode(byte)))),
);

/** A sentence's punctuation, known by form and place, since parsers tag and attach it unreliably. */
export class Punctuation {
  /** The kinds of mark that the sentence has. */
  present = 0;
  lastQuestionMark: Word = NONE;

  private readonly kinds: Int32Array;
  private readonly ranks: Int32Array;
  private readonly partners: Int32Array;
  private readonly brackets: Int32Array;
  private readonly quotes: Int32Array;

  constructor(sentence: Sentence) {
    this.kinds = sentence.column();
    this.ranks = sentence.column();
    this.partners = sentence.column();
    this.brackets = sentence.column();
    this.quotes = sentence.column();
  }

  read({ sentence, roles }: Arcs): void {
    const { kinds, ranks } = this;
    let present = 0;
    let rank = 0;
    this.lastQuestionMark = NONE;
    for (let word = 1; word <= sentence.length; word++) {
      let kind = OPENS_MARK[sentence.initial(word)] ? sentence.lookUp(word, sentence.layout.form, kindsByForm) : 0;
      if (kind === 0) rank++;
      else if (kind === Mark.Question) this.lastQuestionMark = word;
      else if (kind & QUOTES && roles[word] === Role.Preposition) {
        kind = 0; // the apostrophe of "the parents' car"
        rank++;
      }
      kinds[word] = kind;
      ranks[word] = rank;
      present |= kind;
    }
    kinds[sentence.length + 1] = 0;
    this.present = present;
    if (present & BRACKETS) this.pair(sentence, Mark.OpenBracket, BRACKETS, this.brackets);
    if (present & QUOTES) this.pair(sentence, Mark.OpenQuote, QUOTES, this.quotes);
  }

  kind(word: Word): number {
    return this.kinds[word];
  }

  /** How many words that are not marks there are up to this one. */
  rank(word: Word): number {
    return this.ranks[word];
  }

  /** The kinds of all the marks that stand directly before a word. */
  before(word: Word): number {
    let found = 0;
    for (let at = word - 1; this.kinds[at] !== 0; at--) found |= this.kinds[at];
    return found;
  }

  after(word: Word): number {
    let found = 0;
    for (let at = word + 1; this.kinds[at] !== 0; at++) found |= this.kinds[at];
    return found;
  }

  /** The other half of a pair of quotes or brackets, if it is in the sentence. */
  partner(mark: Word): Word {
    return this.partners[mark];
  }

  /** The mark that opens the innermost parenthesis around a word. */
  parenthesis(word: Word): Word {
    return this.present & BRACKETS ? this.brackets[word] : NONE;
  }

  /** As `parenthesis`, for quotations. One that began in an earlier sentence is known by its closing mark. */
  quotation(word: Word): Word {
    return this.present & QUOTES ? this.quotes[word] : NONE;
  }

  private pair(sentence: Sentence, opener: number, family: number, within: Int32Array): void {
    const { kinds, partners } = this;
    let open = NONE;
    let unclaimed = 1;
    for (let word = 1; word <= sentence.length; word++) {
      const kind = kinds[word];
      within[word] = open;
      if ((kind & family) === 0) continue;
      partners[word] = NONE;
      if (kind === opener || (kind === Mark.Quote && this.opensQuotation(sentence, word, open))) {
        open = word;
      } else if (
        open !== NONE &&
        !(kind === Mark.Quote && kinds[open] === kind && sentence.initial(open) !== sentence.initial(word))
      ) {
        partners[word] = open;
        partners[open] = word;
        open = within[open];
      } else if (family === QUOTES && kinds[word - 1] | kinds[word + 1]) {
        within.fill(word, unclaimed, word);
        unclaimed = word;
      }
    }
  }

  /** A straight quote opens a quotation if words follow it, unless one is open already that it could close. */
  private opensQuotation(sentence: Sentence, mark: Word, open: Word): boolean {
    const followed = mark < sentence.length && (this.kinds[mark + 1] & (PAUSES | Mark.Plain)) === 0;
    if (open === NONE) return followed || mark === 1;
    return followed && sentence.initial(mark) !== sentence.initial(open) && sentence.initial(open) !== BACKTICK;
  }
}
