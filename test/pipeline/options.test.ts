import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as browser from "../../src/index.js";
import { chunks, entities, extract, extractStream, InputError, loadModel, parse } from "../../src/node/library.js";
import { inProject } from "../support/command.js";
import { sentence, workspace } from "../support/runs.js";

const TEXT = "A fundação doou computadores à escola.";
const relations = (triples) => triples.map(({ rel }) => rel);

describe("a wrong option is an InputError that names it", () => {
  test.each([
    [{ statuses: ["asserted"] }, 'There is no option "statuses". Did you mean "status"?'],
    [{ min_confidence: 0.5 }, 'Did you mean "minConfidence"?'],
    [{ format: "tsv" }, 'There is no option "format".'],
    [{ status: "asserted" }, 'The option "status" must be a list of strings, such as ["asserted"].'],
    [{ status: ["true"] }, 'There is no status "true".'],
    [{ minConfidence: "0.5" }, 'The option "minConfidence" must be a number from 0 to 1.'],
    [{ resolve: "yes" }, 'The option "resolve" must be true or false.'],
    [{ date: "2023-02-30" }, 'The option "date" must be a date'],
    [{ model: "parser.safetensors" }, 'The option "model" must be a model from loadModel.'],
    [{ onProblem: true }, 'The option "onProblem" must be a function.'],
    [null, "The options must be an object."],
  ])("%j", (options, message) => {
    expect(() => extract(sentence(1), options)).toThrow(message);
    expect(() => extract(sentence(1), options)).toThrow(InputError);
  });

  test("in every function", async () => {
    for (const call of [parse, entities, chunks]) expect(() => call(TEXT, { colour: 1 })).toThrow('no option "colour"');
    await expect(extractStream([TEXT], { colour: 1 }).next()).rejects.toThrow('no option "colour"');
  });
});

test("messages spell options as the interface does", () => {
  expect(() => extract(TEXT)).toThrow("pass text: true");
  expect(() => extract('{"text": "Rui mora em Faro."}')).toThrow('which from: "jsonl" reads');
  expect(workspace({ a: TEXT }).extract(["a"]).stderr).toContain("pass --text");
  expect(workspace({ a: "<p>Rui mora em Faro.</p>" }).extract(["a"]).stderr).toMatch(/^(?!.*--text).*--from html/);
});

test("the library reads text, bytes, documents and streams of them alike", async () => {
  async function* stream() {
    yield { id: "d1", text: TEXT };
  }
  const expected = relations(extract(TEXT, { text: true }));
  expect(expected).toContain("doou");
  expect(relations(extract(Buffer.from(TEXT), { file: "a.txt" }))).toEqual(expected);
  expect(relations(extract(`<p>${TEXT}</p>`, { from: "html" }))).toEqual(expected);
  expect(extract([{ id: "d1", text: TEXT }])).toMatchObject(expected.map((rel) => ({ rel, doc_id: "d1" })));
  expect(await extract(stream())).toEqual(extract([{ id: "d1", text: TEXT }]));
  expect(() => extract(7)).toThrow(InputError);
});

describe("a model of any kind", () => {
  const load = (name) => loadModel(readFileSync(inProject(name)), { file: name });

  test("is known by its content", async () => {
    const files = [
      "parser-pt.safetensors",
      "entities-pt.safetensors",
      "entities-gazetteer.safetensors",
      "chunks-trees.json",
    ];
    const models = await Promise.all(
      [...files.map((name) => `models/${name}`), "patterns/chunks.yaml", "src/openie/confidence/weights.json"].map(
        load,
      ),
    );
    expect(models.map(({ kind }) => kind)).toEqual([
      "parser",
      "entities",
      "gazetteer",
      "chunks",
      "chunks",
      "confidence",
    ]);
    expect((await loadModel("Lumarte\tORGANIZACAO\n")).kind).toBe("names");
    await expect(load("README.md")).rejects.toThrow("README.md: This is not a tripla model.");
  });

  test("is refused by a command that would not use it", async () => {
    const model = await load("models/chunks-trees.json");
    expect(() => extract(sentence(1), { model })).toThrow("a chunks model, which extract does not use");
  });

  test("is asked for by name in a browser, and then works there", async () => {
    expect(() => browser.extract(TEXT, { text: true })).toThrow(/parser-pt\.safetensors.*loadModel/);
    expect(() => browser.extract(sentence(1), { entities: true, lang: "pt" })).toThrow(/entities-.*loadModel/);
    const model = await load("models/parser-pt.safetensors");
    expect(browser.extract(TEXT, { model })).toEqual(extract(TEXT, { text: true }));
  });
});

test.each([
  ["out.jsonl", /^\{"sent_id"/],
  ["out.CSV", /^\uFEFFsent_id,/],
  ["out.ttl", /^@prefix/],
  ["out.txt", /^sent_id\t/],
])("the name %s gives the output its format", (name, start) => {
  const { extract: run, read } = workspace({ a: sentence(1) });
  run(["a", "-o", name]);
  expect(read(name)).toMatch(start);
});
