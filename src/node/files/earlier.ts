import { relative, resolve } from "node:path";
import type { Listing } from "./inputs.js";
import type { ResultKind } from "./kinds.js";
import { type Output, objectionTo } from "./replacing.js";

/** Whether a file is a result in `folder`. Parses count only for a command that may have written them. */
async function resultsIn(folder: string, kind: ResultKind): Promise<(path: string) => boolean> {
  const journal = new (await import("./journal.js")).Journal(folder);
  return (path) => {
    const name = relative(folder, path);
    const entry = journal.latest(name);
    if (entry === undefined) return false;
    if (!/\.conllu(\.gz)?$/.test(name)) return entry.kind === kind || journal.untouched(name) !== undefined;
    return entry.kind === undefined ? kind === "parses" || kind === "phrases" : entry.kind === kind;
  };
}

/** Leaves out the results of earlier runs that lie in an input folder, so that they are not read back. */
export async function withoutResults(
  { inputs, passedOver }: Listing,
  kind: ResultKind,
  outputs: readonly Output[],
  folder: string | undefined,
): Promise<Listing> {
  const named = new Map(outputs.map((output) => [resolve(output.path), output]));
  const isInFolder = folder === undefined ? () => false : await resultsIn(folder, kind);
  const kept = [];
  for (const input of inputs) {
    const output = named.get(resolve(input.path));
    const isResult = input.inFolder && (output ? !(await objectionTo(output)) : isInFolder(input.path));
    if (!isResult) kept.push(input);
  }
  return { inputs: kept, passedOver: passedOver.filter((path) => !named.has(resolve(path)) && !isInFolder(path)) };
}
