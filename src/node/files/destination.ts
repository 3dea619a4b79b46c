import { fstatSync, type Stats } from "node:fs";
import type { Counts } from "../../base/counts.js";
import { InputError, type Remark } from "../../base/problem.js";
import type { Task } from "../../pipeline/task.js";
import { identityAt, identityOfOpen } from "./identity.js";
import type { Input } from "./inputs.js";
import { type Output, openOutput } from "./replacing.js";
import { Result } from "./result.js";
import { standardOutput } from "./sink.js";

/** What one input came to. */
export interface Tally {
  readonly counts: Counts;
  /** Skipped sentences, by cause. */
  readonly skips: Counts;
}

export interface Warning {
  readonly file: string;
  readonly code: string;
  readonly message: string;
}

/** Where a run's results go: all into one, or one for each input. Its methods are called in the order of the inputs. */
export interface Destination {
  /** The inputs that are left to do. */
  readonly inputs: readonly Input[];
  /** Those that an earlier run did. */
  readonly resumed: readonly Tally[];
  /** What the user should know about the results of earlier runs. */
  readonly warnings: readonly Warning[];
  open(input: Input): Promise<Result> | Result;
  /** `read` is the state that the input was in when it was opened. */
  complete(input: Input, read: Stats, tally: Tally): Promise<void> | void;
  abandon(input: Input): void;
  /** Ends a run that had usable input and was not stopped. */
  commit(): Promise<void> | void;
  /** What the user should know of a result that was gathered from all the inputs. */
  remarks?(): readonly Remark[];
  /** Ends any run, and removes what is unfinished. */
  close(): Promise<void> | void;
}

/** One result for all inputs, in the file `output` or else on standard output. */
export async function singleDestination(task: Task, inputs: readonly Input[], output?: Output): Promise<Destination> {
  const result = new Result(task, output === undefined ? standardOutput : await openOutput(output));
  return {
    inputs: output === undefined ? withoutStandardOutput(inputs) : inputs,
    resumed: [],
    warnings: [],
    open: () => result,
    complete() {},
    abandon() {},
    commit: () => result.commit(),
    remarks: () => result.remarks(),
    close: () => result.discard(),
  };
}

/** In `tripla chunks corpus > corpus/all.conllu`, the shell makes the output before the folder is listed. */
function withoutStandardOutput(inputs: readonly Input[]): readonly Input[] {
  const output = identityOfOpen(1);
  if (output === undefined) return inputs;
  return inputs.filter(({ path, inFolder }) => {
    if (identityAt(path) !== output) return true;
    if (inFolder && fstatSync(1).size === 0) return false;
    throw new InputError("This input is also the standard output. Send the results to another file.", { file: path });
  });
}
