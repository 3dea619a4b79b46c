import type { Position } from "../../input/chunk.js";
import type { ChunkResult, Task } from "../../pipeline/task.js";

/**
 * Chunks for one thread to run: one of a large file, or one each of many small files. The bytes lie in shared
 * memory that is used again and again, so that nothing is allocated, cloned or transferred for a chunk.
 */
export interface Job {
  readonly input: SharedArrayBuffer;
  readonly output: SharedArrayBuffer;
  readonly parts: readonly JobPart[];
}

export interface JobPart {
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

export interface PartResult extends Omit<ChunkResult, "output"> {
  /** Where the chunk's output lies in `JobResult.output`. */
  readonly start: number;
  readonly end: number;
}

export function runJob(task: Task, job: Job): JobResult {
  let { output } = job;
  let used = 0;
  const parts = job.parts.map(({ start, end, file, position, dialect }): PartResult => {
    const result = task.run({ bytes: new Uint8Array(job.input, start, end - start), file, position }, dialect);
    const { problems, lines, counts, next, usedPosition } = result;
    const from = used;
    output = append(output, used, result.output);
    used += result.output.length;
    return { start: from, end: used, problems, lines, counts, next, usedPosition };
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
