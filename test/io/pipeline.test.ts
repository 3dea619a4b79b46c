import fc from "fast-check";
import { expect, test } from "vitest";
import { Result } from "../../src/node/files/result.js";
import { Delivery } from "../../src/node/workers/delivery.js";
import { runJob } from "../../src/node/workers/job.js";
import { Pipeline } from "../../src/node/workers/pipeline.js";
import { workspace } from "../support/runs.js";

const linesOf = (bytes) => Buffer.from(bytes).toString().split("\n").slice(0, -1);

/** A line is a sentence: `?` prints its position, `!` is a fault, and a capital letter opens a document. */
function walk({ bytes, position }) {
  let { sentences, docId } = position;
  let text = "";
  const problems = [];
  const lines = linesOf(bytes);
  lines.forEach((line, i) => {
    sentences++;
    if (/[A-Z]/.test(line)) docId = line;
    if (line === "!") problems.push({ line: i + 1, skipped: true });
    else text += line === "?" ? `${sentences}/${docId}\n` : `${line}\n`;
  });
  const next = { sentences, docId };
  const records = [lines.length];
  return {
    output: Buffer.from(text),
    records,
    problems,
    lines: lines.length,
    counts: {},
    next,
    usedPosition: lines.includes("?"),
  };
}

/** Runs the files with jobs that end in any order, and guesses that go wrong in every way. */
async function runAll(inputs, { chunkBytes, window, luck, strict }) {
  let draws = 0;
  const draw = () => luck[draws++ % luck.length];
  const task = {
    header: "<",
    footer: ">",
    gather() {
      let lines = 0;
      return { add: ([count]) => (lines += count), finish: () => [`${lines}`] };
    },
    pace: { chunkBytes },
    cut: (bytes) => bytes.lastIndexOf(0x0a) + 1,
    settle: () => null,
    remarks: () => [],
    run: walk,
    guessNext(chunk) {
      const { next } = walk(chunk);
      return [{ ...next, sentences: next.sentences + 1 }, { ...next, docId: "A" }, chunk.position][draw()] ?? next;
    },
  };
  const threads = {
    window,
    expect() {},
    async run(job) {
      for (let turns = draw(); turns > 0; turns--) await new Promise(setImmediate);
      return runJob(task, job);
    },
  };
  const seen = { output: "", faults: [] };
  const sink = {
    write(bytes) {
      seen.output += Buffer.from(bytes).toString();
    },
    commit() {},
  };
  const result = new Result(task, sink);
  const report = {
    problem: ({ file, lines }, { line }) => seen.faults.push(`${file}:${lines + line}`),
    file() {},
  };
  const delivery = new Delivery(task, { open: () => result, complete() {} }, report, strict);
  await new Pipeline(task, threads, delivery).run(inputs);
  if (!delivery.stopped) await result.commit();
  return seen;
}

const files = fc.array(
  fc.array(fc.constantFrom(..."xxxxxx?!AB"), { maxLength: 60, size: "max" }).map((lines) => `${lines.join("\n")}\n`),
  { minLength: 1, maxLength: 4 },
);
const schedules = fc.record({
  chunkBytes: fc.integer({ min: 4, max: 40 }),
  window: fc.integer({ min: 1, max: 8 }),
  luck: fc.array(fc.nat(6), { minLength: 1 }),
});

test("output, positions and line numbers do not depend on chunks, threads or guesses", async () => {
  const { write, path } = workspace();
  await fc.assert(
    fc.asyncProperty(files, schedules, fc.boolean(), async (texts, schedule, strict) => {
      const inputs = texts.map((text, i) => {
        write(`${i}`, text);
        return { path: path(`${i}`) };
      });
      const whole = await runAll(inputs, { chunkBytes: 1000, window: 1, luck: [6], strict });
      expect(await runAll(inputs, { ...schedule, strict })).toEqual(whole);
    }),
    { numRuns: 500 },
  );
});

test("one header and one footer enclose all files, whose positions and lines start afresh", async () => {
  const { path } = workspace({ a: "A\n?\n", b: "!\n?\n" });
  const inputs = [{ path: path("a") }, { path: path("b") }];
  expect(await runAll(inputs, { chunkBytes: 4, window: 4, luck: [3] })).toEqual({
    output: "<A\n2/A\n2/null\n4>",
    faults: [`${path("b")}:1`],
  });
});
