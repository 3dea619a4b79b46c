import { InputError } from "../base/problem.js";
import { Chunker, countLines } from "../input/chunker.js";
import { DEFAULT_PACE, type Task } from "./task.js";

/** Text or UTF-8 bytes, split anywhere. */
export type Parts = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

export interface NumberedChunk {
  /** Whole sentences. A view that holds until the next chunk is asked for. */
  readonly bytes: Uint8Array;
  /** How many lines come before it: add this to the line of a `Problem`. */
  readonly linesBefore: number;
}

/** Gives each sentence of `parts` as soon as it has arrived. Throws an `InputError` at bytes that cannot be read. */
export async function* readChunks(
  parts: Parts,
  task: Pick<Task, "cut" | "pace">,
  file?: string,
): AsyncGenerator<NumberedChunk> {
  const chunker = new Chunker({ cut: (bytes) => task.cut(bytes), chunkBytes: (task.pace ?? DEFAULT_PACE).chunkBytes });
  let linesBefore = 0;

  function* numbered(chunks: Iterable<Uint8Array>): Generator<NumberedChunk> {
    try {
      for (const bytes of chunks) {
        yield { bytes, linesBefore };
        linesBefore += countLines(bytes);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.reason, { file, line: linesBefore + (error.place.line ?? 1) });
    }
  }

  for await (const bytes of encoded(parts)) yield* numbered(chunker.push(bytes));
  yield* numbered(chunker.end());
}

async function* encoded(parts: Parts): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  // A string may end between the two halves of a character such as an emoji.
  let half = "";
  for await (const part of parts) {
    if (typeof part === "string") {
      const text = half + part;
      half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      yield encoder.encode(half ? text.slice(0, -1) : text);
    } else yield part;
  }
  if (half) yield encoder.encode(half);
}
