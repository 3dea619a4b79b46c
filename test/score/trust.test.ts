// Input that could give a wrong score without anyone noticing.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/problem.js";
import { entityScorer } from "../../src/score/entities/scorer.js";
import { score } from "../../src/score/library.js";
import { looksParsed } from "../../src/score/parsed.js";
import { precisionRecallChart, runColour } from "../../src/score/report/chart.js";
import { scoreRuns } from "../../src/score/scoring.js";
import { textSource } from "../../src/score/source.js";
import { tripla } from "../support/command.js";
import { workspace } from "../support/runs.js";

/** A word that no other number gives. */
const word = (kind, n) => `${kind}${[...String(n).padStart(3, "0")].map((digit) => "bcdfghjklm"[digit]).join("")}a`;
const triple = (n) => {
  const [arg1, rel, arg2] = ["s", "v", "o"].map((kind) => word(kind, n));
  return { sent_id: String(n), sentence: `${arg1} ${rel} ${arg2}.`, arg1, rel, arg2 };
};
const corpus = (length, first = 1) => Array.from({ length }, (_, i) => triple(first + i));
const idsOnly = (triples) => triples.map(({ sentence: _, ...rest }) => rest);
const renumbered = (triples) => triples.map((item, i) => ({ ...item, sent_id: String(i + 1) }));
const lines = (triples) => triples.map(({ sentence }) => sentence).join("\n");

describe("pairing by id", () => {
  const FORMS = [
    ["only the gold has texts", idsOnly, (gold) => gold],
    ["only the run has texts", (run) => run, idsOnly],
    ["neither has texts", idsOnly, idsOnly],
  ];

  test.each(FORMS)("is refused for row numbers and for unrelated files, when %s", (_, asRun, asGold) => {
    const run = corpus(30);
    expect(score(asRun(run), asGold(run)).measures.exact.f1).toBe(1);
    const rows = renumbered(run.flatMap((item) => [item, { ...item, arg2: "" }]));
    for (const gold of [rows, renumbered(corpus(30, 100))]) {
      expect(() => score(asRun(run), asGold(gold))).toThrow(/^run:\d+: The ids here name other sentences in gold/);
    }
  });

  test("is refused wherever the sentences begin to drift", () => {
    const gold = corpus(200);
    expect(score(idsOnly(gold), gold, { sentences: lines(gold) }).measures.exact.f1).toBe(1);
    fc.assert(
      fc.property(fc.nat(196), (lost) => {
        const sentences = lines(gold.toSpliced(lost, 1));
        expect(() => score(idsOnly(gold), gold, { sentences })).toThrow(`run:${lost + 1}: The ids here name other`);
      }),
      { numRuns: 20 },
    );
  });

  test("takes one invented triple, or a subject from another sentence, for an error of the system", () => {
    const gold = corpus(40);
    const run = idsOnly(gold.with(7, { ...triple(900), sent_id: "8" }));
    expect(score(run, gold).measures.exact.precision).toBe(39 / 40);
    const resolved = idsOnly(gold).map((item) => ({ ...item, arg1: "Marta Maria Sousa Reis Lopes" }));
    expect(score(resolved, gold).pairing.paired).toBe(40);
  });

  test("keeps apart the documents that each count their sentences from 1", () => {
    const gold = corpus(2).map((item, i) => ({ ...item, sent_id: "1", doc_id: `d${i}` }));
    const header = "sent_id arg1 rel arg2 status source structure confidence file doc_id".split(" ");
    const rows = gold.map(({ arg1, rel, arg2, doc_id }) => [
      1,
      arg1,
      rel,
      arg2,
      "asserted",
      "",
      "SVO",
      0.9,
      "n.jsonl",
      doc_id,
    ]);
    for (const separator of ["\t", ","]) {
      const table = (...all) => all.map((row) => row.join(separator)).join("\n");
      expect(score(table(header, ...rows), gold).measures.exact.f1).toBe(1);
      expect(score(table([...rows[0], "1990", "arg1"]), gold.slice(0, 1)).measures.exact.f1).toBe(1);
    }
  });

  test("sentences that serve no purpose are named", () => {
    const gold = corpus(3);
    expect(score(gold, gold, { sentences: "Choveu." }).warnings).toEqual([expect.stringContaining("were not used")]);
  });
});

const said = (arg2, rel = "caiu") => [{ sentence: "s", arg1: "O índice", rel, arg2 }];

test.each([
  ["-3%", "3"],
  ["-3", "3"],
  [".5 mm", "5 mm"],
  ["3,5", "3-5"],
  ["-$3", "$3"],
  ["< 3", "> 3"],
])("%s is not %s", (a, b) => {
  const { measures, errors } = score(said(a), said(b), {
    measures: ["exact", "exact-joined", "partial"],
    errors: true,
  });
  expect(Object.values(measures).map(({ f1 }) => f1)).toEqual([0, 0, 0.5]);
  expect(errors[0].kind).toBe("sign or point");
});

test.each([
  ["−3%", "-3 %"],
  ["3,5", "3.5"],
  ["1990-1995", "1990 - 1995"],
  ["COVID-19.", "covid 19"],
])("%s is %s", (a, b) => {
  expect(score(said(a), said(b)).measures.exact.f1).toBe(1);
});

test.each([
  ["pt", "foi eleito", "foi preso", "verb missed"],
  ["pt", "não se mudou", "não se casou", "verb missed"],
  ["pt", "doou livros a", "vendeu livros a", "verb missed"],
  ["en", "have been elected", "have been jailed", "verb missed"],
  ["es", "había comprado", "había vendido", "verb missed"],
  ["pt", "foi eleito", "eleito", "relation extent"],
  ["pt", "é diretora de", "é", "relation extent"],
])("in %s, %s against %s is of the kind %s", (lang, gold, run, kind) => {
  expect(score(said("x", run), said("x", gold), { lang, errors: true }).errors[0].kind).toBe(kind);
});

test("a gold with confidences and a run without look swapped", () => {
  const [gold, run] = [corpus(2), corpus(2).map((item) => ({ ...item, confidence: 0.8 }))];
  expect(score(gold, run).warnings).toEqual([expect.stringContaining("look swapped")]);
  expect([score(run, gold).warnings, score(run, run).warnings]).toEqual([[], []]);
});

test("a table with numbers in its first and seventh columns is not taken for parses", () => {
  const header = "id\tsentence\targ1\trel\targ2\tjudge\tround\ta\tb\tc";
  const row = "1\tAna leu poemas.\tAna\tleu\tpoemas\tAB\t2\tx\ty\tz";
  const parse = [
    "# text = Ana leu",
    "1\tAna\tAna\tPROPN\t_\t_\t2\tnsubj\t_\t_",
    "2\tleu\tler\tVERB\t_\t_\t0\troot\t_\t_",
  ];
  expect([[header, row], [row], parse].map(looksParsed)).toEqual([false, false, true]);
  expect(score(`${header}\n${row}`, `${header}\n${row}`).measures.exact.f1).toBe(1);
});

const document = (id) =>
  `<DOC DOCID="${id}"><EM ID="1" CATEG="LOCAL" COREL="2" TIPOREL="incluido">Faro</EM>, <EM ID="2" CATEG="LOCAL">Algarve</EM></DOC>`;
const collection = (ids) => `<colHAREM>${[...ids].map(document).join("\n")}</colHAREM>`;

describe("HAREM documents that a run lacks", () => {
  test.each(["entities", "relations"])("are missed %s, unless they are to be skipped", (task) => {
    const recall = (options) =>
      Object.values(score(collection("a"), collection("abcd"), { task, ...options }).measures)[0].recall;
    expect([recall({}), recall({ skipMissing: true })]).toEqual([expect.closeTo(0.25, 9), 1]);
  });

  test("are skipped for every run, so that equal annotations show no change", () => {
    const gold = textSource("gold", collection("abc"));
    const wrong = (text) => text.replace(/(DOCID="c">).*?<\/EM>/, "$1Faro");
    const runs = [textSource("all", wrong(collection("abc"))), textSource("some", collection("ab"))];
    const { summary, notices } = scoreRuns(entityScorer, gold, runs, { skipMissing: true, onProblem() {} });
    expect(summary.comparisons.map(({ difference }) => difference)).toEqual([0, 0]);
    expect(notices.warnings[0]).toBe("all: Another run lacks 1 document of this one, left out for all: c.");
  });

  test("fail --fail-under", () => {
    const cwd = workspace({ "g.xml": collection("abcd"), "r.xml": collection("a") }).path(".");
    const status = (...more) =>
      tripla(["score", "r.xml", "-g", "g.xml", "-t", "entities", "--fail-under", "0.9", ...more], { cwd }).status;
    expect([status(), status("--skip-missing")]).toEqual([1, 0]);
  });
});

test("whatever is saved tells of the input that was skipped", () => {
  const space = workspace({ "g.tsv": "Ana leu.\tleu\tAna\tisso\n", "r.tsv": "Ana leu.\t1\tleu\tAna\tisso\nx\n" });
  for (const options of [
    ["--html", "a.html"],
    ["-o", "a.txt"],
    ["--json", "-o", "a.json"],
  ]) {
    expect(tripla(["score", "r.tsv", "-g", "g.tsv", ...options], { cwd: space.path(".") }).status).toBe(1);
    expect(space.read(options.at(-1))).toContain("The row has 1 tab-separated field");
  }
});

describe("the library", () => {
  const PARSE = readFileSync(new URL("../../src/app/page/example.conllu", import.meta.url), "utf8");
  const CHUNKS = "1\tAna\t_\t_\t_\t_\t0\troot\t_\tNPL=B\n";

  test.each([
    ["entities", "Ana\tB-PER\nleu\tO\n", "span"],
    ["entities", collection("a"), "harem"],
    ["relations", collection("a"), "rerelem"],
    ["chunks", CHUNKS, "span"],
    ["parse", PARSE, "las"],
  ])("scores %s (%#)", (task, text, measure) => {
    expect(score(text, text, { task }).measures[measure].f1).toBe(1);
  });

  test.each([
    [{ measure: ["exact"] }, 'no option "measure"'],
    [{ measures: "exact" }, '"measures"'],
    [{ measures: ["bleu"] }, "measures"],
    [{ task: "ner" }, '"task"'],
    [{ resamples: -1 }, '"resamples"'],
    [{ lang: "fr" }, '"lang"'],
    [{ sentences: ["a"] }, '"sentences"'],
    [{ skipMissing: true }, '"skipMissing" needs "task" entities or relations'],
    [{ task: "parse" }, "a file's text"],
    [null, "must be an object"],
  ])("refuses %j", (options, message) => {
    const call = () => score(corpus(1), corpus(1), options);
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});

test("no two runs have one colour, and every score lies inside its chart", () => {
  expect(new Set(Array.from({ length: 30 }, (_, run) => runColour(run))).size).toBe(30);
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  fc.assert(
    fc.property(fc.array(fc.record({ precision: share, recall: share }), { minLength: 1, maxLength: 3 }), (scores) => {
      const { text } = precisionRecallChart(
        "m",
        scores.map((m) => ({ run: "r", measures: { m } })),
      );
      const dots = [...text.matchAll(/cx="(.*?)" cy="(.*?)"/g)];
      expect(dots.filter(([, x, y]) => x >= 46 && x <= 376 && y >= 12 && y <= 262)).toHaveLength(scores.length);
    }),
  );
});

test("a footnote mark that only one parse has is an error, and the words after it still pair", () => {
  const parse = (...forms) => forms.map((form, i) => `${i + 1}\t${form}\t_\tX\t_\t_\t${i && 1}\tdep\t_\t_\n`).join("");
  const [plain, marked] = [parse("Choveu", "ontem"), parse("Choveu", "[", "2", "]", "ontem")];
  expect(score(plain, marked, { task: "parse" }).measures.las).toMatchObject({ precision: 1, recall: 0.4 });
  expect(score(marked, plain, { task: "parse" }).measures.las).toMatchObject({ precision: 0.4, recall: 1 });
});
