import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { graph } from "../../src/node/library.js";
import { graphAsJson } from "../../src/output/graph/json.js";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { anyEdge, built } from "./support.js";

const bytesOf = (one) => [...graphAsJson(one)].join("");
const STORED = readFileSync(inProject("test/fixtures/graph-1.json"), "utf8");

describe("the graphs of parts merge into the graph of the whole", () => {
  test("for any edges, in any order, through their files, even if parts overlap", () => {
    const dealt = fc.array(fc.tuple(anyEdge, fc.subarray([0, 1, 2], { minLength: 1 })), { maxLength: 30, size: "max" });
    fc.assert(
      fc.property(dealt, (all) => {
        const parts = [2, 0, 1].map((part) =>
          built(all.flatMap(([edge, where]) => (where.includes(part) ? edge : []))),
        );
        const whole = bytesOf(built(all.map(([edge]) => edge)));
        expect(bytesOf(graph(parts))).toBe(whole);
        expect(bytesOf(graph(parts.map(bytesOf).join("")))).toBe(whole);
      }),
      { numRuns: 60 },
    );
  });

  test("for any division of documents, with new ones added to a graph", () => {
    const documents = [
      "Marta Reis fundou a Lumarte em 1998. A empresa comprou dois navios.",
      "A Lumarte foi fundada por Marta Reis em 1998. Reis visitou Faro ontem.",
      "Reis comprou dois navios. O Brasil exporta soja.",
      "A China compra soja.",
    ].map((text, id) => ({ id, text }));
    const whole = bytesOf(graph(documents, { lang: "pt" }));
    fc.assert(
      fc.property(fc.shuffledSubarray(documents), (some) => {
        const others = documents.filter((one) => !some.includes(one));
        expect(bytesOf(graph([graph(some, { lang: "pt" }), ...others], { lang: "pt" }))).toBe(whole);
      }),
      { numRuns: 8 },
    );
  });

  test("by the command, from a folder of graphs, with any number of workers", () => {
    const cwd = scratchFolder();
    cpSync(inProject("corpora/documents"), join(cwd, "in"), { recursive: true });
    const record = (id) => `${JSON.stringify({ id, text: `${" ".repeat(30_000)}Rui Lopes comprou ${id} navios.` })}\n`;
    writeFileSync(join(cwd, "in/more.jsonl"), [2, 3, 4, 5, 6, 7, 8, 9].map(record).join(""));
    const whole = tripla(["graph", "in", "--workers", "1"], { cwd });
    expect(whole.stderr).toMatch(/Largest nodes: Rui Lopes .*\nCommonest relations: comprar /);
    expect(tripla(["graph", "in", "--workers", "2", "--out-dir", "parts"], { cwd }).status).toBe(0);
    expect(tripla(["graph", "parts"], { cwd }).stdout).toBe(whole.stdout);
  }, 60_000);
});

describe("a stored graph", () => {
  test("of version 1 opens whole", () => expect(bytesOf(graph(STORED))).toBe(STORED));

  test("may be indented, and arrive in any pieces", async () => {
    const text = `\uFEFF${JSON.stringify(JSON.parse(STORED), null, 2).replaceAll("\n", "\r\n")}`;
    const pieces = async function* () {
      yield* text.match(/.{1,97}/gs);
    };
    expect(bytesOf(await graph(pieces()))).toBe(STORED);
  });

  test.each([
    [STORED.replace('"version":1', '"version":2'), /^g.json:1: .*version 2.* reads version 1/],
    [STORED.replace('"version":1,', ""), /^g.json:2: .*no version/],
    [STORED.replace('"type":"concept"', '"type":"idea"'), /^g.json:2: .*faulty node: "type"/],
    [STORED.replace('"source":"', '"source":"x'), /^g.json:\d+: .*not listed/],
    [STORED.replace('"negated":false', '"negated":"no"'), /^g.json:\d+: .*faulty edge: "negated"/],
    [STORED.replace('"aliases":[]', '"aliases":[}'), /^g.json:2: .*not valid JSON/],
    [STORED.slice(0, -4), /^g.json:\d+: .*cut off/],
  ])("is refused with its line if it is faulty (%#)", (text, message) => {
    expect(() => graph(text, { file: "g.json" })).toThrow(message);
  });
});
