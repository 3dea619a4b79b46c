import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../../base/problem.js";
import { createApp } from "./app.js";
import { inUrl, ownNames } from "./guard.js";
import { LIMITS, type Limits } from "./limits.js";
import { Queue } from "./queue.js";

export interface ServeOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Further names that the `Host` header may have. */
  readonly allowHost?: readonly string[];
  /** How many large requests run at once. */
  readonly workers?: number;
}

export interface Serving {
  readonly url: string;
  /** Whether other machines can reach it. */
  readonly isPublic: boolean;
  close(): Promise<void>;
}

/** Each thread loads its own models, so a large machine does not get one a core. */
const MOST_THREADS = 4;

function cannotListen({ code, message }: NodeJS.ErrnoException, { host, port }: ServeOptions): InputError {
  if (code === "EADDRINUSE") {
    return new InputError(`Port ${port} is in use. Choose another with --port, or any free one with --port 0.`);
  }
  if (code === "EACCES") return new InputError(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
  return new InputError(`Cannot listen on ${host} (${message}). --host takes an address of this machine.`);
}

export async function serve(options: ServeOptions, limits: Limits = LIMITS): Promise<Serving> {
  const { host, allowHost = [], workers = Math.min(availableParallelism(), MOST_THREADS) } = options;
  const server = createServer({ requestTimeout: 1000 * limits.uploadSeconds, connectionsCheckingInterval: 1000 });
  await once(server.listen(options.port, host), "listening").catch((error) => {
    throw cannotListen(error, options);
  });
  const queue = new Queue(limits, workers);
  server.on("request", getRequestListener(createApp(ownNames(host, allowHost), queue).fetch));
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${inUrl(address)}:${port}/`,
    isPublic: !address.startsWith("127.") && address !== "::1",
    async close() {
      server.close().closeAllConnections();
      await queue.close();
    },
  };
}
