import { Piscina } from "piscina";
import { InputError } from "../../base/problem.js";
import type { TaskSpec } from "../spec.js";
import type { Job, JobResult } from "./job.js";

/** A worker holds this many jobs, so that it has the next at hand while the main thread is busy with its own. */
const JOBS_PER_WORKER = 3;

/** Worker threads that each make one task and run jobs on it. */
export class Pool {
  /** Settles once every worker has made its task. It rejects if one cannot. */
  readonly ready: Promise<unknown>;
  readonly #piscina: Piscina;
  #room: number;

  constructor(spec: TaskSpec, threads: number) {
    this.#room = threads * JOBS_PER_WORKER;
    this.#piscina = new Piscina({
      filename: import.meta.resolve("#worker"),
      workerData: spec,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: JOBS_PER_WORKER,
      // With atomics, a worker runs all the jobs it holds before it sends back the first result.
      atomics: "disabled",
      recordTiming: false,
    });
    // A worker that dies while idle loses no work, and piscina replaces it.
    this.#piscina.on("error", () => {});
    const nothing: Job = { input: new SharedArrayBuffer(0), output: new SharedArrayBuffer(0), parts: [] };
    this.ready = Promise.all(Array.from({ length: threads }, () => this.run(nothing)));
  }

  /** Whether a job would go to a worker at once. Others wait in line. */
  get hasRoom(): boolean {
    return this.#room > 0;
  }

  async run(job: Job): Promise<JobResult> {
    this.#room--;
    try {
      return await this.#piscina.run(job);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      throw new InputError(`A worker thread crashed (${cause}). --workers 1 runs without them.`);
    } finally {
      this.#room++;
    }
  }

  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}
