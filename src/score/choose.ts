import { InputError } from "../base/problem.js";

/** The measures that were asked for, each once, or else the task's usual ones. */
export function chooseMeasures<Name extends string>(
  asked: readonly string[] | undefined,
  known: readonly Name[],
  usual: readonly Name[],
): Name[] {
  const unknown = asked?.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) {
    throw new InputError(
      `There is no measure "${unknown}" for this task and gold. The measures are ${known.join(", ")}.`,
    );
  }
  return [...new Set(asked?.length ? (asked as Name[]) : usual)];
}
