import { move, transferableSymbol, valueSymbol } from "piscina";
import { type Reply, replyToError } from "./reply.js";
import { type Endpoint, type Request, readRequest } from "./requests.js";

/** A request as it arrived. Even its JSON is read here, so that the main thread is never busy for long. */
export interface Work {
  readonly endpoint: Endpoint;
  readonly body: Uint8Array<ArrayBuffer>;
}

const HANDLERS: { [Name in Endpoint]: (request: Request<Name>) => Promise<Reply> } = {
  extract: async (request) => (await import("./analyse.js")).extract(request),
  parse: async (request) => (await import("./analyse.js")).parse(request),
  entities: async (request) => (await import("./analyse.js")).entities(request),
  chunks: async (request) => (await import("./analyse.js")).chunks(request),
  score: async (request) => (await import("./score.js")).score(request),
};

const handle = async <Name extends Endpoint>(endpoint: Name, body: Uint8Array): Promise<Reply> =>
  HANDLERS[endpoint](readRequest(endpoint, body));

export default async function work({ endpoint, body }: Work): Promise<unknown> {
  const reply = await handle(endpoint, body).catch(replyToError);
  return move({ [transferableSymbol]: [reply.bytes.buffer], [valueSymbol]: reply } as never);
}
