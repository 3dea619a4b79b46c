import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/base/problem.js";
import { extract, extractStream } from "../../src/index.js";
import { CHALLENGE } from "../support/corpora.js";
import { DIALECTS, dialect } from "../support/dialects.js";

const SAMPLES = [
  ...DIALECTS.map(dialect),
  CHALLENGE.slice(8, 14)
    .map(({ conllu }) => conllu)
    .join(""),
];
const PIECES = [
  "",
  "_",
  "0",
  "1",
  "2",
  "7",
  "1-2",
  "0.1",
  "99999999999",
  "-",
  " ",
  "\t",
  "\n",
  "\n\n",
  "\r",
  "#",
  "<s>",
  '"',
  "(",
  "de",
  "à",
  "a_b",
  "😀",
  "conj",
  "pobj",
  "P<",
  "Term",
];

const EDITS = [
  (rows, row) => rows.splice(row, 1),
  (rows, row, other) => rows.splice(row, 0, [...rows[other]]),
  (rows, row, _, cell, piece) => rows[row].splice(cell % rows[row].length, 1, piece),
  (rows, row, other, cell) => rows[row].splice(cell, 1, rows[other][cell] ?? ""),
  (rows, row, _, cell) => rows[row].splice(cell, 1),
  (rows, row, _, __, piece) => rows.splice(row, 0, [piece]),
];

const edit = fc.tuple(fc.constantFrom(...EDITS), fc.nat(), fc.nat(), fc.nat(9), fc.constantFrom(...PIECES));
const mutant = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.boolean(), fc.array(edit, { maxLength: 6 }))
  .map(([sample, isPacked, edits]) => {
    const rows = (isPacked ? sample.replaceAll("\n\n", "\n") : sample).split("\n").map((line) => line.split("\t"));
    for (const [apply, row, other, cell, piece] of edits)
      apply(rows, row % rows.length, other % rows.length, cell, piece);
    return rows.map((cells) => cells.join("\t")).join("\n");
  });

/** The triples and problems, or the refusal. Any other exception is a crash. */
async function outcome(read) {
  const problems = [];
  const triples = [];
  try {
    for await (const triple of read({ profile: "relational", onProblem: (problem) => problems.push(problem) }))
      triples.push(triple);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.reason, problems: [], triples: [] };
  }
  return { problems, triples };
}

test("a damaged file ends without a crash, with sound triples and problems that have a line", async () => {
  await fc.assert(
    fc.asyncProperty(mutant, async (text) => {
      const { problems, triples } = await outcome((options) => extract(text, options));
      for (const { line } of problems) expect(line >= 1 && line <= text.split("\n").length).toBe(true);
      for (const { arg1, rel, arg2, spans, sentence } of triples) {
        for (const slot of [arg1, rel, arg2]) expect(slot).toMatch(/^[^\t\r\n]+$/);
        for (const [start, end] of Object.values(spans).flat())
          expect(start < end && end <= [...sentence].length).toBe(true);
      }
    }),
    { numRuns: 800 },
  );
});

test("any split of a file, damaged or not, gives the same triples and problems", async () => {
  await fc.assert(
    fc.asyncProperty(mutant, fc.integer({ min: 7, max: 400 }), async (text, size) => {
      const bytes = new TextEncoder().encode(text);
      const parts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.slice(index * size, (index + 1) * size),
      );
      expect(await outcome((options) => extractStream(parts, options))).toEqual(
        await outcome((options) => extract(text, options)),
      );
    }),
    { numRuns: 250 },
  );
});
