import type { Counts } from "../base/counts.js";
import type { Problem, Remark } from "../base/problem.js";
import type { Chunk, Position } from "../input/chunk.js";

export interface ChunkResult {
  /** May be a view of a buffer that the task's next `run` writes over. */
  readonly output: Uint8Array;
  readonly problems: readonly Problem[];
  /** How many line feeds the chunk has. */
  readonly lines: number;
  readonly counts: Counts;
  /** The position of the next chunk, if that of this one was right. */
  readonly next: Position;
  /** Whether the output would differ at another position, as when a sentence has no id of its own. */
  readonly usedPosition: boolean;
}

/** How a task's input is best divided, which depends on what a byte costs it. */
export interface Pace {
  /** The size of a chunk: 1 to 50 ms of work. */
  readonly chunkBytes: number;
  /** The input size from which worker threads repay their start. */
  readonly poolBytes: number;
}

/** A thread spends as long compiling the extractor as it then takes over about 90 MB, so a second one pays late. */
export const DEFAULT_PACE: Pace = { chunkBytes: 256 << 10, poolBytes: 96 << 20 };

/**
 * One command's work as pure functions over bytes, so that the main thread, the workers and the server share it.
 * `Dialect` is what is settled once for each file. It is plain data, since it is sent to workers.
 */
export interface Task<Dialect = unknown> {
  /** What opens each result, such as the header row. */
  readonly header: string;
  /** The ending of a result's file name, without the dot. */
  readonly extension: string;
  /** The endings, without the dot, of the files that a folder yields. By default, those of CoNLL. */
  readonly endings?: readonly string[];
  /** By default, that of extraction. */
  readonly pace?: Pace;
  /** Files other than the input that results depend on, such as a user's rules or model. `--resume` watches them. */
  readonly dependencies?: readonly string[];
  /** The encoding that an input names in its first line, as XML does. `--encoding` overrides it. */
  readonly declaredEncoding?: (start: Uint8Array) => string | undefined;
  /** What closes each result, such as an end tag or a summary, given the totals of all that went into it. */
  footer?(counts: Counts): string;
  /** The length of the longest prefix that is known to hold only whole sentences; 0 if there is none. */
  cut(bytes: Uint8Array): number;
  /** Looks at the first chunk of a file. Throws an `InputError` if the file is of no use. */
  settle(first: Chunk): Dialect;
  /**
   * A cheap guess at `ChunkResult.next`, so that the next chunk can start before this one ends. It is asked for only
   * while results use their position. Each wrong guess has a few chunks done again on the main thread.
   */
  guessNext(chunk: Chunk): Position;
  run(chunk: Chunk, dialect: Dialect): ChunkResult;
  /** What the user should know once a file is done, such as the scheme and language found, or why nothing came out. */
  remarks(counts: Counts, dialect: Dialect): Remark[];
}
