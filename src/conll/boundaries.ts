import type { Chunk, Position } from "../task/task.js";
import { documentOpenedBy } from "./comments.js";

const TAB = 0x09;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const ONE = 0x31;

/**
 * The length of the longest prefix that holds only whole sentences: up to the last blank line that follows a word
 * line or, since some files have none, up to the last comment or first word that follows one.
 */
export function cutAfterSentences(bytes: Uint8Array): number {
  let end = bytes.lastIndexOf(LINE_FEED) + 1;
  /** Where the sentence after the line under scan starts, if one is known to. */
  let boundary = 0;
  while (end > 0) {
    const start = end > 1 ? bytes.lastIndexOf(LINE_FEED, end - 2) + 1 : 0;
    const isWordLine = bytes[start] !== HASH && bytes.subarray(start, end).some((byte) => byte > SPACE);
    const opensWithOne = bytes[start] === ONE && (bytes[start + 1] === TAB || bytes[start + 1] === 0x2d);
    const comesBeforeOne = bytes[start] === 0x30 || (bytes[start] === ONE && bytes[start + 1] === 0x2d);
    if (isWordLine && boundary > 0 && !comesBeforeOne) return boundary;
    boundary = !isWordLine || opensWithOne || comesBeforeOne ? start : 0;
    end = start;
  }
  return 0;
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
