import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { score } from "../../src/score/library.js";
import { areaUnder } from "../../src/score/triples/curve.js";
import { describeWithData, sharedData } from "../support/shared.js";

const read = (set, name) => readFileSync(sharedData(`triples/${set}/${name}`), "utf8");

describeWithData("published triple scores", () => {
  const sets = readdirSync(sharedData("triples")).filter((set) => existsSync(sharedData(`triples/${set}/gold.tsv`)));

  test.each(sets.filter((set) => existsSync(sharedData(`triples/${set}/expected-scores.tsv`))))(
    "every expected score of %s is reproduced to three decimals",
    (set) => {
      const rows = read(set, "expected-scores.tsv")
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => line.split("\t"));
      expect(rows.length).toBeGreaterThan(0);
      for (const files of new Set(rows.map(([peer, gold]) => `${peer}\t${gold}`))) {
        const [peer, gold] = files.split("\t");
        const expected = rows.filter((row) => row[0] === peer && row[1] === gold);
        const options = { measures: expected.map((row) => row[2]), resamples: 0, curves: true };
        const { measures } = score(read(set, `peers/${peer}.tsv`), read(set, gold), options);
        for (const [, , name, ...figures] of expected) {
          const { precision, recall, f1, curve } = measures[name];
          [precision, recall, f1, areaUnder(curve)].forEach((value, i) => {
            if (figures[i] === "") return;
            expect.soft(Math.abs(value - figures[i]), `${peer} ${name} ${value} ${figures[i]}`).toBeLessThan(0.0005001);
          });
        }
      }
    },
    60_000,
  );

  test.each(sets.filter((set) => set !== "carb"))(
    "the gold of %s, as published, holds its converted triples",
    (set) => {
      const native = readdirSync(sharedData(`triples/${set}`)).find((name) => name.startsWith("gold-native"));
      const pairs = read(set, "spacy.conllu").matchAll(/^# sent_id = (.*)\n# text = (.*)$/gm);
      const sentences = new Map([...pairs].map(([, id, text]) => [id, text]));
      const { measures } = score(read(set, "gold.tsv"), read(set, native), { measures: ["exact"], sentences });
      expect(measures.exact).toMatchObject({ precision: 1, recall: 1 });
    },
  );
});
