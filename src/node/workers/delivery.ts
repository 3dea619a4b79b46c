import type { Problem } from "../../base/problem.js";
import type { Chunk } from "../../input/chunk.js";
import type { ChunkResult, ItemsResult, Outcome, Task } from "../../pipeline/task.js";
import type { Destination } from "../files/destination.js";
import type { Result } from "../files/result.js";
import type { Report } from "../report.js";
import { type Batch, Piece, Portion, type Reading } from "./batch.js";
import type { JobResult, Placed } from "./job.js";

/** Takes finished batches in the order of the input: writes their output, and reports their problems. */
export class Delivery {
  /** Whether `--strict` has met a fault. */
  stopped = false;
  readonly #task: Task;
  readonly #destination: Destination;
  readonly #report: Report;
  readonly #strict: boolean;

  constructor(task: Task, destination: Destination, report: Report, strict: boolean) {
    this.#task = task;
    this.#destination = destination;
    this.#report = report;
    this.#strict = strict;
  }

  async deliver(batch: Batch, { output, parts }: JobResult): Promise<void> {
    let result: Result | undefined;
    let taken = 0;
    for (const step of batch.steps) {
      if (this.stopped) break;
      if (step instanceof Piece || step instanceof Portion) {
        result = await this.#destination.open(step.reading.input);
        const part = parts[taken++];
        const bytes = new Uint8Array(output, part.start, part.end - part.start);
        const outcome =
          step instanceof Piece
            ? this.#take(step, { ...(part as Placed<ChunkResult>), output: bytes })
            : this.#takeItems(step, { ...(part as Placed<ItemsResult>), output: bytes });
        step.reading.totals.add(outcome);
        result.add(outcome.output, outcome.records);
      } else await this.#finish(step);
    }
    await result?.flush();
  }

  #takeItems({ reading }: Portion, outcome: ItemsResult): Outcome {
    for (const problem of outcome.problems) {
      this.#report.problem(reading, problem);
      this.stopped = this.#strict && problem.skipped;
      if (this.stopped) return { ...outcome, output: outcome.output.subarray(0, outcome.soundBytes) };
    }
    return outcome;
  }

  #take(piece: Piece, ran: ChunkResult): Outcome {
    const { reading } = piece;
    const { cursor } = reading;
    let from = piece.position;
    let result = ran;
    if (!cursor.confirms(from, result)) {
      from = cursor.position;
      result = this.#redo(reading, piece.chunk);
    }
    const fault = this.#strict ? result.problems.find(({ skipped }) => skipped) : undefined;
    if (fault) {
      result = this.#upTo(fault, piece);
      this.stopped = true;
    }
    for (const problem of result.problems) this.#report.problem(reading, problem);
    cursor.advance(from, result);
    reading.lines += result.lines;
    return result;
  }

  /** Runs a chunk again, from its true position. */
  #redo(reading: Reading, chunk: Chunk): ChunkResult {
    const result = this.#task.run({ ...chunk, position: reading.cursor.position }, reading.intake.dialect);
    return { ...result, output: new Uint8Array(result.output) };
  }

  /** The result of the sentences before a fault, so that where a strict run stops does not depend on chunk sizes. */
  #upTo(fault: Problem, { reading, chunk }: Piece): ChunkResult {
    let end = 0;
    for (let line = 0; line < fault.line; line++) end = chunk.bytes.indexOf(0x0a, end) + 1 || chunk.bytes.length;
    const bytes = chunk.bytes.subarray(0, this.#task.cut(chunk.bytes.subarray(0, end)));
    const result = this.#redo(reading, { ...chunk, bytes });
    return { ...result, problems: [...result.problems.filter(({ skipped }) => !skipped), fault] };
  }

  async #finish(reading: Reading): Promise<void> {
    const { input, stats, intake, error } = reading;
    if (error || !stats) {
      this.#destination.abandon(input);
      this.stopped = this.#strict;
    } else await this.#destination.complete(input, stats, reading);
    this.#report.file(reading, intake.isOpen && !error ? this.#task.remarks(reading.totals, intake.dialect) : []);
  }
}
