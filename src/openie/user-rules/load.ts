import type { Rules } from "./rules.js";

/** The command checks a file before the run loads it. */
let last: { text: string; rules: Rules } | undefined;

/**
 * Checks the text of a rule file and runs its examples. The result is the `rules` option of `extract`. A fault throws an
 * `InputError` with its line, in the file that `file` names.
 */
export async function loadRules(text: string, { file }: { file?: string } = {}): Promise<Rules> {
  if (typeof text !== "string") throw new TypeError("The rules must be a string.");
  if (last?.text !== text || last.rules.file !== file)
    last = { text, rules: (await import("./read.js")).readRules(text, file) };
  return last.rules;
}
