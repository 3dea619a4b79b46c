import type { Stats } from "node:fs";
import type { Counts } from "../../base/counts.js";
import type { InputError } from "../../base/problem.js";
import type { Chunk, Position } from "../../input/chunk.js";
import type { Task } from "../../pipeline/task.js";
import type { Tally } from "../files/destination.js";
import type { Input } from "../files/inputs.js";
import { Cursor } from "./cursor.js";
import { append, type Job } from "./job.js";

/** One input on its way through a run. */
export class Reading implements Tally {
  readonly input: Input;
  readonly file: string;
  readonly cursor: Cursor;
  readonly counts: Counts = {};
  readonly skips: Counts = {};
  /** Set once the file is open. */
  stats?: Stats;
  /** Set once the task has seen the first chunk, so never for an empty file. */
  settled?: { readonly dialect: unknown };
  /** Why the file could not be read to its end. */
  error?: InputError;
  /** How many lines have been written out. */
  lines = 0;

  constructor(task: Task, input: Input) {
    this.input = input;
    this.file = input.label ?? input.path;
    this.cursor = new Cursor(task);
  }
}

/** A chunk of one input, within a batch. */
export class Piece {
  readonly reading: Reading;
  readonly position: Position;
  readonly start: number;
  end: number;
  readonly #batch: Batch;

  constructor(batch: Batch, reading: Reading, start: number) {
    this.#batch = batch;
    this.reading = reading;
    this.position = reading.cursor.guess();
    this.start = start;
    this.end = start;
    reading.cursor.started(this);
  }

  get chunk(): Chunk {
    const bytes = new Uint8Array(this.#batch.input, this.start, this.end - this.start);
    return { bytes, file: this.reading.file, position: this.position };
  }
}

/** What is read between two hand-overs to a thread. Its buffers serve batch after batch. */
export class Batch {
  input = new SharedArrayBuffer(0);
  output = new SharedArrayBuffer(0);
  /** In order: chunks, and a `Reading` where its file ends. */
  steps: (Piece | Reading)[] = [];
  size = 0;

  add(reading: Reading, bytes: Uint8Array): void {
    let piece = this.steps.at(-1);
    if (!(piece instanceof Piece)) {
      piece = new Piece(this, reading, this.size);
      this.steps.push(piece);
    }
    this.input = append(this.input, this.size, bytes);
    this.size += bytes.length;
    piece.end = this.size;
  }

  toJob(): Job {
    const parts = this.steps
      .filter((step) => step instanceof Piece)
      .map(({ start, end, position, reading }) => ({
        start,
        end,
        position,
        file: reading.file,
        dialect: reading.settled?.dialect,
      }));
    return { input: this.input, output: this.output, parts };
  }

  clear(): void {
    this.steps = [];
    this.size = 0;
  }
}
