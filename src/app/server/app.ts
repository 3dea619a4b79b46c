import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { checkCaller, SAFETY_HEADERS } from "./guard.js";
import type { Queue } from "./queue.js";
import { Refusal, type Reply, replyToError } from "./reply.js";
import { ENDPOINTS } from "./requests.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};
const ALIASES = { "/": "/index.html", "/api/openapi.json": "/openapi.json" };
/** The status that nginx logs for a client that left. Nobody reads this answer. */
const CLIENT_GONE = 499;

function respond({ status, bytes }: Reply, ending = ".json", more: Record<string, string> = {}): Response {
  const headers = { ...SAFETY_HEADERS, "content-type": `${TYPES[ending]}; charset=utf-8`, ...more };
  return new Response(bytes, { status, headers: status === 503 ? { ...headers, "retry-after": "1" } : headers });
}

/** The built page, by address. It is read once, so no request ever leads to the file system. */
function pageFiles(): Map<string, () => Response> {
  const folder = new URL(".", import.meta.resolve("#page/index.html"));
  const files = new Map<string, () => Response>();
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(new URL(name, folder));
    files.set(`/${name}`, () => respond({ status: 200, bytes }, extname(name)));
  }
  for (const [alias, path] of Object.entries(ALIASES)) files.set(alias, files.get(path) as () => Response);
  return files;
}

export function createApp(names: ReadonlySet<string>, queue: Queue): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(({ env: { incoming } }, next) => {
    checkCaller(names, incoming.headers.host, incoming.headers.origin);
    return next();
  });
  for (const [path, file] of pageFiles()) app.get(path, file);
  for (const route of [...ENDPOINTS, "view"] as const) {
    app.post(`/api/${route}`, async ({ env: { incoming, outgoing } }) => {
      const gone = new AbortController();
      outgoing.once("close", () => outgoing.writableFinished || gone.abort());
      return respond(await queue.answer(route, incoming, gone.signal));
    });
    app.all(`/api/${route}`, () =>
      respond(replyToError(new Refusal(405, 'Use POST, with a body such as {"input": "..."}.')), ".json", {
        allow: "POST",
      }),
    );
  }
  app.notFound(() => {
    const known = ENDPOINTS.map((endpoint) => `/api/${endpoint}`).join(", ");
    return respond(replyToError(new Refusal(404, `There is nothing here. The page is at /, and the API at ${known}.`)));
  });
  app.onError((error, { env: { incoming } }) =>
    incoming.socket.destroyed ? new Response(null, { status: CLIENT_GONE }) : respond(replyToError(error)),
  );
  return app;
}
