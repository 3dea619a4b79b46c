import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { scratch } from "./inputs.js";
import { settings } from "./settings.js";

/** A Node program to time as a whole process. Its output goes to a file, unless there is a slow reader. */
export interface Run {
  readonly args: readonly string[];
  /** A file to give as standard input, as `< file` does. */
  readonly redirected?: string;
  /** A file to give through a pipe, as `cat file |` does. */
  readonly piped?: string;
  /** Reads the output through a pipe, at no more than this many bytes a second. */
  readonly readerRate?: number;
}

export interface Cost {
  readonly seconds: number;
  readonly peakMegabytes: number;
}

const inBench = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const BIN = inBench("../bin/tripla.js");
export const tripla = (...args: string[]): Run => ({ args: [BIN, ...args] });
/** One of the programs in `bench/programs`. */
export const program = (name: string, ...args: string[]): Run => ({ args: [inBench(`programs/${name}.cjs`), ...args] });

/** The least time and the most memory of each run. The runs take turns, so that a busy spell hits them alike. */
export async function compare<Name extends string>(
  runs: Record<Name, Run>,
  rounds: number = settings.rounds,
): Promise<Record<Name, Cost>> {
  const costs = {} as Record<Name, Cost>;
  for (let round = 0; round < rounds; round++) {
    for (const name in runs) {
      const cost = await measure(runs[name]);
      const best = costs[name] ?? cost;
      costs[name] = {
        seconds: Math.min(best.seconds, cost.seconds),
        peakMegabytes: Math.max(best.peakMegabytes, cost.peakMegabytes),
      };
    }
  }
  return costs;
}

export async function measure({ args, redirected, piped, readerRate }: Run): Promise<Cost> {
  const producer = piped === undefined ? undefined : await startProducer(piped);
  const input = redirected === undefined ? undefined : openSync(redirected, "r");
  const output = openSync(scratch("output"), "w");
  const start = performance.now();
  const child = spawn(process.execPath, ["--require", inBench("programs/usage.cjs"), ...args], {
    // Node reads these certificates as it starts, which would flatter every ratio to its own start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: [producer ?? input ?? "ignore", readerRate ? "pipe" : output, "pipe", "pipe"],
  });
  producer?.destroy();
  const [[status], messages, usage] = await Promise.all([
    once(child, "close"),
    text(child.stderr as Readable),
    text(child.stdio[3] as Readable),
    readerRate && readSlowly(child.stdout as Readable, readerRate),
  ]);
  const wall = (performance.now() - start) / 1000;
  for (const descriptor of [input, output]) if (descriptor !== undefined) closeSync(descriptor);
  if (status !== 0) throw new Error(`${args.join(" ")} ended with ${status}: ${messages}`);
  const { cpu, peakMegabytes } = JSON.parse(usage);
  return { seconds: settings.clock === "cpu" ? cpu : wall, peakMegabytes };
}

/** Starts a copy of `file` to a pipe, and returns the pipe once the copier waits for the word to begin. */
async function startProducer(file: string): Promise<Readable> {
  const producer = spawn(process.execPath, program("cat", file).args, { stdio: ["pipe", "pipe", "pipe"] });
  await once(producer.stderr, "data");
  producer.stdin.end();
  return producer.stdout;
}

async function readSlowly(stream: Readable, rate: number): Promise<void> {
  const start = performance.now();
  let bytes = 0;
  for await (const block of stream) {
    bytes += block.length;
    const ahead = (1000 * bytes) / rate - (performance.now() - start);
    if (ahead > 1) await setTimeout(ahead);
  }
}

/** Two times, for the detail of a ratio. */
export const against = (a: Cost, b: Cost): string => `${a.seconds.toFixed(2)} s against ${b.seconds.toFixed(2)} s`;
