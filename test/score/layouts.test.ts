import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashOf } from "../../src/base/hash.js";
import { InputError } from "../../src/base/problem.js";
import { score } from "../../src/score/library.js";
import { linesOf } from "../../src/score/source.js";

const A = "Marta, a diretora, vive em Évora.";
const B = 'O jornal "Alvorada" publicou a carta.';
const TRIPLES = [
  { sent_id: "1", sentence: A, arg1: "Marta", rel: "vive em", arg2: "Évora" },
  { sent_id: "2", sentence: B, arg1: 'O jornal "Alvorada"', rel: "publicou", arg2: "a carta" },
];
const rows = (shape) => `${TRIPLES.map((t) => shape(t).join("\t")).join("\n")}\n`;
const csv = (separator) =>
  TRIPLES.map((t) =>
    [t.sentence, t.arg1, t.rel, t.arg2].map((cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)),
  )
    .map((cells) => `${cells.join(separator)}\n`)
    .join("");
const own = rows((t) => [t.sent_id, t.arg1, t.rel, t.arg2, "asserted", "", "SVO", "0.9", "-"]);
const CSV = `sentence,arg1,rel,arg2\n${csv(",")}`;

const LAYOUTS = {
  "CaRB's gold, with context": rows((t) => [t.sentence, t.rel, t.arg1, t.arg2, "C: diz ele"]),
  "CaRB's gold, with every field quoted": rows((t) =>
    [t.sentence, t.rel, t.arg1, t.arg2].map((field) => `"${field.replaceAll('"', '""')}"`),
  ),
  "CaRB's run": rows((t) => [t.sentence, "0.5", t.rel, t.arg1, t.arg2]),
  LinguaKit: rows((t) => [`SENTID_${t.sent_id}`, t.arg1, t.rel, t.arg2]),
  "BenchIE's run": rows((t) => [t.sent_id, t.arg1, t.rel, t.arg2]),
  "BenchIE's gold": rows((t) => [
    `sent_id:${t.sent_id}`,
    `${t.sentence}\n${t.sent_id}--> Cluster 1:\n${t.arg1} --> ${t.rel} --> [${t.arg2}]\n`,
  ]),
  IberLEF: `SENTENCE_ID\tRELATION_ID\tSENTENCE\tARGUMENT_1\tARGUMENT_1_CATEGORY1\tRELATION\tARGUMENT_2\tARGUMENT_2_CATEGORY\n${rows((t) => [t.sent_id, "1", t.sentence, t.arg1, "none", t.rel, t.arg2, "none"])}`,
  "OIEC-PT, with rejected candidates": rows((t) => [
    t.sent_id,
    `${t.sentence}\nx\ty\tz\t1\t0\t0\n${t.arg1}`,
    t.rel,
    t.arg2,
    "1",
    "1",
    "1",
  ]),
  "judged output": rows((t) => [t.sent_id, `x\ty\tz\t0\n${t.sent_id}`, t.arg1, t.rel.replace(" ", "@"), t.arg2, "1"]),
  "Re-OIE2016": JSON.stringify(
    Object.fromEntries(TRIPLES.map((t) => [t.sentence, [{ arg0: t.arg1, pred: t.rel, arg1: t.arg2, loc: "" }]])),
    null,
    1,
  ),
  "our tsv": `sent_id\targ1\trel\targ2\tstatus\tsource\tstructure\tconfidence\tfile\n${own}`,
  "our tsv with no header": own,
  "our csv with no header": own.replaceAll("\t", ","),
  "JSON lines": TRIPLES.map((t) => JSON.stringify(t)).join("\n"),
  "a JSON array": JSON.stringify(TRIPLES),
  CSV: CSV,
  "CSV with a BOM and CRLF": `\uFEFF${CSV.replaceAll("\n", "\r\n")}`,
  "CSV in decomposed letters": CSV.normalize("NFD"),
  "CSV with no-break spaces": CSV.replaceAll(" ", "\u00a0"),
  "CSV with a line break in a cell": CSV.replace("a diretora", "a\ndiretora"),
  "CSV with its header repeated": CSV.replace('\n"O', '\nsentence,arg1,rel,arg2\n"O'),
  "semicolons, a title, blank rows and names in Portuguese": `Triplos de 2019;;;\n\nFrase;Sujeito;Relação;Objeto\n;;;\n${csv(";")}`,
  "a spreadsheet's TSV, with quoted cells": `Sentence\tARG1\tRel\tArg 2\n${csv("\t")}`,
  "columns in another order, with a decimal comma": `arg2\tconfidence\tid\trelation\targ1\n${rows((t) => [t.arg2, "0,5", t.sent_id, t.rel, t.arg1])}`,
};

describe.each(Object.entries(LAYOUTS))("%s", (_, text) => {
  test("is read as gold and as a run, word for word", () => {
    for (const sides of [
      [TRIPLES, text],
      [text, TRIPLES],
    ]) {
      expect(score(...sides, { measures: ["carb"] }).measures.carb).toMatchObject({ f1: 1, gold: 2, predicted: 2 });
    }
  });
});

test("a slot of our tsv may start with a quote mark", () => {
  const run = LAYOUTS["our tsv"].replace("Marta", '"Marta, a');
  expect(score(run, [{ ...TRIPLES[0], arg1: '"Marta, a' }, TRIPLES[1]], { measures: ["carb"] }).measures.carb.f1).toBe(
    1,
  );
});

test.each([
  [`${CSV}Uma frase, longa,a,b,c\n`, "gold:4: The row has 5 cells, and the header 4."],
  [`${CSV}Uma frase,a\n`, "gold:4: The row has 2 cells"],
  [`${CSV}Uma frase,a,,c\n`, "gold:4: The relation is empty."],
  [`${CSV},a,b,c\n`, "gold:4: The row does not say which sentence"],
  [`${CSV}"Uma frase,a,b,c\n`, 'gold:4: A cell opens with " and is never closed.'],
  [CSV.replace("rel,", "ligação,"), "gold:1: The header has no column rel."],
  [CSV.replace("arg2", "arg2,arg1"), 'gold:1: Two columns are called "arg1".'],
  [`${LAYOUTS["CaRB's run"]}${A}\thigh\tr\ta\tb\n`, 'gold:3: The confidence is "high"'],
  [`${LAYOUTS["CaRB's gold, with context"]}\n${A}\n`, "gold:4: The row has 1 tab-separated field"],
  [`${LAYOUTS["JSON lines"]}\n{"arg1":`, "gold:3: The line is not JSON"],
  [`${LAYOUTS["JSON lines"]}\n{"sentence":"s","arg1":"a"}`, 'gold:3: "rel" is missing'],
  [`${LAYOUTS["BenchIE's gold"]}a --> b\n`, "gold:9: Expected"],
  ["1\tAna\tAna\tPROPN\t_\t_\t0\troot\t_\t_\n", "gold: This file holds parses"],
  ["Just some words.\n", "gold:1: This is no known layout"],
  ["", "gold: The gold has no triples."],
])("a malformed file is named with its line and cause (%#)", (gold, message) => {
  expect(() => score(TRIPLES, gold)).toThrow(message);
});

test("with onProblem, a malformed row is skipped and the rest is scored", () => {
  const lines = [];
  const gold = CSV.replace("arg2\n", 'arg2\n"aberta,a,b,c\n');
  const { measures } = score(TRIPLES, gold, { onProblem: ({ line }) => lines.push(line) });
  expect([lines, measures.exact.f1]).toEqual([[2], 1]);
});

describe("pairing", () => {
  const without = (key) => TRIPLES.map((t) => ({ ...t, [key]: undefined }));

  test("spacing and punctuation do not tell sentences apart", () => {
    const run = without("sent_id").map((t) => ({
      ...t,
      sentence: `-LRB- ${t.sentence.replaceAll(",", " ,").replaceAll('"', "”")}`,
    }));
    expect(score(run, TRIPLES).pairing).toEqual({ paired: 2, goldOnly: 0, runOnly: 0 });
  });

  test("the text goes before the id, and an id pairs a sentence that was retyped", () => {
    const swapped = TRIPLES.map((t, i) => ({ ...t, sent_id: `${2 - i}` }));
    expect(score(swapped, TRIPLES).measures.exact.f1).toBe(1);
    expect(score([{ ...TRIPLES[0], sentence: A.replace("diretora", "directora") }], TRIPLES).pairing.paired).toBe(1);
  });

  test("sentences whose keys have one hash stay apart", () => {
    expect(hashOf("costarring")).toBe(hashOf("liquid"));
    const [first, second] = ["costarring", "liquid"].map((sentence, i) => ({ ...without("sent_id")[i], sentence }));
    expect(score([second], [first, second])).toMatchObject({
      pairing: { paired: 1, goldOnly: 1 },
      measures: { exact: { precision: 1 } },
    });
  });

  test("two corpora that both count from 1 do not pair", () => {
    expect(() => score([{ ...TRIPLES[0], sentence: "Choveu ontem." }], TRIPLES)).toThrow(
      "No sentence of the run is in",
    );
  });

  test("ids against texts is an error that names the fix, which works", () => {
    expect(() => score(without("sentence"), without("sent_id"))).toThrow(/only by id.*jsonl.*sentences/);
    const sentences = new Map([["1", A]]);
    expect(score(without("sentence"), without("sent_id"), { sentences }).pairing).toEqual({
      paired: 1,
      goldOnly: 1,
      runOnly: 1,
    });
  });

  test("one id from two files is refused, unless the gold names the files too", () => {
    const run = without("sentence").map((t, i) => ({ ...t, sent_id: "1", file: `${i}.conllu` }));
    expect(() => score(run, without("sentence"))).toThrow('run:2: Several sentences have the id "1"');
    expect(score(run, run).pairing.paired).toBe(2);
  });

  test("a sentence with thousands of triples is refused", () => {
    expect(() => score(Array(2001).fill(TRIPLES[0]), TRIPLES)).toThrow("the limit is 2000");
  });
});

test("any split of a text gives the same lines", () => {
  const piece = fc.string({ unit: fc.constantFrom("a", "\n", "\r\n", "\r"), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      fc.pre(!pieces.join("").includes("\r\r"));
      expect([...linesOf({ pieces })]).toEqual([...linesOf({ pieces: [pieces.join("")] })]);
    }),
  );
});

test("a damaged file is scored or refused, and never crashes", () => {
  const damage = fc.constantFrom("", "\t", "\n", '"', ",", "{", "[", "]", "-->", "null");
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(LAYOUTS)), fc.nat(), fc.nat(12), damage, (text, at, cut, mark) => {
      const damaged = text.slice(0, at % text.length) + mark + text.slice((at % text.length) + cut);
      try {
        const options = { measures: ["partial", "carb", "benchie", "iberlef-partial"], resamples: 0, errors: true };
        const { measures } = score(damaged, damaged, { ...options, onProblem() {} });
        for (const { f1 } of Object.values(measures)) expect(f1).toBeGreaterThanOrEqual(0);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 600 },
  );
});
