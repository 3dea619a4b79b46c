import { type TokenRules, wordSet } from "../../language/token-rules.js";
import { type Token, Tokeniser } from "./tokeniser.js";

/** A longer sentence is split: the time to find its tree grows with the cube of its length. */
export const MAX_TOKENS = 250;

export interface TextSentence {
  /** One or more. */
  readonly tokens: Token[];
  /** Whether it ends only because it reached `MAX_TOKENS`. */
  readonly overlong: boolean;
}

/** How many tokens from the start of a sentence on can bear on whether it starts there. */
export const LOOKAHEAD = 4;

const LINE_BREAK = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;
const STOP = /^[.!?…]+$/;
const CLOSER = /^(?:[»”’)\]}"']|'')$/;
const OPENER = /^(?:[«“‘(["'—–-]|--)$/;
const BULLET = /^[•◦▪‣●*-]$/;
const CONTINUES = /^[\p{Ll},;:.!?…)\]»”%]/u;
/** A bracket that stays open for more tokens than this is taken for a stray one. */
const BRACKET_REACH = 30;

/** How many line breaks the white space from `from` to `to` has. */
export const countBreaks = (text: string, from: number, to: number): number =>
  to === from + 1 && text[from] === " " ? 0 : (text.slice(from, to).match(LINE_BREAK)?.length ?? 0);

/** Cuts text into sentences of tokens by rule, with no model. The text from any sentence on is cut as it is in the whole. */
export class SentenceSplitter {
  private readonly tokeniser: Tokeniser;
  private readonly titles: Set<string>;
  private readonly starters: Set<string>;
  private readonly lines: boolean;

  /** With `lines`, each line is a sentence. Otherwise a line break is a space, and a blank line ends a sentence. */
  constructor(rules: TokenRules, lines = false) {
    this.tokeniser = new Tokeniser(rules);
    this.titles = wordSet(rules.titles);
    this.starters = wordSet(rules.starters);
    this.lines = lines;
  }

  split(text: string): TextSentence[] {
    const tokens = this.tokeniser.tokenise(text);
    const sentences: TextSentence[] = [];
    for (let first = 0, next = 1; first < tokens.length; first = next++) {
      while (next - first <= MAX_TOKENS && next < tokens.length && !this.startsAt(text, tokens, first, next)) next++;
      const overlong = next - first > MAX_TOKENS;
      if (overlong) next = lastPause(tokens, first + MAX_TOKENS);
      sentences.push({ tokens: withOwnStop(tokens.slice(first, next)), overlong });
    }
    return sentences;
  }

  /** Whether the sentence that began at the token `first` is over at the token `next`. */
  private startsAt(text: string, tokens: Token[], first: number, next: number): boolean {
    const { end } = tokens[next - 1];
    const { start, form } = tokens[next];
    if (end === start) return false;
    const breaks = countBreaks(text, end, start);
    if (this.lines) return breaks > 0;
    if (breaks > 1 || (breaks === 1 && opensItem(text, tokens, next))) return true;

    let last = next - 1;
    while (last > first && tokens[last].form.length <= 2 && CLOSER.test(tokens[last].form)) last--;
    const ending = tokens[last].form;
    if (!".!?…".includes(ending[ending.length - 1])) return false;
    if (!STOP.test(ending)) {
      // "a Acme Ltda. O dono" ends; "J. Silva" and "o Sr. A" do not.
      const isStarter = this.starters.has(form.toLowerCase()) && form !== form.toLowerCase();
      return isStarter && !this.titles.has(ending.slice(0, -1).toLowerCase());
    }
    // "1. Introdução"
    if (last === first + 1 && /^(?:\d{1,2}(?:\.\d+)*|[IVX]+)$/.test(tokens[first].form) && breaks === 0) return false;
    // "— Vens? — perguntou ele."
    const opening = OPENER.test(form) && breaks === 0 ? formAfter(text, tokens, next) : form;
    return !CONTINUES.test(opening) && !inBrackets(tokens, first, next);
  }
}

/** The token after the one at `at`, if their paragraph has one: a chunk may end with the paragraph. */
function formAfter(text: string, tokens: Token[], at: number): string {
  const next = tokens.at(at + 1);
  return next === undefined || countBreaks(text, tokens[at].end, next.start) > 1 ? "" : next.form;
}

/** A line that starts with a bullet, or with a number or letter that marks an item: "2. Os", "b) os". */
function opensItem(text: string, tokens: Token[], at: number): boolean {
  const { form } = tokens[at];
  const afterPunctuation = /[.:;]$/.test(tokens[at - 1].form);
  if (BULLET.test(form)) return form !== "-" || afterPunctuation || !CONTINUES.test(formAfter(text, tokens, at));
  return afterPunctuation && /^(?:\d{1,2}|[a-z])$/.test(form) && /^[.)]$/.test(formAfter(text, tokens, at));
}

function inBrackets(tokens: Token[], first: number, next: number): boolean {
  for (let i = next - 1; i >= Math.max(first, next - BRACKET_REACH); i--) {
    if (tokens[i].form === ")") return false;
    if (tokens[i].form === "(") return true;
  }
  return false;
}

/** Where to end a sentence that must end by `limit`: after a semicolon or comma of its second half, or else at a space. */
function lastPause(tokens: Token[], limit: number): number {
  for (const mark of [/^[;:.]$/, /^,$/, /./]) {
    for (let i = limit; i > limit - MAX_TOKENS / 2; i--) {
      if (tokens[i - 1].end < tokens[i].start && mark.test(tokens[i - 1].form)) return i;
    }
  }
  return limit;
}

/** The dot of an abbreviation that ends a sentence is its full stop. */
function withOwnStop(tokens: Token[]): Token[] {
  const { form, start, end } = tokens[tokens.length - 1];
  if (!form.endsWith(".") || STOP.test(form)) return tokens;
  tokens.splice(-1, 1, { form: form.slice(0, -1), start, end: end - 1 }, { form: ".", start: end - 1, end });
  return tokens;
}
