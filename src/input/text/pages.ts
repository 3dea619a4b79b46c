import { isCommonWord } from "./evidence.js";

/** How far past a form feed `resumption` looks. */
export const PAGE_TOP = 1200;
/** The most lines of running heads and page numbers, and the most characters in one. */
const HEAD_LINES = 3;
const HEAD_LENGTH = 200;

/**
 * Where a sentence that the end of a page broke off goes on, past the next page's number and running head, or nothing
 * if it does not. `from` is just after the form feed. `isCertain` says that the sentence cannot have ended.
 */
export function resumption(text: string, from: number, isCertain: boolean): number | undefined {
  const lines: RegExpExecArray[] = [];
  for (const line of text.slice(from, from + PAGE_TOP).matchAll(/(\S[^\r\n]*)(\s*)/g)) {
    if (lines.push(line) > HEAD_LINES + 1) break;
  }
  let hasHead = false;
  for (const [i, { index, 1: written, 2: gap }] of lines.slice(0, HEAD_LINES + 1).entries()) {
    const line = written.trimEnd();
    if (/^\d{1,4}$/.test(line)) continue;
    // A wrapped line is about as long as the next.
    const standsApart = /\n\s*\n/.test(gap) || line.length < 0.6 * (lines[i + 1]?.[1].length ?? 0);
    const isLowerCase = /^\p{Ll}/u.test(line);
    if (!isLowerCase && standsApart && line.length < HEAD_LENGTH && !/[.!?:,;»”"-]$/.test(line)) hasHead = true;
    else return isLowerCase || isCertain || (!hasHead && /^[\p{L}\d]/u.test(line)) ? from + index : undefined;
  }
  return undefined;
}

/** Whether text that ends thus cannot be the end of a sentence: with a comma, or a word such as an article. */
export function isBrokenOff(before: string): boolean {
  const [, word] = /\s(\p{Ll}{1,3})$/u.exec(before.slice(-4)) ?? [];
  return before.endsWith(",") || (word !== undefined && isCommonWord(word));
}

/**
 * Whether a sentence may go on after a blank line, if a page ends there. A line that stands alone is taken to be
 * complete, so that a pipe is answered without waiting to see.
 */
export const mayGoOnOverPage = (before: string): boolean => /\S[ \t]*\r?\n[^\n]+$/.test(before) || isBrokenOff(before);
