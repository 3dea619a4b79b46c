import { addCounts, type Counts } from "../base/counts.js";
import { Output } from "../base/output.js";
import type { Problem } from "../base/problem.js";
import type { ItemsResult } from "./task.js";

/** What a task has made so far of the input at hand. */
export class Results {
  readonly out = new Output();
  records: unknown[] = [];
  problems: Problem[] = [];
  private counts: Counts = {};
  /** How much of `out` is known to come before any skipped input, and how many problems have been looked at for that. */
  private soundBytes = 0;
  private checked = 0;

  count(more: Counts): void {
    addCounts(this.counts, more);
  }

  /** Marks the end of a document. */
  settle(): void {
    while (this.checked < this.problems.length && !this.problems[this.checked].skipped) this.checked++;
    if (this.checked === this.problems.length) this.soundBytes = this.out.length;
  }

  /** Hands it all over, and starts afresh. */
  take(): ItemsResult {
    const { records, problems, counts, soundBytes } = this;
    this.records = [];
    this.problems = [];
    this.counts = {};
    this.soundBytes = this.checked = 0;
    return { output: this.out.take(), records, problems, counts, soundBytes };
  }
}
