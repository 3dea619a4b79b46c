import type { Chunk, Position } from "../chunk.js";
import { documentOpenedBy, isMarkup } from "./comments.js";
import { isBlank, NOT_A_NUMBER, numberIn } from "./numbers.js";

const TAB = 0x09;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const HYPHEN = 0x2d;
const ONE = 0x31;

/** A file that has no word line within this many bytes is not CoNLL. */
export const PREAMBLE_BYTES = 1 << 16;

const CLOSING_CELLS = new TextEncoder().encode("\tSENT\t_\t<");

/** Whether the line at `start` is the last of its sentence by its tag, as in LinguaKit's files, which have no blank lines. */
export function closesSentence(bytes: Uint8Array, start: number): boolean {
  let at = start;
  for (let tabs = 0; at < bytes.length && bytes[at] !== LINE_FEED; at++) {
    if (bytes[at] === TAB && ++tabs === 3) break;
  }
  return CLOSING_CELLS.every((byte, index) => bytes[at + index] === byte);
}

const startOfLine = (bytes: Uint8Array, end: number): number =>
  end > 1 ? bytes.lastIndexOf(LINE_FEED, end - 2) + 1 : 0;
const isComment = (line: Uint8Array): boolean => line[0] === HASH || isMarkup(line, 0, line.length);

function hasColumns(line: Uint8Array): boolean {
  const text = line.findIndex((byte) => byte > SPACE);
  const tab = line.indexOf(TAB, text);
  return !isComment(line) && text >= 0 && tab > 0 && line.findLastIndex((byte) => byte > SPACE) > tab;
}

/** Whether a line is that of word 1, or of a range that starts there. */
function opensSentence(line: Uint8Array): boolean {
  if (line[0] !== ONE) return false;
  return line[1] === TAB || (line[1] === HYPHEN && numberIn(line, 2, line.indexOf(TAB)) !== NOT_A_NUMBER);
}

/**
 * Whether the lines before `end` count down to word 1, with no comment above it. Where there is one, the reader checks
 * the text against the line that follows, and so needs both in one chunk.
 */
function endsBareSentence(bytes: Uint8Array, end: number): boolean {
  let expected: number | undefined;
  for (let stop = end, start = 0; stop > 0; stop = start) {
    start = startOfLine(bytes, stop);
    const line = bytes.subarray(start, stop);
    if (isComment(line)) return false;
    const id = numberIn(line, 0, line.indexOf(TAB));
    if (id === NOT_A_NUMBER) {
      if (expected === undefined) return false;
    } else if (expected === 0) {
      return true;
    } else if (id === 0 || id !== (expected ?? id)) {
      return false;
    } else {
      expected = id - 1;
    }
  }
  return expected === 0;
}

/**
 * The length of the longest prefix that holds only whole sentences: up to the last blank line that follows a word
 * line or, since some files have none, up to the last comment or first word that follows one.
 */
export function cutAfterSentences(bytes: Uint8Array): number {
  const last = bytes.lastIndexOf(LINE_FEED) + 1;
  /** Whether the line after the one under scan is blank or a comment. */
  let isEnded = false;
  let hasWords = false;
  let hasProse = false;
  for (let end = last, start = 0; end > 0; end = start) {
    start = startOfLine(bytes, end);
    const line = bytes.subarray(start, end);
    if (hasColumns(line)) {
      if (isEnded) return end;
      if (end === last && closesSentence(line, 0)) return end;
      if (opensSentence(line) && endsBareSentence(bytes, start)) return start;
      hasWords = true;
    } else {
      isEnded = isComment(line) || isBlank(line, 0, line.length);
      hasProse ||= !isEnded;
    }
  }
  // Raw text has no sentence to end, and is refused as soon as there is enough of it.
  return hasProse && !hasWords && last > PREAMBLE_BYTES ? last : 0;
}

/** Counts the chunk's sentences by their first words, which is right for all but malformed ones, and notes its documents. */
export function guessPositionAfter({ bytes, position }: Chunk): Position {
  let { sentences, docId } = position;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    if (bytes[start] === ONE && bytes[start + 1] === TAB) sentences++;
    else if (bytes[start] === HASH) {
      const opened = documentOpenedBy(bytes, start, end);
      if (opened !== undefined) docId = opened;
    }
  }
  return { ...position, sentences, docId };
}
