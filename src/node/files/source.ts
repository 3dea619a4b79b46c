import { isUtf8 } from "node:buffer";
import {
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  type Stats,
} from "node:fs";
import type { Readable } from "node:stream";
import { InputError } from "../../base/problem.js";
import { type Chunker, countLines, NOT_UTF8, startOfInvalidLine } from "../../input/chunker.js";
import { asUtf8, type Encoding } from "./encoding.js";
import { explained } from "./failure.js";

export const STANDARD_INPUT = "-";

const BLOCK_BYTES = 256 << 10;
/** A gzip stream costs ten times as much to set up as a small file does to unpack. */
const SMALL_GZIP_BYTES = 64 << 10;

/**
 * A thread that is blocked on a named pipe holds up Ctrl-C and the end of the process, so Linux polls one as it
 * does a socket. Other systems do not reliably report the end of a polled pipe.
 */
const POLLS_PIPES = process.platform === "linux";
const READ_FLAGS = constants.O_RDONLY | (POLLS_PIPES ? constants.O_NONBLOCK : 0);

export const isGzip = (path: string): boolean => /\.gz$/i.test(path);

/** An open file, or standard input, read as UTF-8 whatever its compression and encoding. */
export class Source {
  readonly stats: Stats;
  /** How many bytes have been read, as they are stored. */
  bytesRead = 0;
  readonly #path: string;
  readonly #descriptor: number;
  readonly #encoding: Encoding;
  #streamed = false;

  constructor(path: string, encoding: Encoding = "utf-8") {
    this.#path = path;
    this.#encoding = encoding;
    try {
      this.#descriptor = path === STANDARD_INPUT || path === "/dev/stdin" ? 0 : openSync(path, READ_FLAGS);
      this.stats = fstatSync(this.#descriptor);
    } catch (error) {
      throw explained(error, path, "read");
    }
  }

  /** The line of an `InputError` counts from the end of the last chunk. */
  async *chunks(chunker: Chunker): AsyncGenerator<Uint8Array> {
    chunker.reset();
    try {
      if (this.stats.isFile() && !isGzip(this.#path) && this.#encoding === "utf-8") {
        for (let isOver = false; !isOver; ) {
          const space = chunker.space();
          const length = this.#read(space);
          // Trusting the size saves a small file one of its five system calls.
          isOver = length === 0 || (length < space.length && this.bytesRead === this.stats.size);
          for (const chunk of chunker.filled(length)) yield chunk;
        }
      } else {
        for await (const block of this.blocks()) for (const chunk of chunker.push(block)) yield chunk;
      }
      for (const chunk of chunker.end()) yield chunk;
    } catch (error) {
      if (!(error instanceof InputError) || error.place.line !== undefined) throw error;
      throw new InputError(error.reason, { line: this.bytesRead > 0 ? chunker.line : undefined });
    }
  }

  async *blocks(): AsyncGenerator<Uint8Array> {
    try {
      yield* asUtf8(isGzip(this.#path) ? this.#unpacked() : this.#stored(), this.#encoding);
    } catch (error) {
      throw explained(error, this.#path, "read");
    }
  }

  close(): void {
    if (this.#descriptor !== 0 && !this.#streamed) closeSync(this.#descriptor);
  }

  #read(space: Uint8Array): number {
    try {
      const length = readSync(this.#descriptor, space);
      this.bytesRead += length;
      return length;
    } catch (error) {
      throw explained(error, this.#path, "read");
    }
  }

  async *#stored(): AsyncGenerator<Uint8Array> {
    for await (const block of await this.#stream()) {
      this.bytesRead += block.length;
      yield block;
    }
  }

  async #stream(): Promise<Readable> {
    this.#streamed = true;
    if (this.#descriptor === 0 && !this.stats.isDirectory()) return process.stdin;
    if (POLLS_PIPES && this.stats.isFIFO()) {
      const { Socket } = await import("node:net");
      return new Socket({ fd: this.#descriptor, readable: true, writable: false });
    }
    return createReadStream("", { fd: this.#descriptor, highWaterMark: BLOCK_BYTES });
  }

  async *#unpacked(): AsyncGenerator<Uint8Array> {
    const { createGunzip, gunzipSync } = await import("node:zlib");
    let small: Buffer | undefined;
    if (this.stats.isFile() && this.stats.size <= SMALL_GZIP_BYTES) {
      small = readFileSync(this.#descriptor);
      this.bytesRead = small.length;
      if (small.length === 0) return;
      try {
        yield gunzipSync(small, { maxOutputLength: 64 * SMALL_GZIP_BYTES });
        return;
      } catch {
        // The stream takes any size, and gives the part before a fault.
      }
    }
    const gunzip = createGunzip({ chunkSize: BLOCK_BYTES, readableHighWaterMark: 4 * BLOCK_BYTES } as object);
    const stored = small ? undefined : (await this.#stream()).on("error", (error) => gunzip.destroy(error));
    if (stored) stored.pipe(gunzip);
    else gunzip.end(small);
    try {
      for await (const block of gunzip) {
        this.bytesRead = gunzip.bytesWritten;
        yield block;
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code?.startsWith("Z_")) throw error;
      for (let rest = gunzip.read(); rest !== null; rest = gunzip.read()) yield rest;
      throw new InputError(
        code === "Z_BUF_ERROR"
          ? "The gzip data is cut off here. Copy or download the file again."
          : `The file is named .gz, but is damaged or is not gzip data (${(error as Error).message}).`,
      );
    } finally {
      stored?.destroy();
    }
  }
}

/** A whole file, a `.gz` file or standard input (`-`) as text, for commands that do not stream. */
export async function readText(path: string, encoding?: Encoding): Promise<string> {
  const source = new Source(path, encoding);
  const blocks: Uint8Array[] = [];
  try {
    for await (const block of source.blocks()) blocks.push(block);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = blocks.length > 0 ? countLines(Buffer.concat(blocks)) + 1 : undefined;
    throw new InputError(error.reason, { file: path, line });
  } finally {
    source.close();
  }
  const bytes = Buffer.concat(blocks);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  const line = countLines(bytes.subarray(0, startOfInvalidLine(bytes, isUtf8))) + 1;
  throw new InputError(NOT_UTF8, { file: path, line });
}

/** A plain file's bytes. Each block is written over by the next. */
export function* fileBlocks(path: string): Generator<Uint8Array> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const block = new Uint8Array(BLOCK_BYTES);
    for (let size = readSync(descriptor, block); size > 0; size = readSync(descriptor, block))
      yield block.subarray(0, size);
  } catch (error) {
    throw explained(error, path, "read");
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
