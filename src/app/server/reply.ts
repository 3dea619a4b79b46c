import { InputError, located, type Place, type Problem } from "../../base/problem.js";
import { LIMITS } from "./limits.js";

/** An answer in JSON. Its bytes have a buffer of their own, so that a worker can hand them over. */
export interface Reply {
  readonly status: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A request that the server will not take, whatever its input says. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, cause: string) {
    super(cause);
    this.status = status;
  }
}

export const reply = (value: object, status = 200): Reply => ({
  status,
  bytes: new TextEncoder().encode(JSON.stringify(value)),
});

/** What every answer says beside its results, so that nothing is lost silently. */
export const messagesOf = <Found extends Problem>(
  problems: readonly Found[],
  warnings: readonly string[],
  reword = (message: string): string => message,
) => ({
  skipped: problems.filter(({ skipped }) => skipped).length,
  problems: problems.slice(0, LIMITS.problems).map(({ message, ...place }) => ({ cause: reword(message), ...place })),
  warnings: warnings.map((warning) => reword(warning)),
});

const failure = (status: number, cause: string, place: Place = {}): Reply =>
  reply({ error: located(cause, place), cause, line: place.line ?? null, file: place.file ?? null }, status);

/** The answer to whatever was thrown. */
export function replyToError(error: unknown): Reply {
  if (error instanceof Refusal) return failure(error.status, error.message);
  if (error instanceof InputError) return failure(400, error.reason, error.place);
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  console.error(`tripla failed on a request: ${process.env.TRIPLA_DEBUG ? stack : message}`);
  return failure(500, "tripla failed on this request. The server's terminal has the cause.");
}
