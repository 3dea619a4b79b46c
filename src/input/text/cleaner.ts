import type { ReadOptions } from "../formats.js";
import { locate, MappedText } from "../source-map.js";
import { mayGoOnOverPage, PAGE_TOP } from "./pages.js";
import { ACROSS_LINES, BLANK_LINE, CONTEXT, type Repair, SUSPECT, WITHIN_LINES } from "./repairs.js";

/** No repair looks further ahead than this. */
const REACH = PAGE_TOP + 600;
/** The most characters in a tag, or in the mark of a footnote. */
const MARK_LENGTH = 350;

/** Where the run of characters of one kind that ends at `end` starts, or `limit`. */
function startOfRun(text: string, end: number, kind: RegExp, limit: number): number {
  while (end > limit && kind.test(text[end - 1])) end--;
  return end;
}

/** Takes out of a stream of text what is not its words. The result does not depend on how the stream is divided. */
export class Cleaner {
  /** The text that waits, after a little of what came before it. */
  raw = new MappedText();
  private done = 0;
  private readonly lines: boolean;
  private readonly repairs: readonly Repair[];
  private any: RegExp | undefined;

  /** With `lines`, nothing is joined across lines, and with `verbatim` nothing is changed at all. */
  constructor({ lines = false, verbatim = false }: Pick<ReadOptions, "lines" | "verbatim">) {
    this.lines = lines;
    this.repairs = verbatim ? [] : [...(lines ? [] : ACROSS_LINES), ...WITHIN_LINES];
  }

  get waiting(): number {
    return this.raw.text.length - this.done;
  }

  /** Moves to `clean` the text that no more of it can change, or all of it at the end of a document. */
  moveTo(clean: MappedText, isEnd: boolean): void {
    const { raw } = this;
    const settled = isEnd ? raw.text.length : this.startOfOpenEnd(raw.text);
    const at = this.repairs.length > 0 && SUSPECT.test(raw.text) ? this.repair(clean, settled) : this.done;
    const end = Math.max(at, settled);
    clean.take(raw, at, end);
    this.done = isEnd ? 0 : Math.min(end, CONTEXT);
    this.raw = raw.slice(end - this.done);
  }

  /** Moves the text up to the end of the last repair that starts before `settled`, and returns that place. */
  private repair(clean: MappedText, settled: number): number {
    this.any ??= new RegExp(this.repairs.map(({ pattern }) => `(${pattern})`).join("|"), "gu");
    const { raw, any } = this;
    let at = this.done;
    any.lastIndex = at;
    for (let match = any.exec(raw.text); match !== null && match.index < settled; match = any.exec(raw.text)) {
      const { index, 0: found } = match;
      const mended = this.repairs[match.indexOf(found, 1) - 1].mend(raw.text, index, index + found.length);
      any.lastIndex = mended?.[1] ?? index + 1;
      if (mended === undefined) continue;
      const [replacement, end] = mended;
      const isKept = raw.text.startsWith(replacement, index);
      clean.take(raw, at, isKept ? index + replacement.length : index);
      if (!isKept) clean.put(replacement, locate(raw.map, index, end));
      at = end;
    }
    return at;
  }

  /** From where on a repair may depend on text that has yet to come. */
  private startOfOpenEnd(text: string): number {
    const limit = Math.max(this.done, text.length - REACH);
    const word = startOfRun(text, text.length, /\S/, limit);
    const brackets = ["[]", "<>"].map(([opener, closer]) => {
      const at = text.lastIndexOf(opener, word - 1);
      const inside = at >= 0 && at > word - MARK_LENGTH ? text.slice(at, word) : closer;
      return inside.includes(closer) || inside.includes("\n") ? word : at;
    });
    // The space before a footnote's mark goes with it.
    const open = startOfRun(text, startOfRun(text, Math.min(...brackets), /\S/, limit), / |\u00a0/, limit);
    if (this.lines) return Math.max(limit, open);
    const page = text.indexOf("\f", Math.max(limit, text.length - PAGE_TOP));
    const breaks = (page < 0 ? [word] : [word, page]).map((end) => startOfBreak(text, end, limit));
    return Math.max(limit, Math.min(open, ...breaks));
  }
}

/** Where the hyphen, white space and page number before `end` start, if they break off a word or a sentence. */
function startOfBreak(text: string, end: number, limit: number): number {
  let start = startOfRun(text, end, /\s/, limit);
  const number = startOfRun(text, start, /\d/, limit);
  const beforeNumber = startOfRun(text, number, /\s/, limit);
  if (number < start && /[\r\n]/.test(text.slice(beforeNumber, number))) start = beforeNumber;
  const last = text.charAt(start - 1);
  if (/[-‐\u00ad]/.test(last)) return start - 1;
  const mayGoOn =
    !BLANK_LINE.test(text.slice(start, end)) || mayGoOnOverPage(text.slice(Math.max(0, start - CONTEXT), start));
  return mayGoOn && !/[.!?:;»”")]/.test(last) ? start : end;
}
