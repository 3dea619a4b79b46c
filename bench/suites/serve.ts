import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { startServer } from "../../test/support/server.js";
import { corpus } from "../inputs.js";
import { BIN } from "../measure.js";
import { settings } from "../settings.js";
import { atMost, type Row } from "../table.js";

const CLIENTS = 50;
const ROUNDS = 6;
const REQUESTS = 10_000 * settings.scale;
const LARGE_MEGABYTES = 20;

const agent = new Agent({ keepAlive: true });
const bodyOf = (input: string): Buffer => Buffer.from(JSON.stringify({ input }));
const residentMegabytes = (pid: number): number => Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024;

function latencies(times: number[]): string {
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * (times.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms (${times.length} requests)`;
}

/** A bounded load on a server of its own, on loopback. A small request is one sentence of a treebank. */
export default async function (): Promise<Row[]> {
  const { path, sentences } = corpus(LARGE_MEGABYTES);
  const text = readFileSync(path, "utf8");
  const large = bodyOf(text);
  const small = text.split(/(?<=\n\n)/, 2000).map(bodyOf);
  const server = await startServer(BIN);
  let [sent, errors] = [0, 0];

  /** The milliseconds until the whole answer is in. */
  async function timed(body: Buffer): Promise<number> {
    const start = performance.now();
    sent++;
    const status = await new Promise((resolve) =>
      request(`${server.url}api/extract`, { method: "POST", agent }, (response) =>
        response.resume().on("close", () => resolve(response.complete && response.statusCode)),
      )
        .on("error", resolve)
        .end(body),
    );
    if (status !== 200) errors++;
    return performance.now() - start;
  }

  async function load(clients: number, goesOn: (done: number) => boolean): Promise<number[]> {
    const times: number[] = [];
    async function client(): Promise<void> {
      while (goesOn(times.length)) times.push(await timed(small[sent % small.length]));
    }
    await Promise.all(Array.from({ length: clients }, client));
    return times;
  }

  async function besideLarge(clients: number): Promise<number[]> {
    let isRunning = true;
    const running = timed(large).finally(() => (isRunning = false));
    return (await Promise.all([load(clients, () => isRunning), running]))[0];
  }

  try {
    const memory: number[] = [];
    let [crowd, seconds]: [number[], number] = [[], 0];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      crowd = await load(CLIENTS, (done) => done < REQUESTS);
      seconds = (performance.now() - start) / 1000;
      memory.push(residentMegabytes(server.pid));
    }
    const alone = await load(1, (done) => done < REQUESTS / 10);
    await timed(large);
    const largeAlone = await timed(large);
    const [oneBeside, crowdBeside] = [await besideLarge(1), await besideLarge(CLIENTS)];
    // The first rounds fill the caches and the heaps.
    const growth = Math.max(...memory.slice(ROUNDS / 2)) / Math.max(...memory.slice(0, ROUNDS / 2));
    return [
      { measure: "Failed requests", value: `${errors} of ${sent}`, target: "0", met: errors === 0 },
      atMost("Memory, later rounds against earlier", growth, 1.1, `${memory.map(Math.round).join(", ")} MB`),
      { measure: `${CLIENTS} clients, small requests a second`, value: (crowd.length / seconds).toFixed(0) },
      { measure: "1 client", value: latencies(alone) },
      { measure: "1 client, beside a large request", value: latencies(oneBeside) },
      { measure: `${CLIENTS} clients`, value: latencies(crowd) },
      { measure: `${CLIENTS} clients, beside a large request`, value: latencies(crowdBeside) },
      { measure: `The large request alone, ${sentences} sentences`, value: `${largeAlone.toFixed(0)} ms` },
    ];
  } finally {
    agent.destroy();
    await server.stop();
  }
}
