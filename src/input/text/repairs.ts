import { LANGUAGES, tokenRules } from "../../language/token-rules.js";
import { keepsHyphen } from "./hyphens.js";
import { isBrokenOff, mayGoOnOverPage, resumption } from "./pages.js";

/** Something in a text that is no part of its words, or that hides them. */
export interface Repair {
  /** A regular expression of bounded length, with no groups. */
  readonly pattern: string;
  /** What stands in its place, and where the text goes on. Nothing if it is to stay after all. */
  readonly mend: (text: string, start: number, end: number) => readonly [replacement: string, end: number] | undefined;
}

/** No repair looks further back than this, nor at more of a word than `WORD`. */
export const CONTEXT = 200;
const WORD = 40;

export const BLANK_LINE = /\n[ \t\r]*\n/;
const SPACES = String.raw`[ \t]{0,100}`;
const WRAP = String.raw`${SPACES}(?:\r\n?|\n)${SPACES}`;
/** The foot of a page as `pdftotext` writes it, with the page's number. */
const PAGE_END = String.raw`[ \t\r\n]{0,300}(?:(?<=[\r\n]${SPACES})\d{1,4}[ \t\r\n]{1,100})?\f`;
const NOTES = LANGUAGES.flatMap((language) => tokenRules(language).notes ?? []);
const NOTE = String.raw`[1-9]\d{0,3}[a-z]?(?: ?[,;–-] ?\d{1,4}){0,9}|\^[\w-]{1,30}|${NOTES.join("|")}`;
const RAISED = "[⁰¹²³⁴-⁹]";

const remove: Repair["mend"] = (_text, _start, end) => ["", end];

export const WITHIN_LINES: readonly Repair[] = [
  // Soft hyphens, word joiners and marks of direction.
  { pattern: String.raw`[\u00ad\u2060\u200e\u200f\u202a-\u202e]`, mend: remove },
  { pattern: "[ﬀ-ﬆ]", mend: (text, start, end) => [text[start].normalize("NFKC"), end] },
  // A terminal's colour codes, and the tags that are often left in text that was scraped.
  {
    pattern: String.raw`\x1b\[[\d;]{0,20}m|</?(?:[abiu]|em|strong|span|font|mark)(?: [a-z]{1,20}=[^<>\n]{0,300})?>`,
    mend: remove,
  },
  { pattern: "<br ?/?>", mend: (_text, _start, end) => ["\n", end] },
  { pattern: String.raw`</?p(?: [a-z]{1,20}=[^<>\n]{0,300})?>`, mend: (_text, _start, end) => ["\n\n", end] },
  // "em 1998.[2]", "Reis et al. [2011] mostram". A space is left where two words would otherwise join.
  {
    pattern: String.raw`[ \u00a0]?\[(?:${NOTE})\]|\[(?<=[.,;\]].)[a-z]\]`,
    mend: (text, start, end) => [/^\S[\p{L}\d]/u.test(text.charAt(start - 1) + text.charAt(end)) ? " " : "", end],
  },
  // "em 1998.²" and "a empresa³", but not "20 km²" or "10³".
  {
    pattern: String.raw`${RAISED}(?<=(?:[.,;:!?»”"]|\p{L}{4}|\b[12]\d{3}).)(?:,?${RAISED}){0,9}(?!\p{L})`,
    mend: remove,
  },
];

/** A word that a line's or a page's end breaks after a hyphen. */
const joinWord: Repair["mend"] = (text, start, lineStart) => {
  const end = text[lineStart - 1] === "\f" ? resumption(text, lineStart, true) : lineStart;
  if (end === undefined) return undefined;
  const [before] = /[\p{L}\p{M}\d-]*$/u.exec(text.slice(Math.max(0, start - WORD), start)) ?? [""];
  const [after] = /^[\p{L}\p{M}\d-]*/u.exec(text.slice(end, end + WORD)) ?? [""];
  // Portuguese repeats a real hyphen on the next line: "segunda-⏎-feira".
  if (/^-\p{L}/u.test(after)) return ["-", end + 1];
  if (!/^[\p{L}\d]/u.test(after)) return undefined;
  const context = text.slice(Math.max(0, start - CONTEXT), start - before.length);
  return [text[start] !== "\u00ad" && keepsHyphen(before, after, context) ? text[start] : "", end];
};

/** A sentence that goes on over the page. */
const joinSentence: Repair["mend"] = (text, start, pageStart) => {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  if (BLANK_LINE.test(text.slice(start, pageStart)) && !mayGoOnOverPage(before)) return undefined;
  const end = resumption(text, pageStart, isBrokenOff(before));
  return end === undefined ? undefined : ["\n", end];
};

export const ACROSS_LINES: readonly Repair[] = [
  { pattern: String.raw`[-‐\u00ad](?<=[\p{L}\p{M}\d].)(?:${PAGE_END}|${WRAP})`, mend: joinWord },
  {
    pattern: String.raw`(?=[\r\n\f]|[ \t]{1,9}[\r\n\f])(?<=[\p{L}\p{M}\d,])(?<![\r\n]${SPACES}\d{1,4})${PAGE_END}`,
    mend: joinSentence,
  },
  // A page's number and a running head end no sentence of their own, and must not open the next.
  { pattern: String.raw`\f(?<=[\r\n]${SPACES}\d{1,4}\r?\n\f)`, mend: (_text, _start, end) => ["\n\f", end] },
  {
    pattern: String.raw`\n(?<=\f[^\n\f]{1,80}\n)(?![\r\n])`,
    mend: (text, start, end) =>
      (resumption(text, text.lastIndexOf("\f", start) + 1, true) ?? 0) >= end ? ["\n\n", end] : undefined,
  },
];

/** Every repair needs one of these. Most texts have none, and this is far quicker to compile and to search for. */
export const SUSPECT = /[\f[<\u00ad\u2060\u200e\u200f\u202a-\u202eﬀ-ﬆ⁰¹²³⁴-⁹]|[-‐][ \t]{0,100}[\r\n]/;
