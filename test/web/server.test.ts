import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ownNames } from "../../src/app/server/guard.js";
import { LIMITS } from "../../src/app/server/limits.js";
import { type Serving, serve } from "../../src/app/server/server.js";
import { BIN, inProject, tripla } from "../support/command.js";
import { startServer } from "../support/server.js";

const PARSES = readFileSync(inProject("src/app/page/example.conllu"), "utf8");
const bodyOf = (copies, options = {}) => JSON.stringify({ input: PARSES.repeat(copies), ...options });
const LOCAL = { host: "127.0.0.1", port: 0, workers: 1 };
const MIB = 1 << 20;

let server: Serving;
beforeAll(async () => {
  server = await serve(
    { ...LOCAL, allowHost: ["tripla.test"] },
    { ...LIMITS, bodyBytes: 8 * MIB, queueBytes: 10 * MIB, queue: 3 },
  );
});
afterAll(() => server.close());

/** A request whose body is still to be sent. */
function open(headers = {}, { method = "POST", path = "/api/extract", url = server.url } = {}) {
  const outgoing = request(url, { method, path, headers, agent: false }).on("error", () => {});
  const answer = new Promise((resolve) =>
    outgoing.on("response", async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    ),
  );
  onTestFinished(() => void outgoing.destroy());
  return { outgoing, answer };
}

function send(body, headers, options) {
  const { outgoing, answer } = open(headers, options);
  outgoing.end(body);
  return answer;
}

const get = (path, headers) => send(undefined, headers, { method: "GET", path });

/** Declares a body and sends none. It returns once the server has seen the request. */
async function announce(bytes) {
  const opened = open({ "content-length": bytes, expect: "100-continue" });
  await once(opened.outgoing, "continue");
  return opened;
}

describe("guards", () => {
  test.each(["localhost:1", "LOCALHOST", "[::1]:8035", "tripla.test"])("the Host %s is its own", async (host) => {
    expect((await get("/", { host })).status).toBe(200);
  });

  test.each(["example.org", "localhost.example.org", "127.0.0.1.example.org:80", "192.0.2.1"])(
    "the Host %s is refused, for the page and the API",
    async (host) => {
      expect((await get("/", { host })).status).toBe(403);
      expect((await send(bodyOf(1), { host })).status).toBe(403);
    },
  );

  test("only its own Origin may call it", async () => {
    expect((await send(bodyOf(1), { origin: new URL(server.url).origin })).status).toBe(200);
    for (const origin of ["https://example.org", "null", "http://127.0.0.1:1", ""]) {
      const { status, body } = await send(bodyOf(1), { origin });
      expect([status, JSON.parse(body).cause]).toEqual([403, expect.stringContaining("Origin")]);
    }
  });

  test("on every address it goes by the machine's own names, and no others", () => {
    expect(ownNames("0.0.0.0", []).size).toBeGreaterThan(ownNames("127.0.0.1", []).size + 1);
    expect(ownNames("0.0.0.0", []).has("example.org")).toBe(false);
  });

  test("every answer has the content security policy, and only the page's files are served", async () => {
    const statuses = { "/": 200, "/page.js": 200, "/cli.js": 404, "/../cli.js": 404, "/api/extract": 405 };
    for (const [path, expected] of Object.entries(statuses)) {
      const { status, headers } = await get(path);
      expect(status).toBe(expected);
      expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
    }
  });
});

describe("limits", () => {
  test("a body past the limit is refused before it is sent", async () => {
    const { status, body } = await (await announce(8 * MIB + 1)).answer;
    expect([status, JSON.parse(body).cause]).toEqual([413, expect.stringContaining("8 MiB")]);
  });

  test("a body of no declared size is read up to the limit, and refused past it", async () => {
    const chunked = { "transfer-encoding": "chunked" };
    expect((await send(bodyOf(100), chunked)).body).toBe((await send(bodyOf(100))).body);
    const { outgoing, answer } = open(chunked);
    outgoing.write(Buffer.alloc(8 * MIB + 1, " "));
    expect((await answer).status).toBe(413);
  });

  test("raw text past its limit is refused before it is parsed", async () => {
    expect((await send(JSON.stringify({ input: "Chove. ".repeat(600_000) }))).status).toBe(413);
  });

  test.each([
    ["requests", [MIB, MIB, MIB]],
    ["bytes", [5 * MIB, 5 * MIB]],
  ])(
    "a queue full of %s refuses large requests, takes small ones, and empties when clients leave",
    async (_, sizes) => {
      await expect.poll(async () => (await send(bodyOf(20))).status).toBe(200);
      const waiting = await Promise.all(sizes.map(announce));
      expect(await (await announce(MIB)).answer).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
      expect((await send(bodyOf(1))).status).toBe(200);
      for (const { outgoing } of waiting) outgoing.destroy();
      await expect.poll(async () => (await send(bodyOf(20))).status).toBe(200);
    },
  );

  test("small requests do not wait for a large one", async () => {
    await send(bodyOf(1));
    // Parsing this takes thousands of times as long as a small request. The test leaves before it is done.
    const { outgoing, answer } = open();
    let isAnswered = false;
    answer.then(() => (isAnswered = true));
    const input = "A fundação doou vinte computadores à escola. ".repeat(80_000);
    await new Promise((resolve) => outgoing.end(JSON.stringify({ input }), resolve));
    for (let sent = 0; sent < 50; sent++) expect((await send(bodyOf(1))).status).toBe(200);
    expect(isAnswered).toBe(false);
  });

  test("a body that never arrives loses its place", async () => {
    const hasty = await serve(LOCAL, { ...LIMITS, uploadSeconds: 0.5, queue: 1 });
    onTestFinished(() => hasty.close());
    const { outgoing, answer } = open({ "content-length": 100 }, { url: hasty.url });
    outgoing.write("{");
    expect((await answer).status).toBe(408);
    await expect.poll(async () => (await send(bodyOf(1), {}, { url: hasty.url })).status).toBe(200);
  });

  test("work past the time limit is stopped", async () => {
    const hasty = await serve(LOCAL, { ...LIMITS, workSeconds: 0.01 });
    onTestFinished(() => hasty.close());
    const { status, body } = await send(bodyOf(100), {}, { url: hasty.url });
    expect([status, JSON.parse(body).cause]).toEqual([503, expect.stringContaining("0.01 seconds")]);
  });
});

describe("the command", () => {
  test("listens on loopback, and ends cleanly on a signal", async () => {
    const { url, stop } = await startServer(BIN);
    expect([new URL(url).hostname, await stop()]).toEqual(["127.0.0.1", 0]);
  });

  test("says that a port is in use", () => {
    const { port } = new URL(server.url);
    const { status, stderr } = tripla(["serve", "--port", port]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
  });

  test("refuses an empty address, which would mean every address", () => {
    expect(tripla(["serve", "--host", ""], { timeout: 20_000 }).stderr).toContain("Give a name or an address");
  });
});
