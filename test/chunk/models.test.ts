import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chunks, loadChunkModel, trainChunks } from "../../src/index.js";
import { inProject, tripla } from "../support/command.js";
import { sentence, workspace } from "../support/runs.js";
import { describeWithData, sharedData } from "../support/shared.js";

const read = (path) => readFileSync(inProject(path), "utf8");
const texts = (conllu, model) => chunks(conllu, { model }).map(({ text }) => text);

/** Labels of another convention than the shipped one: a phrase is a noun alone. */
const nounsOnly = (conllu) =>
  conllu.replace(
    /^(\d+\t[^\t]*\t[^\t]*\t(\w+)\t.*\t).*$/gm,
    (_, line, tag) => `${line}NPL=${tag === "NOUN" ? "B" : "O"}`,
  );
const LABELLED = nounsOnly(read("corpora/challenge.conllu"));

test.each([
  { engine: "trees" },
  { engine: "trees", forest: 3, rounds: 12 },
  { engine: "tbl" },
  { engine: "tbl", features: "tags" },
])("a model learns the convention of its data: %j", async (options) => {
  const model = await loadChunkModel(trainChunks(LABELLED, options));
  expect(texts(sentence(7), model)).toEqual(["fábrica", "pães"]);
});

test("rules on relations alone name no other clue", () => {
  const rules = trainChunks(LABELLED, { engine: "tbl", features: "roles", minGain: 1 });
  const traits = [...rules.matchAll(/if: \{(.*?)\}/g)].flatMap(([, conditions]) => conditions.match(/\w+(?=:)/g));
  expect(new Set(traits)).toEqual(new Set(["role", "label"]));
});

test("the seed settles a forest", () => {
  const forest = (seed) => trainChunks(LABELLED, { forest: 2, rounds: 3, seed });
  expect(forest(1)).toBe(forest(1));
  expect(forest(1)).not.toBe(forest(2));
});

test.each([
  ["tbl", "patterns/chunks.yaml"],
  ["trees", "models/chunks-trees.json"],
])("the shipped %s model is also a valid file of a user's", async (engine, path) => {
  const conllu = read("corpora/challenge.conllu");
  expect(chunks(conllu, { model: await loadChunkModel(read(path)) })).toEqual(chunks(conllu, { engine }));
});

const RULES = "version: 1\nengine: tbl\nstart: {by: tag, B: [Noun]}\nrules:\n";

test("edited rules apply in order, with alternatives and the labels that earlier ones gave", async () => {
  const model = await loadChunkModel(`${RULES}
    - {from: O, to: B, if: {tag: [Determiner, Number], after.label: B}}
    - {from: B, to: I, if: {before.label: B, role: object}}`);
  expect(texts(sentence(7), model)).toEqual(["fábrica", "7 pães"]);
});

test.each([
  [`${RULES}  - {from: O, to: X, if: {}}`, 'm:5: There is no label "X".'],
  [`${RULES}  - {from: O, to: B, if: {head.tags: Noun}}`, 'm:5: There is no key "head.tags". Did you mean "head.tag"?'],
  [`${RULES}  - {from: O, to: B, if: {role: nsubj}}`, 'm:5: There is no role "nsubj". Choose from Loose, Subject'],
  ['{"version":1,"engine":"trees","trees":[\n["tag Noun",[1,2,3]]]}', "m:2: This tree is damaged."],
  ['{"version":9,"engine":"trees"}', "m:1: This file has format version 9"],
])("a wrong model gets its line and cause: %j", async (text, message) => {
  await expect(loadChunkModel(text, { file: "m" })).rejects.toThrow(message);
});

test("the command trains, reports an unlabelled sentence, and its model is used", () => {
  const { path } = workspace({ "train.conllu": sentence(1) + LABELLED });
  const trained = tripla(["train", "chunks", path("train.conllu"), "--output", path("m.json")]);
  expect(trained.stderr).toContain("train.conllu:2: This word has no label.");
  expect(trained.status).toBe(1);
  const run = (...options) => tripla(["chunks", "--chunk-model", path("m.json"), ...options], { input: sentence(1) });
  expect(run().stdout).toContain('"text":"fábrica"');
  expect(run("--engine", "tbl").stderr).toContain("The model is for the engine trees, not tbl.");
});

test("training refuses a file with no labels, and an option of the other engine", () => {
  expect(() => trainChunks(sentence(1))).toThrow("line 2: No sentence can be learned from.");
  expect(tripla(["train", "chunks", "-", "-e", "tbl", "--forest", "4"]).stderr).toContain("needs '--engine trees'");
});

describeWithData("the shipped chunk models on the dev file", () => {
  test.each([
    ["trees", 0.96, 0.9],
    ["tbl", 0.92, 0.9],
  ])("%s", (engine, accuracy, span) => {
    const dev = sharedData("chunks/npl-derived.dev.conllu");
    const { stdout } = tripla(["chunks", dev, "--engine", engine, "--format", "conllu"]);
    const { measures } = JSON.parse(
      tripla(["score", "-", "--task", "chunks", "--gold", dev, "--json"], { input: stdout }).stdout,
    );
    expect(measures.accuracy.f1).toBeGreaterThanOrEqual(accuracy);
    expect(measures.span.f1).toBeGreaterThanOrEqual(span);
  });
});
