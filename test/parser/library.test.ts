import { expect, test } from "vitest";
import { createParser, extract } from "../../src/index.js";
import { smallTrainer } from "../support/small-parser.js";

test("the last sentence is not lost where nothing ends it", () => {
  const parse = createParser(smallTrainer(1).trainer.model());
  expect(parse("Rui saiu\nAna ficou", { lines: true })).toContain("# text = Ana ficou");
  const rows = ["1 Rui Rui PROPN _ _ 2 nsubj _ _", "2 viu ver VERB _ _ 0 root _ _", "3 Ana Ana PROPN _ _ 2 obj _ _"];
  expect(extract(rows.join("\n").replaceAll(" ", "\t"))).toHaveLength(1);
});
