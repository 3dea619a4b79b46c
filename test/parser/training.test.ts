import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkModel } from "../../src/syntax/parser/training/check.js";
import { scratchFolder, tripla } from "../support/command.js";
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

test("a user's Spanish model parses Spanish, with the contractions of its treebank", () => {
  const model = join(scratchFolder(), "es.safetensors");
  const trained = tripla(["train", "parser", "-", "-o", model, "--epochs", "5"], { input: SPANISH.repeat(8) });
  expect(trained.stderr).toContain("language es");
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
