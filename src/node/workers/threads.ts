import { availableParallelism } from "node:os";
import { DEFAULT_PACE, type Task } from "../../pipeline/task.js";
import type { TaskSpec } from "../spec.js";
import { tuneEngine } from "./engine.js";
import { type Job, type JobResult, runJob } from "./job.js";
import type { Pool } from "./pool.js";

/**
 * Decides where each job runs. The main thread is one of the threads: it takes a job whenever no worker has room,
 * so a small input never waits for a pool, and two cores are not shared among three threads.
 */
export class Threads {
  readonly count: number;
  /** How many jobs went to workers. */
  delegated = 0;
  readonly #task: Task;
  readonly #spec: TaskSpec;
  readonly #chunkBytes: number;
  readonly #poolBytes: number;
  #starting?: Promise<Pool>;
  #pool?: Pool;
  #failure?: unknown;

  constructor(task: Task, spec: TaskSpec, asked?: number) {
    const { chunkBytes, poolBytes } = task.pace ?? DEFAULT_PACE;
    this.#task = task;
    this.#spec = spec;
    this.count = asked ?? availableParallelism();
    this.#chunkBytes = chunkBytes;
    this.#poolBytes = asked === undefined ? poolBytes : chunkBytes;
  }

  /** How many jobs may wait to be written. */
  get window(): number {
    return this.#pool ? 6 * this.count : 1;
  }

  /** Gets ready for an input of at least this size, and starts the workers if it repays them. */
  expect(bytes: number): void {
    if (bytes > this.#chunkBytes) tuneEngine();
    if (this.count === 1 || this.#starting || bytes <= this.#poolBytes) return;
    this.#starting = import("./pool.js").then(({ Pool }) => new Pool(this.#spec, this.count - 1));
    this.#starting
      .then(async (pool) => {
        await pool.ready;
        this.#pool = pool;
      })
      .catch((error) => {
        this.#failure = error;
      });
  }

  async run(job: Job): Promise<JobResult> {
    if (this.#failure) throw this.#failure;
    if (!this.#pool?.hasRoom || job.isBound || job.parts.length === 0) return runJob(this.#task, job);
    this.delegated++;
    return this.#pool.run(job);
  }

  async close(): Promise<void> {
    await (await this.#starting)?.close();
  }
}
