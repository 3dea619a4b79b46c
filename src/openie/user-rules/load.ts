import type { Rules } from "./rules.js";

/**
 * Checks the text of a rule file and runs its examples. The result is the `rules` option of `extract`. A fault throws an
 * `InputError` with its line, in the file that `file` names.
 */
export async function loadRules(text: string, { file }: { file?: string } = {}): Promise<Rules> {
  if (typeof text !== "string") throw new TypeError("The rules must be a string.");
  return (await import("./read.js")).readRules(text, file);
}
