import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ENDPOINTS, INPUT, SCORE } from "../../src/app/server/requests.js";
import { chunks, extract, score } from "../../src/index.js";
import { optionsFor } from "../../src/pipeline/options/kinds.js";
import { OPTIONS } from "../../src/pipeline/options/schema.js";
import { BIN, inProject, tripla } from "../support/command.js";
import { startServer } from "../support/server.js";

const read = (path) => readFileSync(inProject(path), "utf8");
const PARSES = read("src/app/page/example.conllu");
const BROKEN = "1\tChove\tchover\tVERB\t_\t_\t7\troot\t_\t_\n\n";
const [GOLD, RUN] = ["gold.csv", "run.tsv"].map((name) => read(`corpora/scoring/${name}`));

const ajv = new Ajv({ strict: false });
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(BIN);
  ajv.addSchema(await (await fetch(`${server.url}api/openapi.json`)).json(), "api");
});
afterAll(() => server.stop());

/** Every answer is checked against the OpenAPI document. */
async function post(endpoint, request) {
  const body = typeof request === "string" || request instanceof Uint8Array ? request : JSON.stringify(request);
  const response = await fetch(`${server.url}api/${endpoint}`, { method: "POST", body });
  const answer = await response.json();
  const schema = `api#/paths/~1api~1${endpoint}/post/responses/${response.status}/content/application~1json/schema`;
  expect(ajv.validate(schema, answer), ajv.errorsText()).toBe(true);
  return { status: response.status, ...answer };
}

describe("extract", () => {
  test("gives the library's triples, whatever the options of the request before", async () => {
    for (const options of [{}, { profile: "clausal", explain: true }, { status: ["denied"] }, { core: true }, {}]) {
      const { triples } = await post("extract", { input: PARSES, ...options });
      expect(triples.length).toBeGreaterThan(0);
      expect(triples).toEqual(extract(PARSES, options));
    }
  });

  test("several files make one result, and each has its own name and lines", async () => {
    const files = [
      { file: "a.conllu", input: PARSES },
      { file: "b.conllu", input: BROKEN + PARSES },
    ];
    const { triples, problems } = await post("extract", { files });
    expect(triples.map(({ file }) => file)).toEqual(files.flatMap(({ file }) => extract(PARSES).map(() => file)));
    expect(problems).toMatchObject([{ file: "b.conllu", line: 1 }]);
    expect(await post("extract", { files, input: PARSES })).toMatchObject({ status: 400 });
  });

  test("a large input, which takes several chunks, gives the library's triples", async () => {
    const input = PARSES.repeat(200);
    expect((await post("extract", { input })).triples).toEqual(extract(input));
  });

  test.each(["tsv", "linguakit", "ttl"])("format %s gives what the command writes", async (format) => {
    const { output } = await post("extract", { input: PARSES, format });
    expect(output).toBe(tripla(["extract", "--format", format], { input: PARSES }).stdout);
  });

  test("a byte order mark and CRLF change nothing", async () => {
    const { triples } = await post("extract", { input: `\uFEFF${PARSES.replaceAll("\n", "\r\n")}` });
    expect(triples).toEqual(extract(PARSES));
  });

  test("an empty input has no triples", async () => {
    expect(await post("extract", { input: "" })).toMatchObject({ status: 200, triples: [] });
  });

  test("a bad sentence is skipped and listed with its line, or fails a strict request", async () => {
    const [input, line] = [PARSES + BROKEN, PARSES.split("\n").length];
    const cause = expect.stringContaining("HEAD is 7");
    expect(await post("extract", { input })).toMatchObject({ status: 200, skipped: 1, problems: [{ line, cause }] });
    expect(await post("extract", { input, strict: true })).toMatchObject({ status: 400, line, cause });
  });

  test("an input with no good sentence is an error, and a broken parse is never read as prose", async () => {
    expect(await post("extract", { input: BROKEN })).toMatchObject({ status: 400, line: 1 });
    expect(await post("extract", { input: "1\tChove\n" })).toMatchObject({ status: 400 });
  });

  test("any input is answered without a failure of the server", async () => {
    const edit = fc.tuple(fc.nat(PARSES.length), fc.nat(40), fc.string({ unit: "binary", maxLength: 8 }));
    const check = async ([at, length, text]) => {
      const input = PARSES.slice(0, at) + text + PARSES.slice(at + length);
      expect([200, 400]).toContain((await post("extract", { input })).status);
    };
    await fc.assert(fc.asyncProperty(edit, check), { numRuns: 40 });
  });
});

test("chunks gives the library's noun phrases", async () => {
  const answer = await post("chunks", { input: PARSES });
  expect(answer.chunks.map(({ text }) => text)).toContain("vinte computadores");
  expect(answer.chunks).toEqual(chunks(PARSES));
});

describe("raw text", () => {
  const input = "A fundação doou computadores à escola.";

  test("parse gives what the command writes", async () => {
    expect((await post("parse", { input })).conllu).toBe(tripla(["parse"], { input }).stdout);
  });

  test("extract and chunks tell it from parses", async () => {
    expect((await post("extract", { input })).triples[0]).toMatchObject({ arg1: "A fundação", rel: "doou" });
    expect((await post("chunks", { input })).chunks[0].text).toBe("A fundação");
  });
});

test("entities are found alone, and in triples", async () => {
  const { entities } = await post("entities", { input: "Ana Lima nasceu em Faro.", engine: "rules" });
  expect(entities.map(({ text, category }) => `${text}=${category}`)).toEqual(["Ana Lima=PESSOA", "Faro=LOCAL"]);
  const { triples } = await post("extract", { input: PARSES, engine: "rules", between: ["PESSOA:LOCAL"] });
  expect(triples.map(({ rel }) => rel)).toEqual(["nasceu"]);
});

test("a batch of documents keeps its ids, and a bad one is listed", async () => {
  const documents = [
    { id: "a", text: "Rui mora em Faro." },
    { id: "b", text: 7 },
    { id: "c", text: "O rio banha a cidade." },
  ];
  const { triples, problems } = await post("extract", { input: documents });
  expect(triples.map(({ doc_id }) => doc_id)).toEqual(["a", "c"]);
  expect(problems).toMatchObject([{ line: 2, skipped: true }]);
  expect((await post("extract", { documents, format: "tsv" })).output).toMatch(/\tdoc_id\n.*\ta\n/);
});

test("the format of a text is found from its start", async () => {
  const { triples } = await post("extract", { input: "<p>Rui mora em <b>Faro</b>.</p>" });
  expect(triples).toMatchObject([{ arg2: "em Faro", doc_spans: { arg1: [[3, 6]] } }]);
});

test("an option that would have no effect is refused, as the command refuses it", async () => {
  expect((await post("extract", { input: PARSES, format: "tsv", lemmas: true })).status).toBe(400);
  expect((await post("score", { input: RUN, gold: GOLD, scenario: "PESSOA" })).status).toBe(400);
});

describe("score", () => {
  test("gives the library's scores and errors", async () => {
    const expected = score(RUN, GOLD, { errors: true });
    expect(await post("score", { input: RUN, gold: GOLD, errors: true })).toMatchObject(expected);
    expect((await post("score", { run: RUN, gold: GOLD })).measures).toEqual(expected.measures);
  });

  test("takes lists of triples, and tests later runs against the first", async () => {
    const gold = extract(PARSES);
    const runs = [gold.slice(0, 3), gold].map((input, i) => ({ name: `run ${i}`, input }));
    const answer = await post("score", { gold, runs, measures: ["exact"] });
    expect(answer.runs.map(({ measures }) => measures.exact.recall)).toEqual([3 / gold.length, 1]);
    expect(answer.comparisons).toMatchObject([{ baseline: "run 0", run: "run 1" }]);
  });

  test("a fault names its file", async () => {
    const answer = await post("score", { task: "entities", gold: '<DOC DOCID="a">\n<EM>Faro</DOC>', input: "" });
    expect(answer).toMatchObject({ status: 400, file: "gold", line: 2 });
  });

  test("never opens the file that a row names, as the command does", async () => {
    const sentence = "A Fundação Aurora doou vinte computadores à escola de Évora.";
    const gold = `sentence\targ1\trel\targ2\n${sentence}\tA Fundação Aurora\tdoou\tvinte computadores\n`;
    const input = tripla(["extract", inProject("src/app/page/example.conllu")]).stdout;
    expect((await post("score", { gold, input })).status).toBe(400);
    expect((await post("score", { gold, input, sentences: PARSES })).measures.exact.recall).toBe(1);
  });
});

describe("a wrong request gets its cause", () => {
  test.each([
    ["{", "not valid JSON"],
    ["", "not valid JSON"],
    ['"text"', "must be an object"],
    [Uint8Array.of(0x22, 0xe9, 0x22), "not valid UTF-8"],
    [{}, 'lacks "input"'],
    [{ input: 3 }, '"input" is wrong'],
    [{ input: "", profile: "short" }, "minimal"],
    [{ input: "", minConfidence: 2 }, '"minConfidence" must be'],
    [{ input: PARSES, scheme: "patterns/schemes/ud.yaml" }, "scheme"],
  ])("%#: $1", async (request, cause) => {
    expect(await post("extract", request)).toMatchObject({ status: 400, cause: expect.stringContaining(cause) });
  });

  test.each(ENDPOINTS)("%s takes no option that names a file", async (endpoint) => {
    const request = endpoint === "score" ? { input: "", gold: "" } : { input: "" };
    for (const option of ["model", "rules", "gazetteer", "parser", "chunkModel", "confidence", "output"]) {
      const { cause } = await post(endpoint, { ...request, [option]: "corpora/rules.yaml" });
      expect(cause).toContain(`There is no option "${option}"`);
    }
  });
});

test("the OpenAPI document has every endpoint with its options, and so has the manual", async () => {
  const { paths } = await (await fetch(`${server.url}api/openapi.json`)).json();
  const manual = read("docs/serve.md");
  for (const endpoint of ENDPOINTS) {
    const own = endpoint === "score" ? [] : optionsFor(OPTIONS[endpoint], "http").map(([name]) => name);
    const names = [...Object.keys((endpoint === "score" ? SCORE : INPUT).entries), ...own];
    const { properties } = paths[`/api/${endpoint}`].post.requestBody.content["application/json"].schema;
    expect(Object.keys(properties)).toEqual(names);
    expect(names.filter((option) => !manual.includes(`\`${option}\``))).toEqual([]);
  }
});
