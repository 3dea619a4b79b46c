import { type TokenRules, wordSet } from "../../language/token-rules.js";

/** A token as it is written, so a contraction is one token. Offsets count UTF-16 units, and `end` is exclusive. */
export interface Token {
  readonly form: string;
  readonly start: number;
  readonly end: number;
}

/** What lies between tokens: white space, control characters and the zero-width space. */
export const SPACE = String.raw`\s\x00-\x1f\x7f-\x9f\u200b`;
const LETTER = String.raw`\p{L}\p{M}\p{N}\u00ad`;
const PART = `[${LETTER}_]+`;

// Every search that can fail late is bounded, which keeps the time linear in a long run with no spaces.
const SHAPES = [
  String.raw`(?:https?://|ftp://|www\.)[^${SPACE}<>"«»“”]{0,2000}[\w/=#]`,
  String.raw`\w[\w.+-]{0,63}@\w[\w-]{0,63}(?:\.[\w-]{1,63}){0,8}`,
  String.raw`[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.(?:com|org|net|gov|edu|br|pt|doc|xls|pdf|html?|txt|jpg)(?![${LETTER}])`,
  // U.S., a.C., Ph.D.
  String.raw`\p{L}{1,2}\.(?:\p{L}\.){1,8}(?![${LETTER}])`,
  // R$, US$; n.º, 1.ª
  String.raw`\p{Lu}\p{L}{0,2}\$`,
  String.raw`(?:\d{1,4}|\p{L}{1,4})\.[ºª°]s?`,
  // 1.234,5, 10:30, 3/4/2019, 6-4
  String.raw`\d+(?:[.,:/-]\d+){1,12}[${LETTER}]*`,
  `[@#]?${PART}(?:(?:[-‐‑]|['’´\`](?=\\p{L})|(?<=\\p{Lu})&(?=\\p{Lu}))${PART}){0,12}`,
  String.raw`[.!?…]+|-{2,}|\*+|=+|<+|>+|''|[:;]-?[()](?![^${SPACE}])`,
  String.raw`\p{RI}{2}|[^${SPACE}](?:[\p{M}\p{EMod}]|\u200d\p{ExtPict}){0,16}`,
];

const isPlainLetter = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code <= 0xff && (code | 32) !== 0xf7);

/** Cuts text into tokens. Every character that is not a `SPACE` lies in exactly one. */
export class Tokeniser {
  private readonly shapes = new RegExp(SHAPES.join("|"), "gu");
  private readonly abbreviations: Set<string>;
  private readonly beforeNumbers: Set<string>;
  private readonly prefixes: Set<string> | undefined;

  constructor({ titles, abbreviations, beforeNumbers, prefixes }: TokenRules) {
    this.abbreviations = new Set([...wordSet(titles), ...wordSet(abbreviations)]);
    this.beforeNumbers = wordSet(beforeNumbers);
    this.prefixes = prefixes === undefined ? undefined : wordSet(prefixes);
  }

  tokenise(text: string): Token[] {
    const tokens: Token[] = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      // Four tokens in five are plain letters before a space, and need no regular expression.
      if (text.charCodeAt(start) === 32) start++;
      for (end = start; end < text.length && isPlainLetter(text.charCodeAt(end)); ) end++;
      if (end === start || end === text.length || text.charCodeAt(end) !== 32) {
        this.shapes.lastIndex = start;
        const match = this.shapes.exec(text);
        if (match === null) break;
        start = match.index;
        end = start + this.beforeHyphen(match[0]);
        if (text[end] === "." && text[end + 1] !== "." && this.isAbbreviation(text, start, end)) end++;
      }
      tokens.push({ form: text.slice(start, end), start, end });
    }
    return tokens;
  }

  /** In English, "well-known" is three tokens and "e-mail" one. */
  private beforeHyphen(form: string): number {
    if (this.prefixes === undefined || !form.includes("-") || /^[\d-]+$|[@/.]/.test(form)) return form.length;
    const parts = form.split("-");
    const last = parts.findIndex((part) => !this.prefixes?.has(part.toLowerCase()));
    return last < 0 ? form.length : parts.slice(0, last + 1).join("-").length;
  }

  private isAbbreviation(text: string, start: number, end: number): boolean {
    const form = text.slice(start, end);
    const word = form.toLowerCase().normalize();
    // In capitals, two letters are more often a state or a party than an abbreviation: "Recife, PE."
    if (this.abbreviations.has(word)) return form.length !== 2 || form !== form.toUpperCase() || /^[SDMJ]R$/.test(form);
    if (/^[A-ZÁÂ]$/.test(form)) return true;
    return (
      (this.beforeNumbers.has(word) || /^[b-df-np-z]$/.test(word)) && /^\.[ \u00a0]?\d/.test(text.slice(end, end + 3))
    );
  }
}
