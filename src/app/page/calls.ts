import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../base/problem.js";
import { LIMITS, mebibytes } from "../server/limits.js";
import type { Endpoint, Request, Route } from "../server/requests.js";

const NO_SERVER = "The server does not answer. Is tripla serve still running?";
const TOO_LARGE = `The page takes up to ${mebibytes(LIMITS.bodyBytes)} at once. The tripla command has no such limit.`;
const TYPING_MS = 400;

export interface ServerMessages {
  readonly skipped: number;
  readonly problems: readonly (Omit<Problem, "message"> & { readonly cause: string; readonly file?: string })[];
  readonly warnings: readonly string[];
}

export async function post<Result, Name extends Route = Route>(
  route: Name,
  request: Request<Name extends Endpoint ? Name : "extract">,
  signal?: AbortSignal,
): Promise<Result & ServerMessages> {
  // A blob is handed to the network as it is, where a string of megabytes would hold up the page.
  const body = new Blob([JSON.stringify(request)], { type: "application/json" });
  if (body.size > LIMITS.bodyBytes) throw new Error(TOO_LARGE);
  const unanswered = (): never => {
    throw new Error(NO_SERVER);
  };
  const response = await fetch(`api/${route}`, { method: "POST", body, signal }).catch(unanswered);
  const answer = await response.json().catch(unanswered);
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Work on what is being typed awaits this first. The next key aborts it. */
export async function pauseInTyping(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
  signal.throwIfAborted();
}

export interface Progress<Value> {
  /** While busy, the last one stays. */
  readonly value?: Value;
  readonly error?: string;
  readonly busy: boolean;
  readonly retry: () => void;
}

/** Does the work again whenever one of `given` changes, and drops what is then out of date. */
export function useWork<Value>(
  work: (signal: AbortSignal) => Promise<Value | undefined>,
  given: readonly unknown[],
): Progress<Value> {
  const [done, setDone] = useState<{ inputs?: readonly unknown[]; value?: Value; error?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const inputs = [...given, attempt];
  useEffect(() => {
    const stop = new AbortController();
    work(stop.signal).then(
      (value) => stop.signal.aborted || setDone({ inputs, value }),
      (error: Error) => stop.signal.aborted || setDone({ inputs, error: error.message }),
    );
    return () => stop.abort();
  }, inputs);
  const busy = inputs.some((input, i) => done.inputs === undefined || input !== done.inputs[i]);
  return { value: done.value, error: busy ? undefined : done.error, busy, retry: () => setAttempt(attempt + 1) };
}
