import type { Chunk, Position } from "../../input/chunk.js";
import { countLines } from "../../input/chunker.js";

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;

/** A longer document is analysed in parts, each ending at the next blank line. That is 40,000 words of plain text. */
export const PASSAGE_BYTES = 256 << 10;

function opensWith(bytes: Uint8Array, at: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
  return true;
}

function skipSpace(bytes: Uint8Array, from: number, limit: number): number {
  let at = from;
  while (at < limit && bytes[at] <= SPACE) at++;
  return at;
}

const XML_OPENINGS = ["<?xml", "<!DOCTYPE colHAREM", "<colHAREM", "<DOC ", "<DOC\n", "</colHAREM", "<!--"];

export function isXmlAt(bytes: Uint8Array, from: number): boolean {
  const at = skipSpace(bytes, from, bytes.length);
  return XML_OPENINGS.some((opening) => opensWith(bytes, at, opening));
}

function xmlDocumentEnd(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0x3c, from); at >= 0; at = bytes.indexOf(0x3c, at + 1)) {
    if (opensWith(bytes, at, "</DOC>")) return at + "</DOC>".length;
  }
  return 0;
}

const opensDocument = (bytes: Uint8Array, at: number): boolean =>
  opensWith(bytes, at, "# newdoc") || opensWith(bytes, at, "-DOCSTART-");

const opensSentence = (bytes: Uint8Array, at: number): boolean =>
  opensWith(bytes, at, "# ") || opensWith(bytes, at, "1\t");

/**
 * Where the passage that starts at `from` ends, in any format; 0 if the bytes do not tell yet. This depends only on
 * the bytes from `from` on, so every way of cutting a file into chunks gives the same passages.
 */
function passageEnd(bytes: Uint8Array, from: number): number {
  if (isXmlAt(bytes, from)) return xmlDocumentEnd(bytes, from);
  const last = from + 4 * PASSAGE_BYTES;
  /** The end of the last line that is neither blank nor a comment, and of the blank lines after it. */
  let afterText = 0;
  for (let start = from, end = 0; ; start = end) {
    end = bytes.indexOf(LINE_FEED, start) + 1;
    if (end === 0 || end > last) break;
    if (afterText > 0 && opensDocument(bytes, start)) return afterText;
    // Some tools drop the blank lines of a parse.
    if (afterText === start && start - from >= 2 * PASSAGE_BYTES && opensSentence(bytes, start)) return start;
    const blank = skipSpace(bytes, start, end) === end;
    if (blank ? afterText === start : bytes[start] !== HASH) afterText = end;
    if (afterText > 0 && end - from >= PASSAGE_BYTES * (blank ? 1 : 3)) return end;
  }
  // Text with no line breaks ends at a space.
  return bytes.length > last ? bytes.indexOf(SPACE, last) + 1 : 0;
}

const lineEnd = (bytes: Uint8Array, from: number): number => bytes.indexOf(LINE_FEED, from) + 1;

/** How documents are told apart: by their own marks, or one to a line. */
export const documentEnd = (byLines: boolean): typeof passageEnd => (byLines ? lineEnd : passageEnd);

/** As `Task.cut`. */
export function cutAfterPassages(bytes: Uint8Array, endOf = passageEnd): number {
  let cut = 0;
  for (let end = endOf(bytes, 0); end > 0; end = endOf(bytes, cut)) cut = end;
  return cut;
}

const decoder = new TextDecoder();

/** Counts code points and sentences (runs of lines, or first words of parses), and follows `# newdoc`. */
export function positionAfter({ bytes, position }: Pick<Chunk, "bytes" | "position">): Position {
  let { characters, sentences, docId } = position;
  for (let i = 0; i < bytes.length; i++) if ((bytes[i] & 0xc0) !== 0x80) characters++;
  let inSentence = false;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = lineEnd(bytes, start) || bytes.length;
    if (opensWith(bytes, start, "# newdoc")) {
      docId = /=\s*(.*\S)/.exec(decoder.decode(bytes.subarray(start, end)))?.[1] ?? null;
    }
    const isToken = bytes[start] !== HASH && skipSpace(bytes, start, end) < end && !opensDocument(bytes, start);
    if (isToken && !inSentence) sentences++;
    inSentence = isToken;
  }
  return { characters, sentences, docId };
}

/** A passage of a chunk, as a chunk of its own. */
export interface PassageChunk extends Chunk {
  /** How many lines of the whole chunk come before it. */
  readonly linesBefore: number;
  readonly next: Position;
}

export function* passageBytes(bytes: Uint8Array, endOf = passageEnd): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = endOf(bytes, start) || bytes.length;
    yield bytes.subarray(start, end);
  }
}

export function* passagesIn({ bytes, file, position: first }: Chunk, endOf = passageEnd): Generator<PassageChunk> {
  let position = first;
  let linesBefore = 0;
  for (const part of passageBytes(bytes, endOf)) {
    const next = positionAfter({ bytes: part, position });
    yield { bytes: part, file, position, linesBefore, next };
    position = next;
    linesBefore += countLines(part);
  }
}
