import { type TokenRules, wordSet } from "../../language/token-rules.js";

/** A token as it is written, so a contraction is one token. Offsets count UTF-16 units, and `end` is exclusive. */
export interface Token {
  readonly form: string;
  readonly start: number;
  readonly end: number;
}

/** What lies between tokens: white space, control characters and the zero-width space. */
export const SPACE = String.raw`\s\x00-\x1f\x7f-\x9f\u200b`;
/** The abbreviations that are written as two capitals: titles, and Spanish plurals such as "EE. UU.". */
const SHORT_IN_CAPITALS = /^(?:[SDMJ]R|EE|UU|AA|CC|OO)$/;
const LETTER = String.raw`\p{L}\p{M}\p{N}\u00ad`;
const PART = `[${LETTER}_]+`;
/** After anything else, a dash or a point before digits is punctuation: "COVID-19", "10%-20%", "fim.5". */
const BEFORE_NUMBER = `(?<![^${SPACE}(\\[«“"‘=<>~≈≤≥$€£:;/])`;

// Every search that can fail late is bounded, which keeps the time linear in a long run with no spaces.
const SHAPES = [
  String.raw`(?:https?://|ftp://|www\.)[^${SPACE}<>"«»“”]{0,2000}[\w/=#]`,
  String.raw`\w[\w.+-]{0,63}@\w[\w-]{0,63}(?:\.[\w-]{1,63}){0,8}`,
  String.raw`[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.(?:[Cc]om|COM|org|net|gov|edu|br|pt|doc|DOC|xls|XLS|pdf|PDF|html?|txt|jpg|JPG)(?![${LETTER}])`,
  // alt.animals.cat
  String.raw`[a-z]{2,20}(?:\.[a-z][a-z-]{1,20}){2,6}(?![${LETTER}])`,
  // U.S., a.C., Ph.D.
  String.raw`\p{L}{1,2}\.(?:\p{L}\.){1,8}(?![${LETTER}])`,
  // R$, US$; n.º, 1.ª
  String.raw`\p{Lu}\p{L}{0,2}\$`,
  String.raw`(?:\d{1,4}|\p{L}{1,4})\.[ºª°]s?`,
  // -250, −3,5, +.5, -R$; .5
  String.raw`${BEFORE_NUMBER}(?:[-−–+±](?:\.?\d+(?:[.,]\d+){0,12}[${LETTER}]*|(?:\p{Lu}{0,2}\$|[€£])(?=\s?\d))|\.\d+[${LETTER}]*)`,
  // The year of "(Lugo, 1921-Madrid, 1990)"
  String.raw`\d{4}(?=-\p{Lu}\p{Ll})`,
  // 1.234,5, 10:30, 3/4/2019, 6-4
  String.raw`\d+(?:[.,:/-]\d+){1,12}[${LETTER}]*`,
  `[@#]?${PART}(?:(?:[-‐‑]|['’´\`](?=\\p{L})|(?<=\\p{Lu})&(?=\\p{Lu}))${PART}){0,12}`,
  String.raw`[.!?…]+|-{2,}[-=]*|\*+|=+|<+|>+|\+{2,}|\${2,}|''|[:;]-?[()PD](?![^${SPACE}])`,
  String.raw`\p{RI}{2}|[^${SPACE}](?:[\p{M}\p{EMod}]|\u200d\p{ExtPict}){0,16}`,
];

/** Compiled when it is first needed, which takes a twentieth of a short run. */
let shapes: RegExp | undefined;
/** The number may be on the next line, but not in the next paragraph. */
const NUMBER_FOLLOWS = /^\.[ \u00a0]?(?:\r?\n[ \t]*)?\d/;

const NUMBER = /^([-−+]?[\d.,:]*\d)(\D.*)$/;
/** "15-20" and "1998-2001", but not the telephone number "555-0100". */
const isRange = (first: string, rest: string): boolean =>
  /^-\d{1,4}$/.test(rest) && /^\d{1,4}$/.test(first) && !(rest.length === 5 && first.length < 4);

const isPlainLetter = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code <= 0xff && (code | 32) !== 0xf7);

const isPlainSpace = (code: number): boolean => code === 32 || code === 10 || code === 13;
const isSpaceAt = (text: string, at: number): boolean => at === text.length || isPlainSpace(text.charCodeAt(at));

/** Cuts text into tokens. Every character that is not a `SPACE` lies in exactly one. */
export class Tokeniser {
  private readonly abbreviations: Set<string>;
  private readonly beforeNumbers: Set<string>;
  private readonly units: Set<string>;
  private readonly prefixes: Set<string> | undefined;

  constructor({ titles, abbreviations, beforeNumbers, prefixes, units }: TokenRules) {
    this.abbreviations = new Set([...wordSet(titles), ...wordSet(abbreviations)]);
    this.beforeNumbers = wordSet(beforeNumbers);
    this.units = wordSet(units);
    this.prefixes = prefixes === undefined ? undefined : wordSet(prefixes);
  }

  /** The first token from `start` on. */
  next(text: string, start: number): Token | undefined {
    // Nine tokens in ten are plain letters or a mark before a space, and need no regular expression.
    while (isPlainSpace(text.charCodeAt(start))) start++;
    if (start >= text.length) return undefined;
    let end = start;
    while (end < text.length && isPlainLetter(text.charCodeAt(end))) end++;
    const isMarkNext = (text[end] === "," || text[end] === ".") && isSpaceAt(text, end + 1);
    if (end === start && isMarkNext) end++;
    else {
      if (end === start || !(isMarkNext || isSpaceAt(text, end))) {
        shapes ??= new RegExp(SHAPES.join("|"), "gu");
        shapes.lastIndex = start;
        const match = shapes.exec(text);
        if (match === null) return undefined;
        start = match.index;
        end = start + this.lengthOfFirst(match[0]);
        if (text[end] === "/") end = this.endOfSlashed(text, start) ?? end;
      }
      if (text[end] === "." && !text.startsWith("...", end) && this.isAbbreviation(text, start, end)) end++;
    }
    return { form: text.slice(start, end), start, end };
  }

  /** In English, "well-known" and "15-20" are three tokens, "9am" is two, and "e-mail" is one. */
  private lengthOfFirst(form: string): number {
    if (this.prefixes === undefined) return form.length;
    const [, number, rest] = NUMBER.exec(form) ?? [];
    if (number !== undefined && (this.units.has(rest.toLowerCase()) || isRange(number, rest))) return number.length;
    if (/^#\d+$/.test(form)) return 1;
    if (!form.includes("-") || /^[\d-]+$|^-|[@/.]/.test(form)) return form.length;
    const parts = form.split("-");
    const last = parts.findIndex((part) => !this.prefixes?.has(part.toLowerCase()));
    return last < 0 ? form.length : parts.slice(0, last + 1).join("-").length;
  }

  /** "w/", "b/c" */
  private endOfSlashed(text: string, start: number): number | undefined {
    const [form] = /^[a-z]\/[a-z]*/i.exec(text.slice(start, start + 8)) ?? [""];
    return this.abbreviations.has(form.toLowerCase()) ? start + form.length : undefined;
  }

  private isAbbreviation(text: string, start: number, end: number): boolean {
    const form = text.slice(start, end);
    const word = form.toLowerCase().normalize();
    // In capitals, two letters are more often a state or a party than an abbreviation: "Recife, PE."
    if (this.abbreviations.has(word))
      return form.length !== 2 || form !== form.toUpperCase() || SHORT_IN_CAPITALS.test(form);
    if (/^[A-ZÁÂ]$/.test(form)) return true;
    return (
      (this.beforeNumbers.has(word) || /^[b-df-np-z]$/.test(word)) && NUMBER_FOLLOWS.test(text.slice(end, end + 16))
    );
  }
}
