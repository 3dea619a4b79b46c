import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Crf, spansOf } from "../../src/entities/neural/crf.js";
import { readHarem } from "../../src/input/harem/reader.js";
import { tagIn } from "../../src/nn/span-tags.js";
import { entities } from "../../src/node/library.js";
import { scoreOf, sum } from "../../src/score/counts.js";
import { haremCounts } from "../../src/score/entities/harem.js";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { describeWithData, sharedData } from "../support/shared.js";
import { written } from "./support.js";

describe("the CRF", () => {
  const crf = new Crf(2);
  const LENGTH = 3;
  const numbers = (count) => fc.float32Array({ min: -3, max: 3, noNaN: true, minLength: count, maxLength: count });
  const every = [...Array(crf.size ** LENGTH).keys()].map((n) =>
    [0, 1, 2].map((i) => Math.floor(n / crf.size ** i) % crf.size),
  );
  const wellFormed = every.filter((tags) => {
    const again = [0, 0, 0];
    for (const span of spansOf(tags))
      for (let i = span.start; i < span.end; i++) again[i] = tagIn(span, i, span.category);
    return `${again}` === `${tags}`;
  });

  test("agrees with a search of all well-formed sequences", () => {
    fc.assert(
      fc.property(numbers(LENGTH * crf.size), numbers(crf.size ** 2), (values, transitions) => {
        const scores = { values, offset: 0, stride: crf.size, length: LENGTH };
        const score = (tags) =>
          tags.reduce(
            (total, tag, i) => total + values[i * crf.size + tag] + transitions[(tags[i - 1] ?? 0) * crf.size + tag],
            0,
          );
        const mass = (paths) => paths.reduce((total, tags) => total + Math.exp(score(tags)), 0);
        expect(score([...crf.decode(scores, transitions)])).toBeCloseTo(Math.max(...wellFormed.map(score)), 4);
        const counts = new Float32Array(crf.size ** 2);
        const marginals = crf.marginals(scores, transitions.map(Math.exp), counts);
        expect(marginals[crf.size + 2]).toBeCloseTo(
          mass(wellFormed.filter((tags) => tags[1] === 2)) / mass(wellFormed),
          4,
        );
        expect(counts.reduce((total, count) => total + count)).toBeCloseTo(LENGTH, 3);
      }),
      { numRuns: 30 },
    );
  });
});

describe("the shipped model", () => {
  test("is the default, and labels a plain sentence", () => {
    const found = entities(
      "Teresa Quintela pagou 300 euros à Universidade de Évora em Maio de 2019, antes de ir para Angola.",
    );
    expect(found.map(({ text, labels }) => `${text}=${labels[0]}`)).toEqual([
      "Teresa Quintela=PESSOA/INDIVIDUAL",
      "300 euros=VALOR/MOEDA",
      "Universidade de Évora=ORGANIZACAO/INSTITUICAO",
      "em Maio de 2019=TEMPO/TEMPO_CALEND/DATA",
      "Angola=LOCAL/HUMANO/PAIS",
    ]);
  });

  test("weighs under 10 MB with its gazetteer", () => {
    const size = (name) => statSync(inProject(`models/entities-${name}.safetensors`)).size;
    expect(size("pt") + size("gazetteer")).toBeLessThan(10e6);
  });
});

describe("tripla train entities", () => {
  const bio = (drugs) =>
    drugs
      .map((drug) => `O O\ndoente O\ntomou O\n${drug} B-Drug\nde O\nmanhã O\n. O\n\nO O\ndoente O\ndormiu O\n. O\n\n`)
      .join("");

  test("learns a user's own labels, and the same seed gives the same file", () => {
    const folder = scratchFolder();
    const [train, text] = [join(folder, "train.conll"), join(folder, "plain.txt")];
    writeFileSync(train, bio(["aspirina", "insulina", "morfina", "ibuprofeno", "penicilina", "cortisona"]));
    writeFileSync(text, "A doente tomou codeína à noite.\n");
    const models = ["a", "b"].map((name) => join(folder, `${name}.safetensors`));
    for (const model of models) {
      const { stderr } = tripla([
        "train",
        "entities",
        train,
        "--dev",
        train,
        "--unlabelled",
        text,
        "--epochs",
        "4",
        "-o",
        model,
      ]);
      expect(stderr).toContain("f1 100.00");
    }
    expect(readFileSync(models[0]).equals(readFileSync(models[1]))).toBe(true);
    const { stdout } = tripla(["entities", "--entity-model", models[0]], {
      input: "O doente tomou paracetamol de manhã.",
    });
    expect(JSON.parse(stdout)).toMatchObject({ text: "paracetamol", category: "Drug", type: null });
  });

  test("compiles name lists into a gazetteer", () => {
    const folder = scratchFolder();
    const [names, model] = [join(folder, "names.tsv"), join(folder, "names.safetensors")];
    writeFileSync(names, "Zurbalém\tLOCAL/FISICO/ILHA\n");
    expect(tripla(["train", "entities", "--names", names, "-o", model]).status).toBe(0);
    const { stdout } = tripla(["entities", "--engine", "rules", "--gazetteer", model], { input: "Gosto de Zurbalém." });
    expect(JSON.parse(stdout).subtype).toBe("ILHA");
  });

  test("refuses an option that it would ignore", () => {
    const { status, stderr } = tripla([
      "train",
      "entities",
      "--names",
      "names.tsv",
      "--epochs",
      "3",
      "-o",
      "x.safetensors",
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("'--epochs' needs")]);
  });

  test("refuses a file with no entities", () => {
    const file = join(scratchFolder(), "none.conll");
    writeFileSync(file, "Nada O\n. O\n");
    expect(tripla(["train", "entities", file, "-o", `${file}.safetensors`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("none.conll: There is no labelled entity"),
    });
  });
});

describeWithData("Second HAREM", () => {
  test("the rules keep their score", async () => {
    const xml = readFileSync(sharedData("entities/harem/second-harem.dev.xml"), "latin1");
    const run = readHarem(await written("harem", xml));
    const counts = readHarem(xml, { onProblem() {} }).map((gold, i) => haremCounts(gold, run[i]).classification);
    expect(scoreOf(sum(counts)).f1).toBeGreaterThan(0.72);
  });
});
