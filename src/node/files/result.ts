import type { Remark } from "../../base/problem.js";
import type { Gatherer, Task } from "../../pipeline/task.js";
import type { BeforeRename, Sink } from "./sink.js";

const FLUSH_CHARACTERS = 1 << 20;

/** One output document: the task's header, its output or what it gathered, and its footer. */
export class Result {
  readonly #task: Task;
  readonly #sink: Sink;
  readonly #gatherer: Gatherer | undefined;
  /** The header waits for the first output, so that input which is refused prints nothing. */
  #opened = false;
  #waiting: Uint8Array[] = [];

  constructor(task: Task, sink: Sink) {
    this.#task = task;
    this.#sink = sink;
    this.#gatherer = task.gather?.();
  }

  /** `bytes` must hold until the next `flush`. */
  add(bytes: Uint8Array, records?: readonly unknown[]): void {
    if (records !== undefined) this.#gatherer?.add(records);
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

  async commit(beforeRename?: BeforeRename): Promise<void> {
    let text = "";
    for (const piece of this.#gatherer?.finish() ?? []) {
      text += piece;
      if (text.length < FLUSH_CHARACTERS) continue;
      this.add(Buffer.from(text));
      text = "";
      await this.flush();
    }
    this.add(Buffer.from(text + (this.#task.footer ?? "")));
    await this.flush();
    await this.#sink.commit(beforeRename);
  }

  remarks(): Remark[] {
    return this.#gatherer?.remarks?.() ?? [];
  }

  discard(): void {
    this.#waiting = [];
    this.#sink.discard();
  }
}
