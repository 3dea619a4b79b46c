import { InputError } from "../base/problem.js";
import { describeBinary } from "./sniff.js";

/** The most that one sentence, and so one line, may take. A treebank's longest takes about 20 KB. */
export const MAX_SENTENCE_BYTES = 8 << 20;

const LINE_FEED = 0x0a;
const SPACE = 0x20;

export interface ChunkerOptions {
  /** As `Task.cut`. */
  readonly cut: (bytes: Uint8Array) => number;
  readonly chunkBytes: number;
  /** A faster test than the standard decoder's, where the platform has one. */
  readonly isUtf8?: (bytes: Uint8Array) => boolean;
}

/**
 * Gathers bytes, however they arrive, into chunks of whole sentences in valid UTF-8, with no byte order mark.
 * A chunk is a view that holds until the next is asked for. The sentences before a fault come out before its
 * `InputError`, whose line counts from the end of the last chunk.
 */
export class Chunker {
  readonly #options: Required<ChunkerOptions>;
  #buffer: Uint8Array;
  #held = 0;
  #atStart = true;
  #hasText = false;

  constructor(options: ChunkerOptions) {
    this.#options = { isUtf8: decodes, ...options };
    this.#buffer = new Uint8Array(2 * options.chunkBytes);
  }

  /** Starts on another input. */
  reset(): void {
    this.#held = 0;
    this.#atStart = true;
    this.#hasText = false;
  }

  /** Room for the next bytes, to be followed by `filled`. It doubles with a long sentence. */
  space(): Uint8Array {
    const held = this.#held;
    if (held === MAX_SENTENCE_BYTES) throw tooLong(this.#buffer.subarray(0, held));
    const end = Math.min(held + Math.max(held, this.#options.chunkBytes), MAX_SENTENCE_BYTES);
    if (end > this.#buffer.length) {
      const larger = new Uint8Array(Math.min(2 * end, MAX_SENTENCE_BYTES));
      larger.set(this.#buffer.subarray(0, held));
      this.#buffer = larger;
    }
    return this.#buffer.subarray(held, end);
  }

  /** The chunk, if any, that `length` more bytes in `space` complete. */
  *filled(length: number): Generator<Uint8Array> {
    this.#held += length;
    if (this.#atStart) this.#dropByteOrderMark();
    const binary = this.#hasText ? undefined : describeBinary(this.#buffer.subarray(0, this.#held));
    if (binary !== undefined) throw new InputError(binary, { line: 1 });
    if (!this.#atStart) yield* this.#release(this.#options.cut(this.#buffer.subarray(0, this.#held)));
  }

  *push(bytes: Uint8Array): Generator<Uint8Array> {
    for (let at = 0; at < bytes.length; ) {
      const space = this.space();
      const part = bytes.subarray(at, at + space.length);
      space.set(part);
      at += part.length;
      yield* this.filled(part.length);
    }
  }

  /** The last sentence, which needs no blank line after it. An input of white space alone gives no chunk. */
  *end(): Generator<Uint8Array> {
    yield* this.#release(this.#held);
  }

  /** The line that the next byte would be on, counted from the end of the last chunk. */
  get line(): number {
    return countLines(this.#buffer.subarray(0, this.#held)) + 1;
  }

  #dropByteOrderMark(): void {
    const mark = [0xef, 0xbb, 0xbf];
    if (mark.every((byte, i) => i >= this.#held || this.#buffer[i] === byte)) {
      if (this.#held < mark.length) return;
      this.#discard(mark.length);
    }
    this.#atStart = false;
  }

  *#release(length: number): Generator<Uint8Array> {
    if (length === 0) return;
    const chunk = this.#buffer.subarray(0, length);
    if (!this.#hasText) {
      if (startsAsBinary(chunk)) throw new InputError(NOT_TEXT, { line: 1 });
      // A task settles a file's dialect from its first chunk, so blank lines wait for the sentence after them.
      if (chunk.every((byte) => byte <= SPACE)) return;
    }
    if (!this.#options.isUtf8(chunk)) yield* this.#refuse(chunk);
    this.#hasText = true;
    yield chunk;
    this.#discard(length);
  }

  *#refuse(chunk: Uint8Array): Generator<Uint8Array> {
    const fault = startOfInvalidLine(chunk, this.#options.isUtf8);
    const sound = this.#options.cut(chunk.subarray(0, fault));
    const line = countLines(chunk.subarray(sound, fault)) + 1;
    if (sound > 0 && (this.#hasText || chunk.subarray(0, sound).some((byte) => byte > SPACE))) {
      yield chunk.subarray(0, sound);
      throw new InputError(NOT_UTF8, { line });
    }
    const isBinary = !this.#hasText && chunk.includes(0);
    throw new InputError(isBinary ? NOT_TEXT : NOT_UTF8, { line: line + countLines(chunk.subarray(0, sound)) });
  }

  #discard(length: number): void {
    this.#buffer.copyWithin(0, length, this.#held);
    this.#held -= length;
  }
}

export const NOT_UTF8 = "This line is not valid UTF-8. Name the file's encoding, as in --encoding latin1.";
const NOT_TEXT =
  "This is binary data, not UTF-8 text. Unpack it if it is compressed (a file named *.gz is read as it is), " +
  "or pass --encoding utf-16le if it is UTF-16.";

export const noSentenceEnd = (limit: number): string =>
  `No sentence ends within the limit of ${limit >> 20} MiB. Check the format, and the blank lines between sentences.`;

function tooLong(bytes: Uint8Array): InputError {
  if (startsAsBinary(bytes)) return new InputError(NOT_TEXT, { line: 1 });
  const limit = `the limit of ${MAX_SENTENCE_BYTES >> 20} MiB`;
  const lastLine = bytes.lastIndexOf(LINE_FEED) + 1;
  return lastLine < bytes.length / 2
    ? new InputError(`This line takes its sentence past ${limit}. Check that the file has line breaks.`, {
        line: countLines(bytes) + 1,
      })
    : new InputError(noSentenceEnd(MAX_SENTENCE_BYTES), { line: 1 });
}

/** Whether the first line holds a zero byte. */
function startsAsBinary(bytes: Uint8Array): boolean {
  const end = bytes.indexOf(LINE_FEED);
  return (end < 0 ? bytes : bytes.subarray(0, end)).includes(0);
}

export function startOfInvalidLine(bytes: Uint8Array, isUtf8: (bytes: Uint8Array) => boolean): number {
  for (let start = 0; ; ) {
    const end = bytes.indexOf(LINE_FEED, start) + 1;
    if (end === 0 || !isUtf8(bytes.subarray(start, end))) return start;
    start = end;
  }
}

export function decodes(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** How many line feeds there are. */
export function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
