import { move, transferableSymbol, valueSymbol } from "piscina";
import { type Reply, replyToError } from "./reply.js";
import { type Endpoint, readRequest } from "./requests.js";

/** A request as it arrived. Even its JSON is read here, so that the main thread is never busy for long. */
export interface Work {
  readonly endpoint: Endpoint;
  readonly body: Uint8Array<ArrayBuffer>;
}

async function handle(endpoint: Endpoint, body: Uint8Array): Promise<Reply> {
  if (endpoint === "score") return (await import("./score.js")).score(readRequest(endpoint, body));
  return (await import("./analyse.js")).analyse(endpoint, readRequest(endpoint, body));
}

export default async function work({ endpoint, body }: Work): Promise<unknown> {
  const reply = await handle(endpoint, body).catch(replyToError);
  return move({ [transferableSymbol]: [reply.bytes.buffer], [valueSymbol]: reply } as never);
}
