import type { Stats } from "node:fs";
import type { Counts } from "../../base/counts.js";
import type { Task } from "../../pipeline/task.js";
import type { Sink } from "./sink.js";

/** One output document: the task's header, the chunks' output, and the task's footer. */
export class Result {
  readonly #task: Task;
  readonly #sink: Sink;
  /** The header waits for the first output, so that input which is refused prints nothing. */
  #opened = false;
  #waiting: Uint8Array[] = [];

  constructor(task: Task, sink: Sink) {
    this.#task = task;
    this.#sink = sink;
  }

  /** `bytes` must hold until the next `flush`. */
  add(bytes: Uint8Array): void {
    if (!this.#opened && this.#task.header !== "") this.#waiting.push(Buffer.from(this.#task.header));
    this.#opened = true;
    if (bytes.length > 0) this.#waiting.push(bytes);
  }

  async flush(): Promise<void> {
    const waiting = this.#waiting;
    if (waiting.length === 0) return;
    this.#waiting = [];
    await this.#sink.write(waiting.length === 1 ? waiting[0] : Buffer.concat(waiting));
  }

  async commit(counts: Counts, beforeRename?: (stats: Stats) => void): Promise<void> {
    this.add(Buffer.from(this.#task.footer?.(counts) ?? ""));
    await this.flush();
    await this.#sink.commit(beforeRename);
  }

  discard(): void {
    this.#waiting = [];
    this.#sink.discard();
  }
}
