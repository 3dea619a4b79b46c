// Files that version 0.1.0 wrote or read. They are never edited, and must open in every later release.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chunks, extract, loadChunkModel, loadRules } from "../../src/index.js";
import { inProject, tripla } from "../support/command.js";
import { column } from "../support/runs.js";

const fixture = (name) => inProject(`test/fixtures/released-0.1.0/${name}`);
const read = (path) => readFileSync(path, "utf8");
const SAMPLE = read(inProject("corpora/sample.conllu"));

test("a rule file", async () => {
  const rules = await loadRules(read(fixture("rules.yaml")));
  expect(extract(read(inProject("corpora/own-rules/news.conllu")), { rules })).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ arg1: "a Lumarte", rel: "tem como fundador", arg2: "Vera Saldim", confidence: 0.9 }),
      expect.objectContaining({ arg1: "a Brisamar", rel: "tem como fundador", status: "attributed" }),
      expect.objectContaining({ arg1: "Faro", rel: "é exemplo de", arg2: "cidades" }),
    ]),
  );
});

test("a scheme file", () => {
  const { stdout } = tripla(["extract", inProject("corpora/dialects/pt-own.tsv"), "--scheme", fixture("scheme.yaml")]);
  expect(column(stdout, "arg2")).toContain("à escola");
});

test.each([
  ["chunks-trees.json", ["diretora", "o hospital"]],
  ["chunks-rules.yaml", ["diretora do hospital", "novas obras"]],
])("the chunk model %s", async (name, phrases) => {
  const model = await loadChunkModel(read(fixture(name)));
  expect(
    chunks(SAMPLE, { model })
      .map(({ text }) => text)
      .slice(4, 6),
  ).toEqual(phrases);
});

test("a confidence model, which still gives the figure that it gave", () => {
  const confidence = JSON.parse(read(fixture("confidence.json")));
  expect(extract(SAMPLE, { confidence })[0]).toMatchObject({ arg2: "vinte computadores", confidence: 0.85 });
  const { stdout } = tripla(["extract", "--confidence", fixture("confidence.json")], { input: SAMPLE });
  expect(column(stdout, "confidence")[0]).toBe("0.85");
});
