import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readParserModel } from "../../src/syntax/parser/model.js";
import { TextParser } from "../../src/syntax/parser/text-parser.js";
import { checkModel } from "../../src/syntax/parser/training/check.js";
import { readTrainingData } from "../../src/syntax/parser/training/labels.js";
import { Trainer } from "../../src/syntax/parser/training/trainer.js";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { CHALLENGE, smallTrainer } from "../support/small-parser.js";

const rows = (...lines) => `${lines.map((line) => `${line.replaceAll(" ", "\t")}\t_\t_`).join("\n")}\n\n`;
const SPANISH = rows(
  "1 Ella ella PRON _ _ 2 nsubj",
  "2 vino venir VERB _ VerbForm=Fin 0 root",
  "3-4 del _ _ _ _ _ _",
  "3 de de ADP _ _ 5 case",
  "4 el el DET _ _ 5 det",
  "5 norte norte NOUN _ _ 2 obl",
);

test("training learns its treebank", () => {
  const { trainer, treebank } = smallTrainer(20);
  const before = checkModel(trainer.model(), treebank);
  while (trainer.epochs < 20) trainer.runEpoch(() => {});
  expect(before.LAS).toBeLessThan(0.3);
  expect(checkModel(trainer.model(), treebank).LAS).toBeGreaterThan(0.8);
});

test("a resumed run writes the very model of an unbroken one, and only for the same plan", () => {
  const folder = scratchFolder();
  const [treebank, model] = ["small.conllu", "m"].map((name) => join(folder, name));
  writeFileSync(treebank, `${readFileSync(CHALLENGE, "utf8").split("\n\n", 12).join("\n\n")}\n\n`);
  const { trainer } = smallTrainer(2);
  trainer.runEpoch(() => {});
  writeFileSync(`${model}.checkpoint`, trainer.checkpoint());
  trainer.runEpoch(() => {});
  const train = (...args) =>
    tripla(["train", "parser", treebank, "-o", model, "--lang", "pt", "--epochs", "2", ...args]);

  expect(train()).toMatchObject({ status: 2, stderr: expect.stringContaining("Pass --resume") });
  expect(train("--resume", "--seed", "2")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("other treebanks or options"),
  });
  expect(train("--resume", "--dev", treebank).stderr).toMatch(/Resuming after epoch 1\.\nepoch 2\/2 .* LAS \d/);
  expect(readFileSync(model).equals(trainer.model())).toBe(true);
  expect(existsSync(`${model}.checkpoint`)).toBe(false);
});

test("a model of a language with no token rules takes the contractions of its treebank", () => {
  const model = join(scratchFolder(), "es.safetensors");
  const trained = tripla(["train", "parser", "-", "-o", model, "--epochs", "5", "--lang", "ast"], {
    input: SPANISH.repeat(8),
  });
  expect(trained.stderr).toContain("language ast");
  expect(tripla(["parse", "--model", model], { input: "Ella vino del norte " }).stdout).toContain(SPANISH);

  writeFileSync(model, readFileSync(model).subarray(0, -8));
  expect(tripla(["parse", "--model", model], { input: "Ella vino" })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^\S+es\.safetensors: The model is damaged or cut short.*\n$/),
  });
});

test("a faulty treebank is refused with its line", () => {
  const input = SPANISH.replace("2\tobl", "9\tobl");
  const { status, stderr } = tripla(["train", "parser", "-", "-o", join(scratchFolder(), "m")], { input });
  expect(status).toBe(2);
  expect(stderr).toMatch(/:6: HEAD is 9/);
});

test("a model that starts from another knows what that knew, though its tags and features are in another order", () => {
  const bytes = readFileSync(inProject("test/fixtures/parser-1/model.safetensors"));
  const treebank = readTrainingData(readFileSync(inProject("test/fixtures/parser-1/treebank.conllu"), "utf8"));
  const treebanks = [[...readTrainingData(SPANISH.repeat(9)), ...treebank], treebank];
  const trainer = new Trainer({ treebanks, language: "pt", base: readParserModel(bytes), epochs: 1, seed: 1 });
  expect(checkModel(trainer.model(), treebank).LAS).toBeGreaterThan(0.85);
});

test("names are learned from sentences that have no tree", () => {
  const named = (...words) =>
    `${words.map((word, i) => `${i + 1}\t${word.replace(" ", `${"\t_".repeat(7)}\tNER=`)}\n`).join("")}\n`;
  const names =
    named("Ana B-PER", "Ruiz E-PER", "vino O", "de O", "Vigo S-LOC") + named("Acme B-ORG") + named("vino O");
  const treebanks = [SPANISH, names].map((text) => readTrainingData(text.repeat(4)));
  const trainer = new Trainer({ treebanks, shares: [1], language: "es", epochs: 12, seed: 1 });
  while (trainer.epochs < 12) trainer.runEpoch(() => {});
  const model = readParserModel(trainer.model());
  expect(model.settings.labels.toSorted()).toEqual(["case", "dep", "det", "nsubj", "obl", "root"]);
  expect(new TextParser(model).names([["Ana", "Ruiz", "vino", "de", "Vigo"], []])).toEqual([
    [
      { first: 1, last: 2, class: "person" },
      { first: 5, last: 5, class: "place" },
    ],
    [],
  ]);
});

test.each([
  [["--shares", "0.5"], SPANISH, "one number for each treebank after the first"],
  [["--shares", "2"], SPANISH, "above 0 and up to 1"],
  [[], rows("1 Ella ella PRON _ _ _ _"), "must have trees"],
])("a plan that cannot work is refused: %j", (args, input, cause) => {
  const { status, stderr } = tripla(["train", "parser", "-", "-o", join(scratchFolder(), "m"), ...args], { input });
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
