import type { Stats } from "node:fs";
import type { Counts } from "../../base/counts.js";
import type { InputError } from "../../base/problem.js";
import type { Chunk, Position } from "../../input/chunk.js";
import { Intake } from "../../pipeline/intake.js";
import { type Item, isProblem, type Task, Totals } from "../../pipeline/task.js";
import type { Tally } from "../files/destination.js";
import type { Input } from "../files/inputs.js";
import { Cursor } from "./cursor.js";
import { append, type Job } from "./job.js";

/** What an item adds to a batch beside its text, so that empty records fill one too. */
const ITEM_SIZE = 16;

/** One input on its way through a run. */
export class Reading implements Tally {
  readonly input: Input;
  readonly file: string;
  readonly cursor: Cursor;
  readonly intake: Intake;
  readonly totals = new Totals();
  readonly counts: Counts = this.totals.counts;
  readonly skips: Counts = {};
  /** Set once the file is open. */
  stats?: Stats;
  /** Why the file could not be read to its end. */
  error?: InputError;
  /** How many lines of chunks have been written out. */
  lines = 0;

  constructor(task: Task, input: Input) {
    this.input = input;
    this.file = input.label ?? input.path;
    this.cursor = new Cursor(task);
    this.intake = new Intake(task, this.file);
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

/** Documents of one input, within a batch. */
export class Portion {
  readonly reading: Reading;
  readonly items: Item[] = [];

  constructor(reading: Reading) {
    this.reading = reading;
  }
}

/** What is read between two hand-overs to a thread. Its buffers serve batch after batch. */
export class Batch {
  input = new SharedArrayBuffer(0);
  output = new SharedArrayBuffer(0);
  /** In order: chunks or documents, and a `Reading` where its file ends. */
  steps: (Piece | Portion | Reading)[] = [];
  /** How much work it holds, in bytes or characters. */
  size = 0;
  #bytes = 0;
  #isBound = false;

  add(reading: Reading, bytes: Uint8Array): void {
    let piece = this.steps.at(-1);
    if (!(piece instanceof Piece)) {
      piece = new Piece(this, reading, this.#bytes);
      this.steps.push(piece);
    }
    this.input = append(this.input, this.#bytes, bytes);
    this.#bytes += bytes.length;
    this.size += bytes.length;
    piece.end = this.#bytes;
  }

  /** `looksBack` is that of the task. */
  addItem(reading: Reading, item: Item, looksBack: boolean): void {
    let portion = this.steps.at(-1);
    if (!(portion instanceof Portion)) {
      portion = new Portion(reading);
      this.steps.push(portion);
    }
    portion.items.push(item);
    this.size += ITEM_SIZE;
    if (isProblem(item)) return;
    this.size += "text" in item ? item.text.length : item.bytes.length;
    this.#isBound ||= looksBack && !(item.opens && item.closes);
  }

  toJob(): Job {
    const parts = this.steps.flatMap((step): Job["parts"] => {
      if (step instanceof Reading) return [];
      const { file, intake } = step.reading;
      const { dialect } = intake;
      if (step instanceof Portion) return [{ items: step.items, dialect }];
      return [{ start: step.start, end: step.end, position: step.position, file, dialect }];
    });
    return { input: this.input, output: this.output, parts, isBound: this.#isBound };
  }

  clear(): void {
    this.steps = [];
    this.size = this.#bytes = 0;
    this.#isBound = false;
  }
}
