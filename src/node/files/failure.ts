import { getSystemErrorMap } from "node:util";
import { InputError } from "../../base/problem.js";

const CLEARER: Record<string, string> = { EISDIR: "it is a folder", EEXIST: "another file is in the way" };

/** Words an error of the operating system as `file: Cannot be read: permission denied.` Others pass unchanged. */
export function explained(error: unknown, file: string, action: "read" | "written"): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  const { errno, code = "", message } = error as NodeJS.ErrnoException;
  const cause = CLEARER[code] ?? getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new InputError(`Cannot be ${action}: ${cause}.`, { file });
}
