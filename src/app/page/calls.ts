import { useEffect, useState } from "preact/hooks";
import { located, type Problem } from "../../base/problem.js";
import type { Endpoint, Request } from "../server/requests.js";
import type { Analysis } from "./view.js";
import type { Answer, Question } from "./worker.js";

const NO_SERVER = "The server does not answer. Is tripla serve still running?";

export interface ServerMessages {
  readonly problems: readonly (Omit<Problem, "message"> & { readonly cause: string; readonly file?: string })[];
  readonly warnings: readonly string[];
}

/** A problem as the command words it. */
export const worded = (cause: string, problem: Omit<Problem, "message">): string =>
  located(problem.skipped ? `${cause} Skipped.` : cause, problem);

export const notesOf = ({ problems, warnings }: ServerMessages): string[] => [
  ...warnings,
  ...problems.map((problem) => worded(problem.cause, problem)),
];

export async function post<Result, Name extends Endpoint = Endpoint>(
  endpoint: Name,
  request: Request<Name>,
  signal?: AbortSignal,
): Promise<Result & ServerMessages> {
  // A blob is handed to the network as it is, where a string of megabytes would hold up the page.
  const body = new Blob([JSON.stringify(request)], { type: "application/json" });
  const response = await fetch(`api/${endpoint}`, { method: "POST", body, signal }).catch(() => {
    throw new Error(NO_SERVER);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

let idle: Worker | undefined;

/** Extracts in a thread of the browser. Work that is no longer wanted ends with its thread. */
export function analyseHere(question: Question, signal: AbortSignal): Promise<Analysis> {
  const worker = idle ?? new Worker("worker.js", { type: "module" });
  idle = undefined;
  return new Promise((resolve, reject) => {
    const stop = (): void => worker.terminate();
    signal.addEventListener("abort", stop);
    worker.onerror = (event) => reject(new Error(event.message ?? NO_SERVER));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      signal.removeEventListener("abort", stop);
      idle = worker;
      if ("error" in data) reject(new Error(data.error));
      else resolve(data);
    };
    worker.postMessage(question);
  });
}

export interface Progress<Value> {
  /** While busy, the last one stays. */
  readonly value?: Value;
  readonly error?: string;
  readonly busy: boolean;
}

/** Does the work again whenever one of `inputs` changes, and drops what is then out of date. It may `show` a part first. */
export function useWork<Value>(
  work: (signal: AbortSignal, show: (early: Value) => void) => Promise<Value | undefined>,
  inputs: readonly unknown[],
): Progress<Value> {
  const [done, setDone] = useState<{ inputs?: readonly unknown[]; value?: Value; error?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    work(stop.signal, (value) => stop.signal.aborted || setDone({ value })).then(
      (value) => stop.signal.aborted || setDone({ inputs, value }),
      (error: Error) => stop.signal.aborted || setDone({ inputs, error: error.message }),
    );
    return () => stop.abort();
  }, inputs);
  const busy = inputs.some((input, i) => done.inputs === undefined || input !== done.inputs[i]);
  return { value: done.value, error: busy ? undefined : done.error, busy };
}
