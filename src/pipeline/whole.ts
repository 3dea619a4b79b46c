import { addCounts, type Counts } from "../base/counts.js";
import { InputError, type Problem } from "../base/problem.js";
import { recordsOf } from "./records.js";
import type { Task } from "./task.js";

/** What a caller with no terminal is told beside the results. */
export interface Messages {
  readonly problems: readonly Problem[];
  /** What the command would say of the input as a whole, such as why nothing came out. */
  readonly warnings: readonly string[];
}

/** Whether a text is meant as a parse, even a broken one, which must get its errors and not be read as prose. */
export const isMeantAsParse = (text: string): boolean =>
  /^\uFEFF?(\d+\t|# ?(sent_id|text|global\.columns) ?=|1( +\S+){6,}\s*\n2 )/m.test(text.slice(0, 16 << 10));

/**
 * Runs a task over a whole input, and gathers its messages. `itemsOf` reads each chunk's output, by default as JSON
 * lines. Throws an `InputError` if every sentence was skipped.
 */
export function runWhole<Item>(
  task: Task,
  text: string,
  { strict, itemsOf }: { strict?: boolean; itemsOf?: (output: Uint8Array) => Item[] } = {},
): Messages & { items: Item[]; counts: Counts } {
  const problems: Problem[] = [];
  const counts: Counts = {};
  let settled: { dialect: unknown } | undefined;
  const counting: Task = {
    header: task.header,
    extension: task.extension,
    pace: task.pace,
    cut: (bytes) => task.cut(bytes),
    settle: (first) => task.settle(first),
    guessNext: (chunk) => task.guessNext(chunk),
    remarks: () => [],
    run(chunk, dialect) {
      const result = task.run(chunk, dialect);
      addCounts(counts, result.counts);
      settled = { dialect };
      return result;
    },
  };
  const items = recordsOf(counting, text, { strict, onProblem: (problem) => problems.push(problem) }, itemsOf);
  const skipped = problems.find((problem) => problem.skipped);
  if (skipped && !counts.sentences) throw new InputError(skipped.message, { line: skipped.line });
  const remarks = settled ? task.remarks(counts, settled.dialect) : [];
  return { items, counts, problems, warnings: remarks.filter(({ warning }) => warning).map(({ message }) => message) };
}
