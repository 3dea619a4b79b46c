import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../base/problem.js";
import type { Gatherer, Task } from "../../pipeline/task.js";
import type { RunOptions } from "../run.js";
import type { Destination } from "./destination.js";
import { explained } from "./failure.js";
import type { Input } from "./inputs.js";
import type { ResultKind } from "./kinds.js";
import { type Output, openOutput } from "./replacing.js";
import { Result } from "./result.js";
import { isStandardOutput } from "./sink.js";

/** The files of a result that has several, in the folder that the user named. */
export function outputsIn(
  { output, outDir, gzip, resume }: RunOptions,
  files: readonly string[],
  kind: ResultKind,
): Output[] {
  const folder = output ?? outDir;
  if (resume) throw new InputError("--resume needs a format that is one file for each input, such as json.");
  if (folder === undefined || isStandardOutput(folder))
    throw new InputError(`This format is the files ${files.join(" and ")}. Name a folder for them with --output.`);
  return files.map((file) => ({ flag: "--output", path: join(folder, gzip ? `${file}.gz` : file), kind }));
}

/** One gathered result for all inputs, in the `files` of its task. */
export async function severalDestination(
  task: Task,
  inputs: readonly Input[],
  outputs: readonly Output[],
): Promise<Destination> {
  const folder = dirname(outputs[0].path);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw explained(error, folder, "written");
  }
  const gatherer = task.gather?.() as Gatherer;
  const results: Result[] = [];
  for (const [at, output] of outputs.entries()) {
    const part: Gatherer = { add: (records) => gatherer.add(records), finish: () => gatherer.finish(task.files?.[at]) };
    results.push(new Result({ ...task, gather: () => part }, await openOutput(output)));
  }
  return {
    inputs,
    resumed: [],
    warnings: [],
    open: () => results[0],
    complete() {},
    abandon() {},
    async commit() {
      for (const result of results) await result.commit();
    },
    remarks: () => gatherer.remarks?.() ?? [],
    close() {
      for (const result of results) result.discard();
    },
  };
}
