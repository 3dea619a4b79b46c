import { CellCache } from "../../base/cell-cache.js";
import marks from "../../base/generated/marks.json" with { type: "json" };
import { NONE, type Sentence, type Word } from "../../input/conll/sentence.js";
import { TokenSpelling } from "../../input/conll/spelling.js";
import { Pos, Role, VERBAL } from "../../language/categories.js";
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
  /** Beside `Plain`: a hyphen inside a word, or a dash between two numbers. */
  Joiner: 1 << 10,
} as const;

export const PAUSES: number = Mark.Comma | Mark.Colon | Mark.Dash;
export const BRACKETS: number = Mark.OpenBracket | Mark.CloseBracket;
export const QUOTES: number = Mark.OpenQuote | Mark.CloseQuote | Mark.Quote;

/** Penn Treebank text opens with a backtick the quotation that an apostrophe closes. */
const BACKTICK = 0x60;
const MAX_SPOKEN_WORDS = 300;

const { Sign: SIGNS, ...formsByKind } = marks;
const HYPHEN = 0x2d;

const KINDS = new Map<string, number>(
  Object.entries(formsByKind).flatMap(([kind, forms]) => forms.map((form) => [form, Mark[kind as keyof typeof Mark]])),
);
const kindOf = (form: string): number => KINDS.get(form) ?? (/^\p{P}+$/u.test(form) ? Mark.Plain : 0);
const kindsByForm = new CellCache(9, kindOf);

/** The bytes that open a mark: ASCII punctuation, and the lead bytes of « and “. It spares most words the look-up. */
const OPENS_MARK = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte === 0xc2 || byte === 0xe2 || (byte < 0x80 && /\W|_/.test(String.fromCharCode(byte)))),
);

export const opensWithDigit = (sentence: Sentence, word: Word): boolean =>
  sentence.initial(word) >= 0x30 && sentence.initial(word) <= 0x39;

function recordsSpaces(sentence: Sentence, spelling: TokenSpelling): boolean {
  for (let word = sentence.length - 1; word > 0; word--) if (!spelling.hasSpaceAfter(word)) return true;
  return false;
}

/** No real word lies deeper than this. One that does is taken to hang from any other. */
const MAX_DEPTH = 64;

function hangsFrom(heads: Int32Array, word: Word, other: Word): boolean {
  let above = word;
  for (let steps = 0; above !== NONE && above !== other && steps < MAX_DEPTH; steps++) above = heads[above];
  return above !== NONE;
}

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

  private readonly spelling: TokenSpelling;
  /** Whether the sentence at hand records where it has no space. */
  private isSpaced: boolean | undefined;

  constructor(sentence: Sentence) {
    this.spelling = new TokenSpelling(sentence);
    this.kinds = sentence.column();
    this.ranks = sentence.column();
    this.partners = sentence.column();
    this.brackets = sentence.column();
    this.quotes = sentence.column();
  }

  read(arcs: Arcs): void {
    const { sentence, roles } = arcs;
    this.isSpaced = undefined;
    const { kinds, ranks } = this;
    let present = 0;
    let rank = 0;
    this.lastQuestionMark = NONE;
    for (let word = 1; word <= sentence.length; word++) {
      let kind = OPENS_MARK[sentence.initial(word)] ? sentence.lookUp(word, sentence.layout.form, kindsByForm) : 0;
      if (kind & (Mark.Plain | Mark.Dash) && word < sentence.length) kind = this.readStroke(arcs, word, kind);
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

  /** How many dashes stand before a word, up to as many as a real sentence has. */
  dashesBefore(word: Word): number {
    let count = 0;
    for (let at = Math.min(word, MAX_SPOKEN_WORDS) - 1; at > 0; at--) if (this.kinds[at] === Mark.Dash) count++;
    return count;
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

  /**
   * Makes the mark of "-250" or ".5" a part of its number, and tells a hyphen between two spaces from one inside a
   * word.
   */
  private readStroke(arcs: Arcs, mark: Word, kind: number): number {
    const { sentence, heads } = arcs;
    const { spelling } = this;
    const isHyphen = sentence.initial(mark) === HYPHEN && sentence.formSize(mark) === 1;
    const beforeDigit = opensWithDigit(sentence, mark + 1);
    if (!isHyphen && !beforeDigit) return kind;
    const afterDigit = mark > 1 && opensWithDigit(sentence, mark - 1);
    this.isSpaced ??= recordsSpaces(sentence, spelling);
    const standsApart = mark === 1 || spelling.hasSpaceAfter(mark - 1) || this.kinds[mark - 1] === Mark.OpenBracket;
    const isSign = this.isSpaced
      ? standsApart && !spelling.hasSpaceAfter(mark)
      : arcs.isA(mark - 1, VERBAL | Pos.Preposition);
    if (
      beforeDigit &&
      !afterDigit &&
      isSign &&
      SIGNS.includes(sentence.field(mark, sentence.layout.form)) &&
      !hangsFrom(heads, mark + 1, mark)
    ) {
      arcs.attach(mark, mark + 1, Role.Fixed);
      arcs.tags[mark] = Pos.Symbol;
      return 0;
    }
    const isInside = this.isSpaced && !standsApart && !spelling.hasSpaceAfter(mark) && this.kinds[mark - 1] === 0;
    if (isInside && (isHyphen || (kind === Mark.Dash && afterDigit))) return Mark.Plain | Mark.Joiner;
    if (!isHyphen || !this.isSpaced || !standsApart || !spelling.hasSpaceAfter(mark) || (afterDigit && beforeDigit))
      return kind;
    // One that opens the sentence is a bullet, until a second shows it to be a dash of dialogue.
    if (mark === 1) return kind;
    if (this.kinds[1] === Mark.Plain && sentence.initial(1) === HYPHEN) this.kinds[1] = Mark.Dash;
    return Mark.Dash;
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
    // In `The board hid the losses," she said`, the quotation began in an earlier sentence.
    const endsWords =
      mark > 1 &&
      this.kinds[mark - 1] !== 0 &&
      !this.spelling.hasSpaceAfter(mark - 1) &&
      this.spelling.hasSpaceAfter(mark);
    if (open === NONE) return (followed && !endsWords) || mark === 1;
    return followed && sentence.initial(mark) !== sentence.initial(open) && sentence.initial(open) !== BACKTICK;
  }
}
