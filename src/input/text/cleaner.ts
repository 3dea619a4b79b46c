import { locate, MappedText } from "../source-map.js";
import { keepsHyphen } from "./hyphens.js";

/** Something in a text that is no part of its words, or that hides them. Every pattern is bounded in length. */
interface Repair {
  readonly pattern: string;
  /** What stands in its place. */
  readonly replace: (found: string, text: string, at: number) => string;
}

const GAP = String.raw`[ \t\r\n]{0,200}`;
const WRAP = String.raw`[ \t]{0,100}(?:\r\n?|\n)[ \t]{0,100}`;
const PAGE_NUMBER = String.raw`(?:\d{1,4}[ \t]{0,9}[\r\n]${GAP})?`;
const RUNNING_HEAD = String.raw`[^\s][^\r\n\f]{0,150}(?<![.!?:,;-])\r?\n\r?\n${GAP}`;
/** The end of a page as `pdftotext` writes it, with the page's number, and any running head before a lower-case word. */
const PAGE_BREAK = String.raw`[ \t]{0,9}(?:[\r\n]${GAP}${PAGE_NUMBER})?\f${GAP}(?:(?:(?!\p{Ll})${RUNNING_HEAD}){1,2}(?=\p{Ll})|${PAGE_NUMBER}(?!(?!\p{Ll})${RUNNING_HEAD})(?=[\p{L}\d]))`;
const LINE_END = `(?:${PAGE_BREAK}|${WRAP})`;
const NOTE = String.raw`[1-9]\d{0,3}[a-z]?(?: ?[,;–-] ?\d{1,4}){0,9}|\^[\w-]{1,30}|(?:[Nn]ot[ae]|nb|n) \d{1,3}|citation needed|carece de fontes\??|cita requerida|cómpre referencia`;
const RAISED = "[⁰¹²³⁴-⁹]";

const nothing = (): string => "";

const WITHIN_LINES: readonly Repair[] = [
  // Soft hyphens, word joiners and marks of direction.
  { pattern: String.raw`[\u00ad\u2060\u200e\u200f\u202a-\u202e]`, replace: nothing },
  { pattern: "[ﬀ-ﬆ]", replace: (ligature) => ligature.normalize("NFKC") },
  // "em 1998.[2]", "Reis et al. [2011] mostram". A space stays where it alone would part two words.
  {
    pattern: String.raw`[ \u00a0]?\[(?:${NOTE})\]|(?<=[.,;\]])\[[a-z]\]`,
    replace: (mark, text, at) => (/^\S[\p{L}\d]/u.test(text.charAt(at - 1) + text.charAt(at + mark.length)) ? " " : ""),
  },
  // "em 1998.²" and "a empresa³", but not "20 km²" or "10³".
  {
    pattern: String.raw`${RAISED}(?<=(?:[.,;:!?»”"]|\p{L}{4}|\b[12]\d{3}).)(?:,?${RAISED}){0,9}(?!\p{L})`,
    replace: nothing,
  },
];

const ACROSS_LINES: readonly Repair[] = [
  { pattern: String.raw`\u00ad${LINE_END}(?=\p{L})`, replace: nothing },
  // Portuguese repeats a real hyphen on the next line: "segunda-⏎-feira".
  { pattern: String.raw`(?<=[\p{L}\p{M}][-‐])${LINE_END}[-‐](?=\p{L})`, replace: nothing },
  {
    pattern: String.raw`[-‐](?<=[\p{L}\p{M}\d].)${LINE_END}(?=[\p{L}\d])`,
    replace: (found, text, at) => {
      const [before] = /[\p{L}\p{M}\d-]*$/u.exec(text.slice(Math.max(0, at - WORD), at)) ?? [""];
      const [after] = /^[\p{L}\p{M}\d-]*/u.exec(text.slice(at + found.length, at + found.length + WORD)) ?? [""];
      return keepsHyphen(before, after, text.slice(Math.max(0, at - CONTEXT), at - before.length)) ? found[0] : "";
    },
  },
  // A sentence goes on over the page.
  { pattern: String.raw`(?<=[\p{L}\p{M}\d,])${PAGE_BREAK}`, replace: () => "\n" },
];

/** No repair looks at more of a word than this, nor further back than `CONTEXT`, nor further ahead than `REACH`. */
const WORD = 40;
const CONTEXT = 200;
const REACH = 2000;

/** The end of a text in which a repair may yet start: a word, an open bracket, or what may be a broken word or a page's end. */
const OPEN_IN_LINE = String.raw`[ \u00a0]?(?:\[[^\]\n]{0,80}\]?|\S*)`;
const OPEN_ACROSS = String.raw`(?:[-‐\u00ad]|(?<=[\p{L}\p{M}\d,]))[ \t\r\n]*(?:[\r\n]\d{1,4}[ \t\r\n]*)?(?:\f[^]*|\S*)`;

interface Cleaning {
  readonly repairs: readonly Repair[];
  readonly any: RegExp;
  readonly open: RegExp;
}

const cleaning = (repairs: readonly Repair[], open: string): Cleaning => ({
  repairs,
  any: new RegExp(repairs.map(({ pattern }) => `(${pattern})`).join("|"), "gu"),
  open: new RegExp(`(?:${open})$`, "gu"),
});

/** Every repair needs one of these. Most texts have none, and this is far quicker to compile and to search for. */
const SUSPECT = /[\f[\u00ad\u2060\u200e\u200f\u202a-\u202eﬀ-ﬆ⁰¹²³⁴-⁹]|[-‐][ \t]{0,100}[\r\n]/;

/** Takes out of a stream of text what is not its words. The result does not depend on how the stream is divided. */
export class Cleaner {
  /** The text that waits, after a little of what came before it. */
  raw = new MappedText();
  private done = 0;
  private readonly lines: boolean;
  private compiled: Cleaning | undefined;

  /** With `lines`, nothing is joined across lines. */
  constructor(lines: boolean) {
    this.lines = lines;
  }

  get waiting(): number {
    return this.raw.text.length - this.done;
  }

  /** Moves to `clean` the text that no more of it can change, or all of it at the end of a document. */
  moveTo(clean: MappedText, isEnd: boolean): void {
    const { raw } = this;
    const { text } = raw;
    const settled = isEnd ? text.length : this.settled(text);
    let at = this.done;
    if (SUSPECT.test(text)) {
      const { repairs, any } = this.cleaning();
      any.lastIndex = at;
      for (let match = any.exec(text); match !== null && match.index < settled; match = any.exec(text)) {
        const { index, 0: found } = match;
        const replacement = repairs[match.indexOf(found, 1) - 1].replace(found, text, index);
        const kept = found.startsWith(replacement) ? replacement.length : 0;
        clean.take(raw, at, index + kept);
        at = index + found.length;
        if (kept === 0) clean.put(replacement, locate(raw.map, index, at));
      }
    }
    const end = Math.max(at, settled);
    clean.take(raw, at, end);
    this.done = isEnd ? 0 : Math.min(end, CONTEXT);
    this.raw = raw.slice(end - this.done);
  }

  private settled(text: string): number {
    const { open } = this.cleaning();
    open.lastIndex = Math.max(this.done, text.length - REACH);
    return Math.max(this.done, open.exec(text)?.index ?? text.length);
  }

  private cleaning(): Cleaning {
    this.compiled ??= this.lines
      ? cleaning(WITHIN_LINES, OPEN_IN_LINE)
      : cleaning([...ACROSS_LINES, ...WITHIN_LINES], `${OPEN_ACROSS}|${OPEN_IN_LINE}`);
    return this.compiled;
  }
}
