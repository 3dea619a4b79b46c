import type { Position } from "../../input/chunk.js";
import type { ChunkResult, DocumentWork, Item, ItemsResult, Outcome, Task } from "../../pipeline/task.js";

/**
 * Work for one thread: a piece of a large file, or one each of many small files. The bytes of chunks lie in shared
 * memory that is used again and again, so that nothing is allocated, cloned or transferred for a chunk.
 */
export interface Job {
  readonly input: SharedArrayBuffer;
  readonly output: SharedArrayBuffer;
  readonly parts: readonly (ChunkPart | ItemsPart)[];
  /** Whether it holds part of a long document, whose parts must all run on the main thread. */
  readonly isBound?: boolean;
}

export interface ItemsPart {
  readonly items: readonly Item[];
  readonly dialect: unknown;
}

export interface ChunkPart {
  /** Where the chunk lies in `Job.input`. */
  readonly start: number;
  readonly end: number;
  readonly file: string;
  readonly position: Position;
  readonly dialect: unknown;
}

export interface JobResult {
  /** `Job.output`, or a larger buffer in its place. */
  readonly output: SharedArrayBuffer;
  readonly parts: readonly PartResult[];
}

/** An outcome whose output lies in `JobResult.output`. */
export type Placed<Of extends Outcome> = Omit<Of, "output"> & { readonly start: number; readonly end: number };
export type PartResult = Placed<ChunkResult> | Placed<ItemsResult>;

function runPart(task: Task, input: SharedArrayBuffer, part: ChunkPart | ItemsPart): ChunkResult | ItemsResult {
  if ("items" in part) return (task.documents as DocumentWork<unknown>).run(part.items, part.dialect);
  const { start, end, file, position, dialect } = part;
  return task.run({ bytes: new Uint8Array(input, start, end - start), file, position }, dialect);
}

export function runJob(task: Task, job: Job): JobResult {
  let { output } = job;
  let used = 0;
  const parts = job.parts.map((part): PartResult => {
    const { output: bytes, ...outcome } = runPart(task, job.input, part);
    const start = used;
    output = append(output, used, bytes);
    used += bytes.length;
    return { ...outcome, start, end: used };
  });
  return { output, parts };
}

/** Copies `bytes` after the first `used` of `buffer`, or of a larger copy of it, and returns the one written. */
export function append(buffer: SharedArrayBuffer, used: number, bytes: Uint8Array): SharedArrayBuffer {
  let target = buffer;
  if (used + bytes.length > buffer.byteLength) {
    target = new SharedArrayBuffer(2 * (used + bytes.length));
    new Uint8Array(target).set(new Uint8Array(buffer, 0, used));
  }
  // `fill` is a memcpy. `set` and `copy` write to shared memory a word or a byte at a time, which cost 5% of a run.
  if (bytes.length > 0) Buffer.from(target, used, bytes.length).fill(bytes);
  return target;
}
