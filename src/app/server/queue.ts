import type { IncomingMessage } from "node:http";
import type { ResourceLimits } from "node:worker_threads";
import { Piscina } from "piscina";
import { type Limits, mebibytes } from "./limits.js";
import { Refusal, type Reply } from "./reply.js";
import type { Route } from "./requests.js";
import type { Work } from "./worker.js";

/** A thread for large requests ends after this long without one, and gives its memory back. */
const IDLE_MS = 30_000;

/** V8 lets garbage pile up in proportion to the limit, and the thread for small requests lives as long as the server. */
const SMALL_HEAP: ResourceLimits = { maxOldGenerationSizeMb: 256 };

/** Threads, and the requests that are arriving, waiting or running there. */
interface Lane {
  readonly pool: Piscina<Work, Reply>;
  requests: number;
  bytes: number;
}

function lane(minThreads: number, maxThreads: number, resourceLimits?: ResourceLimits): Lane {
  const filename = import.meta.resolve("#web-worker");
  const pool = new Piscina({
    filename,
    minThreads,
    maxThreads,
    resourceLimits,
    idleTimeout: IDLE_MS,
    recordTiming: false,
  });
  // A worker that dies while idle loses no work, and piscina replaces it.
  pool.on("error", () => {});
  return { pool, requests: 0, bytes: 0 };
}

/** Takes requests to worker threads. Small ones have a thread of their own, and so never wait for a large one. */
export class Queue {
  readonly #limits: Limits;
  readonly #small = lane(1, 1, SMALL_HEAP);
  readonly #large: Lane;

  constructor(limits: Limits, threads: number) {
    this.#limits = limits;
    this.#large = lane(0, threads);
  }

  /** Reads a request's body and works on it. `gone` says that the client has left. */
  async answer(route: Route, incoming: IncomingMessage, gone: AbortSignal): Promise<Reply> {
    // A declared size is refused before its body is read. Without one, the request's place grows as the body arrives.
    let held = Number(incoming.headers["content-length"] ?? 0);
    let lane = this.#enter(held);
    const leave = (): void => {
      lane.requests--;
      lane.bytes -= held;
    };
    try {
      let body = new Uint8Array(held);
      let size = 0;
      for await (const part of incoming.iterator({ destroyOnReturn: false })) {
        if (size + part.length > held) {
          const needed = size + part.length;
          const next = this.#enter(needed, { lane, held });
          leave();
          [lane, held] = [next, needed];
          if (needed > body.length) body = grown(body, 2 * needed);
        }
        body.set(part, size);
        size += part.length;
      }
      return await this.#run(lane, { route, body: body.subarray(0, size) }, gone);
    } finally {
      leave();
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#small.pool.destroy(), this.#large.pool.destroy()]);
  }

  /** Takes a place for a body of this size. `own` is the place that the request is about to give up. */
  #enter(bytes: number, own?: { lane: Lane; held: number }): Lane {
    const { bodyBytes, smallBytes, queue, queueBytes } = this.#limits;
    if (bytes > bodyBytes) {
      const advice = "Send the input in parts, or use the tripla command, which has no such limit.";
      throw new Refusal(413, `The request is larger than the limit of ${mebibytes(bodyBytes)}. ${advice}`);
    }
    const lane = bytes <= smallBytes ? this.#small : this.#large;
    const isFull =
      own?.lane === lane
        ? lane.bytes - own.held + bytes > queueBytes
        : lane.requests >= queue || lane.bytes + bytes > queueBytes;
    if (isFull) throw new Refusal(503, "The server's queue is full. Try again in a moment.");
    lane.requests++;
    lane.bytes += bytes;
    return lane;
  }

  async #run(lane: Lane, work: Work, gone: AbortSignal): Promise<Reply> {
    const { workSeconds } = this.#limits;
    const stop = new AbortController();
    const late = (): void => stop.abort(new Refusal(503, `The work passed the limit of ${workSeconds} seconds.`));
    const timer = setTimeout(late, 1000 * workSeconds);
    // Stopping ends the thread, and its models with it, which only large work is worth.
    if (lane === this.#large) gone.addEventListener("abort", () => stop.abort(), { once: true });
    try {
      return await lane.pool.run(work, { signal: stop.signal, transferList: [work.body.buffer] });
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      clearTimeout(timer);
    }
  }
}

function grown(bytes: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(length);
  larger.set(bytes);
  return larger;
}
