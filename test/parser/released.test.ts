import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTreebank } from "../../src/input/conll/treebank.js";
import { ModelFile, writeModel } from "../../src/nn/model-file.js";
import { readParserModel } from "../../src/syntax/parser/model.js";
import { TextParser } from "../../src/syntax/parser/text-parser.js";
import { checkModel } from "../../src/syntax/parser/training/check.js";
import { Trainer } from "../../src/syntax/parser/training/trainer.js";
import { inProject } from "../support/command.js";

// tripla 0.1.0 trained these on treebank.conllu.
const fixture = (name) => readFileSync(inProject(`test/fixtures/parser-1/${name}`));
const treebank = readTreebank(fixture("treebank.conllu").toString());
const model = fixture("model.safetensors");

test("a model of the first release parses as it learned to, and finds no names", () => {
  expect(checkModel(model, treebank).LAS).toBeGreaterThan(0.9);
  expect(new TextParser(readParserModel(model)).names([["Ana", "Reis", "saiu"]])).toEqual([[]]);
});

test("training goes on from a checkpoint of the first release, and only with its treebank", () => {
  // A checkpoint is 9 MB, so only its header is kept. The weights are the model's, which came from the same run.
  const { __metadata__: metadata, checksum: _, ...entries } = JSON.parse(fixture("checkpoint-header.json").toString());
  const { file } = readParserModel(model);
  const valuesOf = (name, [rows, columns]) => {
    if (name === "progress") return Int32Array.of(100, 1);
    if (!file.has(name)) return new Float32Array(rows * columns).fill(1e-4);
    if (!file.has(`${name}.scales`)) return file.array(name, Float32Array);
    const scales = file.array(`${name}.scales`, Float32Array);
    return Float32Array.from(file.array(name, Int8Array), (value, i) => value * scales[Math.floor(i / columns)]);
  };
  const arrays = Object.fromEntries(
    Object.entries(entries).map(([name, { shape }]) => [name, { shape, data: valuesOf(name, shape) }]),
  );
  const checkpoint = writeModel(
    { kind: "parser-checkpoint", version: Number(metadata.version) },
    JSON.parse(metadata.settings),
    arrays,
  );
  const trainerOn = (sentences) => new Trainer({ treebanks: [sentences], language: "pt", epochs: 30, seed: 1 });

  const trainer = trainerOn(treebank);
  trainer.restore(checkpoint, "m.checkpoint");
  expect(trainer.epochs).toBe(JSON.parse(metadata.settings).epochs);
  const { UPOS, features, LAS } = checkModel(model, treebank);
  expect(checkModel(trainer.model(), treebank)).toMatchObject({
    UPOS: expect.closeTo(UPOS, 1),
    features: expect.closeTo(features, 1),
    LAS: expect.closeTo(LAS, 1),
  });
  expect(new ModelFile(trainer.checkpoint(), { kind: "parser-checkpoint", version: 2 }).version).toBe(2);
  expect(() => trainerOn(treebank.slice(3)).restore(checkpoint, "m.checkpoint")).toThrow(/other treebanks/);
});
