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

/** A sentence, and what is needed to go on from it. */
export interface FoundSentence extends TextSentence {
  readonly start: number;
  readonly end: number;
  /** Where the next token starts, or the length of the text if there is none. */
  readonly next: number;
  /** The number of the last item of a list in its paragraph, or 0. */
  readonly item: number;
}

/** How many tokens from the start of a sentence on can bear on whether it starts there. */
const LOOKAHEAD = 3;

const LINE_BREAK = /\r\n|[\n\r\v\x85\u2028\u2029]|(?<![\n\r])\f(?![\n\r])/g;
const STOP = /^[.!?…]+$/;
const CLOSER = /^(?:[»”’)\]}"']|'')$/;
const OPENER = /^(?:[«“‘(["'—–-]|--)$/;
const BULLET = /^[•◦▪‣●■○\uf0b7\uf0a7*-]$/;
const CONTINUES = /^[\p{Ll},;:.!?…)\]»”%]/u;
/** "2.", "3.1.", "IV.", "b)", "(iv)" and "•", before the text of their item. */
const MARKER =
  /(?:(?:\d{1,3}(?:\.\d{1,2}){0,4}|[IVX]{2,5})\.|\(?(?:\d{1,3}|[a-z]|[ivx]{2,5})\)|[•◦▪‣●■○\uf0b7\uf0a7*])(?=[ \t\u00a0])/y;
/** A bracket that stays open for more tokens than this is taken for a stray one. */
const BRACKET_REACH = 30;

/** How many line breaks the white space from `from` to `to` has. */
export const countBreaks = (text: string, from: number, to: number): number =>
  to === from + 1 && text[from] === " " ? 0 : (text.slice(from, to).match(LINE_BREAK)?.length ?? 0);

/**
 * Where the white space from `end` to `next` stops belonging to the sentence before it: after the line feed that
 * settles the end of that sentence, so that a pipe is answered without waiting for more.
 */
export const endOfTrailingSpace = (text: string, end: number, next: number, lines: boolean): number =>
  settlingFeed(text, end, next, lines) ?? next;

function settlingFeed(text: string, end: number, next: number, lines: boolean): number | undefined {
  let feeds = lines ? 1 : 2;
  for (let at = end; at < next; at++) if (text[at] === "\n" && --feeds === 0) return at + 1;
  return undefined;
}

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
    const sentences: TextSentence[] = [];
    for (let found = this.find(text, 0, 0); found; found = this.find(text, found.next, found.item)) {
      sentences.push(found);
    }
    return sentences;
  }

  /**
   * The first sentence from `from` on. If more text may follow, tokens that end after `firm` may yet change, and a
   * sentence is given only once nothing can change it.
   */
  find(text: string, from: number, item: number, firm = Infinity): FoundSentence | undefined {
    const first = this.tokeniser.next(text, from);
    if (first === undefined) return undefined;
    const tokens = [first];
    const markerEnd = this.lines ? -1 : endOfMarker(text, first.start);
    if (markerEnd > 0) item = Number.parseInt(first.form, 10) || item;
    let following: Token | undefined;
    for (let last = first; tokens.length <= MAX_TOKENS; last = following) {
      following = this.tokeniser.next(text, last.end);
      if (following === undefined || last.end === markerEnd || this.startsAt(text, tokens, following, item)) break;
      tokens.push(following);
    }
    if (firm !== Infinity && !this.isSettled(text, tokens[tokens.length - 1], following, firm)) return undefined;
    const overlong = tokens.length > MAX_TOKENS;
    if (overlong) [following] = tokens.splice(lastPause(tokens));
    const { end } = tokens[tokens.length - 1];
    const next = following?.start ?? text.length;
    if (item > 0 && countBreaks(text, end, next) > 1) item = 0;
    return { tokens: withOwnStop(tokens), overlong, start: first.start, end, next, item };
  }

  private isSettled(text: string, last: Token, following: Token | undefined, firm: number): boolean {
    for (let ahead = 1; ; ahead++) {
      if (settlingFeed(text, last.end, following?.start ?? text.length, this.lines) !== undefined) return true;
      if (following === undefined || following.end > firm) return false;
      if (ahead === LOOKAHEAD) return true;
      [last, following] = [following, this.tokeniser.next(text, following.end)];
    }
  }

  /** Whether the sentence of `tokens` is over at the token `next`. */
  private startsAt(text: string, tokens: Token[], next: Token, item: number): boolean {
    let last = tokens.length - 1;
    const { end } = tokens[last];
    const { start, form } = next;
    if (end === start) return false;
    const breaks = countBreaks(text, end, start);
    if (this.lines) return breaks > 0;
    if (breaks > 1 || (breaks === 1 && this.opensItem(text, tokens, next, item))) return true;
    // Most words end in a plain letter, and so end no sentence.
    if (text[end - 1] >= "a" && text[end - 1] <= "z") return false;

    while (last > 0 && tokens[last].form.length <= 2 && CLOSER.test(tokens[last].form)) last--;
    const ending = tokens[last].form;
    if (!".!?…".includes(ending[ending.length - 1])) return false;
    const sentence = text.slice(tokens[0].start, end);
    if (!STOP.test(ending)) {
      // "a Acme Ltda. O dono" ends; "J. Silva" and "o Sr. A" do not. In text of capitals, a capital shows nothing.
      const isStarter = this.starters.has(form.toLowerCase()) && form !== form.toLowerCase();
      return isStarter && !this.titles.has(ending.slice(0, -1).toLowerCase()) && sentence !== sentence.toUpperCase();
    }
    // "— Vens? — perguntou ele."
    const opening = OPENER.test(form) ? this.formAfter(text, next) : form;
    if (inBrackets(tokens)) return false;
    if (!CONTINUES.test(opening)) return true;
    // Where the sentence has no capital either, lower case shows nothing: "o rui saiu. a ana ficou", but "j. silva".
    const isFullStop = ending === "." && !/^[a-z]$/.test(tokens[last - 1]?.form ?? "");
    const isExclaimed = /^[!?]+$/.test(ending) && last === tokens.length - 1 && opening === form;
    return (isFullStop || isExclaimed) && /^\p{Ll}/u.test(opening) && sentence === sentence.toLowerCase();
  }

  /** The token after this one, if their paragraph has one. */
  private formAfter(text: string, { end }: Token): string {
    const next = this.tokeniser.next(text, end);
    return next === undefined || countBreaks(text, end, next.start) > 1 ? "" : next.form;
  }

  /** A line that starts with a bullet, or with a number or letter that marks an item: "2. Os", "b) os". */
  private opensItem(text: string, tokens: Token[], next: Token, item: number): boolean {
    const { form, start } = next;
    const afterPunctuation = /[.:;]$/.test(tokens[tokens.length - 1].form);
    if (BULLET.test(form)) return form !== "-" || afterPunctuation || !CONTINUES.test(this.formAfter(text, next));
    if (endOfMarker(text, start) < 0) return false;
    return afterPunctuation || (form === `${item + 1}` && !inBrackets(tokens));
  }
}

/** The marker of an item is a sentence of its own, so that it becomes no part of a fact. */
function endOfMarker(text: string, start: number): number {
  MARKER.lastIndex = start;
  return MARKER.test(text) ? MARKER.lastIndex : -1;
}

function inBrackets(tokens: Token[]): boolean {
  for (let i = tokens.length - 1; i >= Math.max(0, tokens.length - BRACKET_REACH); i--) {
    if (tokens[i].form === ")") return false;
    if (tokens[i].form === "(") return true;
  }
  return false;
}

/** Where to end an overlong sentence: after a semicolon or comma of its second half, or else at a space. */
function lastPause(tokens: Token[]): number {
  for (const mark of [/^[;:.]$/, /^,$/, /./]) {
    for (let i = MAX_TOKENS; i > MAX_TOKENS / 2; i--) {
      if (tokens[i - 1].end < tokens[i].start && mark.test(tokens[i - 1].form)) return i;
    }
  }
  return MAX_TOKENS;
}

/** The dot of an abbreviation that ends a sentence is its full stop. */
function withOwnStop(tokens: Token[]): Token[] {
  const { form, start, end } = tokens[tokens.length - 1];
  if (!form.endsWith(".") || STOP.test(form)) return tokens;
  tokens.splice(-1, 1, { form: form.slice(0, -1), start, end: end - 1 }, { form: ".", start: end - 1, end });
  return tokens;
}
