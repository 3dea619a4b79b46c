import { isUtf8 } from "node:buffer";
import { InputError } from "../../base/problem.js";
import { Chunker } from "../../input/chunker.js";
import type { Intake } from "../../pipeline/intake.js";
import { importing } from "../../pipeline/modules.js";
import { DEFAULT_PACE, type Task } from "../../pipeline/task.js";
import type { Input } from "../files/inputs.js";
import { Source } from "../files/source.js";
import { Batch, Reading } from "./batch.js";
import type { Delivery } from "./delivery.js";
import type { Threads } from "./threads.js";

/** Keeps a batch of empty or unreadable files from growing without end. */
const MAX_STEPS = 1024;

/**
 * Reads the inputs into batches, hands each to a thread, and has the results delivered in order. Reading waits
 * while too many batches are undelivered, which bounds memory whatever the input's size or the reader's speed.
 */
export class Pipeline {
  readonly #task: Task;
  readonly #threads: Threads;
  readonly #delivery: Delivery;
  readonly #chunkBytes: number;
  readonly #chunker: Chunker;
  readonly #spare: Batch[] = [];
  /** For each batch that was handed over, oldest first, the end of its delivery. */
  readonly #undelivered: Promise<void>[] = [];
  #batch = new Batch();
  #idle?: NodeJS.Immediate;
  #source?: Source;
  #intake?: Intake;
  #bytesClosed = 0;
  #bytesChunked = 0;
  #ended = false;
  #end: (error?: unknown) => void = () => {};

  constructor(task: Task, threads: Threads, delivery: Delivery) {
    this.#task = task;
    this.#threads = threads;
    this.#delivery = delivery;
    this.#chunkBytes = (task.pace ?? DEFAULT_PACE).chunkBytes;
    this.#chunker = new Chunker({
      cut: (bytes) => this.#intake?.cut(bytes) ?? 0,
      chunkBytes: this.#chunkBytes,
      isUtf8,
    });
  }

  /** How much of the inputs has been read, as they are stored. */
  get bytesRead(): number {
    return this.#bytesClosed + (this.#source?.bytesRead ?? 0);
  }

  /** Ends at the first failure or strict stop, even while a pipe keeps the reading waiting. */
  run(inputs: readonly Input[], encoding?: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#end = (error) => {
        this.#ended = true;
        clearImmediate(this.#idle);
        if (error === undefined) resolve();
        else reject(error);
      };
      this.#readAll(inputs, encoding).then(() => this.#end(), this.#end);
    });
  }

  async #readAll(inputs: readonly Input[], encoding?: string): Promise<void> {
    for (const input of inputs) {
      const reading = new Reading(this.#task, input);
      try {
        await this.#read(reading, encoding);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        reading.error = error;
      }
      if (this.#ended) return;
      this.#batch.steps.push(reading);
      if (this.#mustWait()) await this.#wait();
    }
    this.#handOver();
    await this.#undelivered.at(-1);
  }

  async #read(reading: Reading, encoding?: string): Promise<void> {
    const { path, error } = reading.input;
    if (error) throw error;
    const source = new Source(path, encoding ?? this.#task.declaredEncoding);
    this.#source = source;
    reading.stats = source.stats;
    this.#threads.expect(this.#bytesChunked + source.stats.size);
    const { intake } = reading;
    this.#intake = intake;
    try {
      for await (const bytes of this.#chunksOf(source, intake)) {
        if (this.#ended) return;
        if (!intake.isOpen) await importing(intake.open(bytes));
        this.#bytesChunked += bytes.length;
        this.#threads.expect(this.#bytesChunked);
        if (intake.takesChunks) this.#batch.add(reading, bytes);
        else {
          intake.push(bytes, !source.stats.isFile());
          await this.#addItems(reading);
        }
        if (this.#mustWait()) await this.#wait();
      }
      intake.end();
    } finally {
      await this.#addItems(reading);
      source.close();
      this.#source = undefined;
      this.#bytesClosed += source.bytesRead;
    }
  }

  async *#chunksOf(source: Source, intake: Intake): AsyncGenerator<Uint8Array> {
    try {
      yield* source.chunks(this.#chunker);
    } catch (error) {
      if (!(error instanceof InputError) || intake.takesChunks) throw error;
      // The text before the fault is still read, and the fault's line counts from the start of the file.
      intake.push(new Uint8Array(), true);
      throw new InputError(error.reason, { line: intake.lines + (error.place.line ?? 1) });
    }
  }

  async #addItems(reading: Reading): Promise<void> {
    for (const item of reading.intake.take()) {
      this.#batch.addItem(reading, item, this.#task.documents?.looksBack === true);
      if (this.#batch.size >= this.#chunkBytes && this.#mustWait()) await this.#wait();
    }
  }

  /** Hands the batch over if it is full, or else as soon as the input pauses. */
  #mustWait(): boolean {
    const isFull = this.#batch.size >= 0.75 * this.#chunkBytes || this.#batch.steps.length >= MAX_STEPS;
    if (isFull) this.#handOver();
    else this.#idle ??= setImmediate(() => this.#handOver());
    return isFull || this.#undelivered.length >= this.#threads.window;
  }

  async #wait(): Promise<void> {
    // Files are read without waiting, so this is the turn of workers' results, the progress bar and Ctrl-C.
    await new Promise(setImmediate);
    while (!this.#ended && this.#undelivered.length >= this.#threads.window) await this.#undelivered[0];
  }

  #handOver(): void {
    clearImmediate(this.#idle);
    this.#idle = undefined;
    const batch = this.#batch;
    if (batch.steps.length === 0 || this.#ended) return;
    this.#batch = this.#spare.pop() ?? new Batch();
    const delivered = Promise.all([this.#threads.run(batch.toJob()), this.#undelivered.at(-1)])
      .then(async ([result]) => {
        if (this.#ended) return;
        await this.#delivery.deliver(batch, result);
        if (this.#delivery.stopped) this.#end();
        batch.output = result.output;
        batch.clear();
        this.#spare.push(batch);
        this.#undelivered.shift();
      })
      .catch(this.#end);
    this.#undelivered.push(delivered);
  }
}
