import { move, transferableSymbol, valueSymbol } from "piscina";
import { type Reply, replyToError } from "./reply.js";
import { type Route, readRequest } from "./requests.js";

/** A request as it arrived. Even its JSON is read here, so that the main thread is never busy for long. */
export interface Work {
  readonly route: Route;
  readonly body: Uint8Array<ArrayBuffer>;
}

async function handle(route: Route, body: Uint8Array): Promise<Reply> {
  if (route === "view") return (await import("./view/view.js")).view(readRequest("extract", body));
  if (route === "score") return (await import("./score.js")).score(readRequest(route, body));
  return (await import("./analyse.js")).analyse(route, readRequest(route, body));
}

export default async function work({ route, body }: Work): Promise<unknown> {
  const reply = await handle(route, body).catch(replyToError);
  return move({ [transferableSymbol]: [reply.bytes.buffer], [valueSymbol]: reply } as never);
}
