import { expect, test } from "vitest";
import { scoreOf, sum } from "../../src/score/counts.js";
import { parseScorer } from "../../src/score/parse.js";
import { textSource } from "../../src/score/source.js";

/** Sentences of rows "ID FORM [UPOS HEAD DEPREL]", with commas between. */
const conllu = (...sentences) =>
  sentences
    .map((rows) =>
      rows.split(", ").map((row) => {
        const [id, form, upos = "_", head = "_", label = "_"] = row.split(" ");
        return `${[id, form, "_", upos, "_", "_", head, label, "_", "_"].join("\t")}\n`;
      }),
    )
    .map((rows) => `${rows.join("")}\n`)
    .join("");

const GOLD = conllu(
  "1 Rui PROPN 2 nsubj, 2 saiu VERB 0 root, 3-4 do, 3 de ADP 5 case, 4 o DET 5 det, 5 bar NOUN 2 obl",
  "1 Fim NOUN 0 root",
);
const evaluate = (run) => parseScorer(textSource("gold", GOLD)).evaluate(textSource("run", run));
/** The right words of each measure, then the words of the run. */
function rights(run) {
  const totals = Object.values(evaluate(run).tallies).map(({ units }) => sum(units));
  return [...totals.map(({ precisionCredit }) => precisionCredit), totals[0].predicted];
}

test("the gold scores 1 against itself, with CRLF and a byte order mark too", () => {
  const { tallies } = evaluate(`\ufeff${GOLD.replaceAll("\n", "\r\n")}`);
  expect(Object.entries(tallies).map(([name, { units }]) => `${name} ${scoreOf(sum(units)).f1}`)).toEqual([
    "las 1",
    "uas 1",
    "upos 1",
  ]);
});

test("a label counts for LAS alone, and its subtype for nothing", () => {
  const run = GOLD.replace("nsubj", "nsubj:pass").replace("obl", "obj");
  expect(rights(run)).toEqual([5, 6, 6, 6]);
  expect([...evaluate(run).mistakes()]).toMatchObject([{ kind: "wrong label", item: ["bar", "NOUN obl", "saiu"] }]);
});

test("an unsplit contraction loses its words, and a joined sentence loses its root", () => {
  const run = conllu("1 Rui PROPN 2 nsubj, 2 saiu VERB 0 root, 3 do ADP 4 case, 4 bar NOUN 2 obl, 5 Fim NOUN 2 obj");
  expect(rights(run)).toEqual([3, 3, 4, 5]);
});

test("words under a multiword token are paired by form, and a head that is cut otherwise is wrong", () => {
  const run = conllu(
    "1 Rui PROPN 2 nsubj, 2 saiu VERB 0 root, 3-4 do, 3 d ADP 5 case, 4 O DET 5 det, 5 ba NOUN 2 obl, 6 r X 5 dep",
    "1 Fim NOUN 0 root",
  );
  expect(rights(run)).toEqual([3, 3, 4, 7]);
});

test("a run of another text is refused where it differs", () => {
  expect(() => evaluate(GOLD.replace("Fim", "Fins"))).toThrow(/^run:8: .*"ns" where the gold has "m"/);
});
