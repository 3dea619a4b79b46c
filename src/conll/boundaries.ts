import type { Chunk, Position } from "../task/task.js";
import { documentOpenedBy, isMarkup } from "./comments.js";

const TAB = 0x09;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const HYPHEN = 0x2d;
const ZERO = 0x30;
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

/** An empty node or a range that stands before the first word. */
const comesBeforeOne = (line: Uint8Array): boolean => line[0] === ZERO || (line[0] === ONE && line[1] === HYPHEN);

function hasColumns(line: Uint8Array): boolean {
  const text = line.findIndex((byte) => byte > SPACE);
  const tab = line.indexOf(TAB, text);
  return line[0] !== HASH && text >= 0 && tab > 0 && line.findLastIndex((byte) => byte > SPACE) > tab;
}

/** Whether comments open the sentence that ends at `end`. The reader checks its text against the line after it. */
function hasComments(bytes: Uint8Array, end: number): boolean {
  let isPastFirst = false;
  for (let start = end; start > 0; ) {
    const stop = start;
    start = stop > 1 ? bytes.lastIndexOf(LINE_FEED, stop - 2) + 1 : 0;
    const line = bytes.subarray(start, stop);
    if (line[0] === HASH || isMarkup(bytes, start, stop)) return true;
    if (hasColumns(line) && isPastFirst && !comesBeforeOne(line)) return false;
    isPastFirst ||= line[0] === ONE && line[1] === TAB;
  }
  return false;
}

/**
 * The length of the longest prefix that holds only whole sentences: up to the last blank line that follows a word
 * line or, since some files have none, up to the last comment or first word that follows one.
 */
export function cutAfterSentences(bytes: Uint8Array): number {
  const last = bytes.lastIndexOf(LINE_FEED) + 1;
  /** Where the sentence after the line under scan starts, if one is known to, and whether only its id shows it. */
  let boundary = 0;
  let isRestart = false;
  let hasWords = false;
  let hasProse = false;
  for (let end = last, start = 0; end > 0; end = start) {
    start = end > 1 ? bytes.lastIndexOf(LINE_FEED, end - 2) + 1 : 0;
    const line = bytes.subarray(start, end);
    if (!hasColumns(line)) {
      const isProse = line[0] !== HASH && !isMarkup(bytes, start, end) && line.some((byte) => byte > SPACE);
      boundary = isProse ? 0 : start;
      hasProse ||= isProse;
      isRestart = false;
      continue;
    }
    hasWords = true;
    const isNumbered = line[0] >= ONE && line[0] <= ZERO + 9;
    if (boundary > 0 && (!isRestart || (isNumbered && !comesBeforeOne(line) && !hasComments(bytes, end))))
      return boundary;
    if (end === last && closesSentence(line, 0)) return end;
    isRestart = comesBeforeOne(line) || (line[0] === ONE && line[1] === TAB);
    boundary = isRestart ? start : 0;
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
