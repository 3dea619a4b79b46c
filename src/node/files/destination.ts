import { fstatSync, type Stats } from "node:fs";
import type { Counts } from "../../base/counts.js";
import { InputError } from "../../base/problem.js";
import type { Task } from "../../pipeline/task.js";
import { type Input, identityOf, statOf } from "./inputs.js";
import { Result } from "./result.js";
import { openFile, standardOutput } from "./sink.js";
import { STANDARD_INPUT } from "./source.js";

/** What one input came to. */
export interface Tally {
  readonly counts: Counts;
  /** Skipped sentences, by cause. */
  readonly skips: Counts;
}

/** Where a run's results go: all into one, or one for each input. Its methods are called in the order of the inputs. */
export interface Destination {
  /** The inputs that are left to do. */
  readonly inputs: readonly Input[];
  /** Those that an earlier run did. */
  readonly resumed: readonly Tally[];
  /** Whether an earlier run left this file as a result of the same kind. */
  isResult(path: string): boolean;
  open(input: Input): Promise<Result> | Result;
  /** `read` is the state that the input was in when it was opened. */
  complete(input: Input, read: Stats, tally: Tally): Promise<void> | void;
  abandon(input: Input): void;
  /** Ends a run that had usable input and was not stopped. */
  commit(): Promise<void> | void;
  /** Ends any run, and removes what is unfinished. */
  close(): void;
}

/** One result for all inputs, in the file `path` or else on standard output. */
export async function singleDestination(task: Task, inputs: readonly Input[], path?: string): Promise<Destination> {
  const result = new Result(task, path === undefined ? standardOutput : await openFile(path));
  return {
    inputs: path === undefined ? withoutStandardOutput(inputs) : inputs,
    resumed: [],
    isResult: () => false,
    open: () => result,
    complete() {},
    abandon() {},
    commit: () => result.commit(),
    close: () => result.discard(),
  };
}

/** In `tripla chunks corpus > corpus/all.conllu`, the shell makes the output before the folder is listed. */
function withoutStandardOutput(inputs: readonly Input[]): readonly Input[] {
  const output = fstatSync(1);
  if (!output.isFile()) return inputs;
  return inputs.filter(({ path, inFolder }) => {
    if (identityAt(path) !== identityOf(output)) return true;
    if (inFolder && output.size === 0) return false;
    throw new InputError("This input is also the standard output. Send the results to another file.", { file: path });
  });
}

/** Refuses to write any of `outputs` over one of `inputs`, by whatever name or link. */
export function protectInputs(inputs: readonly string[], outputs: readonly string[]): void {
  const existing = new Set(outputs.map(identityAt));
  existing.delete(undefined);
  const file = existing.size > 0 ? inputs.find((path) => existing.has(identityAt(path))) : undefined;
  if (file !== undefined) {
    throw new InputError("This input would be overwritten by a result. Send the results elsewhere.", { file });
  }
}

function identityAt(path: string): string | undefined {
  const stats = path === STANDARD_INPUT ? fstatSync(0) : statOf(path);
  return stats?.isFile() ? identityOf(stats) : undefined;
}
