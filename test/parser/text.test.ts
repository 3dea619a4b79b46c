import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { START } from "../../src/input/chunk.js";
import { Chunker } from "../../src/input/chunker.js";
import { readTreebank } from "../../src/input/conll/treebank.js";
import { ParseTask } from "../../src/pipeline/parse/task.js";
import { readParserModel } from "../../src/syntax/parser/model.js";
import { Models } from "../../src/syntax/parser/models.js";
import { smallTrainer } from "../support/small-parser.js";

// What must hold for any text holds for any weights, and a network that has hardly learned makes the oddest choices.
const { trainer } = smallTrainer(1);
const model = readParserModel(trainer.model());
const models = new Models(["pt", "en"], () => model);

/** Runs the task as the command does, on input that arrives `size` bytes at a time. */
function run(text, lines, size = Infinity) {
  const task = new ParseTask(models, { lines });
  const chunker = new Chunker({ cut: size === Infinity ? () => 0 : (bytes) => task.cut(bytes), chunkBytes: 1 << 14 });
  const source = Buffer.from(text);
  const done = { conllu: "", problems: [], position: START };
  const take = (bytes) => {
    const chunk = { bytes, file: "-", position: done.position };
    const result = task.run(chunk, { language: "pt" });
    expect(task.guessNext(chunk)).toEqual(result.next);
    done.conllu += Buffer.from(result.output);
    done.problems.push(...result.problems);
    done.position = result.next;
  };
  for (let at = 0; at < source.length; at += size)
    for (const bytes of chunker.push(source.subarray(at, at + size))) take(bytes);
  for (const bytes of chunker.end()) take(bytes);
  return done;
}

function rebuild(conllu) {
  const spaces = (misc, key) => {
    const value = new RegExp(`${key}=([^|]*)`).exec(misc)?.[1];
    return value && JSON.parse(`"${value.replaceAll("\\s", " ")}"`);
  };
  let text = "";
  let covered = 0;
  for (const [id, form, ...rest] of conllu.split("\n").map((line) => line.split("\t"))) {
    if (form === undefined) covered = 0;
    if (form === undefined || Number(id) <= covered) continue;
    covered = Number(id.split("-").at(-1));
    const after = rest[7].includes("SpaceAfter=No") ? "" : (spaces(rest[7], "SpacesAfter") ?? " ");
    text += (spaces(rest[7], "SpacesBefore") ?? "") + form + after;
  }
  return text;
}

const piece = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(" ", " ", " ", ". ", "\n", "\n\n", "\r\n", "\t", "\u00a0", "\u2028") },
  {
    weight: 4,
    arbitrary: fc.constantFrom(...'O casa do nos Sr. Capt. etc. art. 5 deu-se # _ | " « » ( ) - — ? 😀'.split(" ")),
  },
  fc.string({ unit: "binary", maxLength: 2 }).filter((text) => !text.includes("\0")),
);
const anyText = fc
  .array(piece, { maxLength: 50, size: "max" })
  .map((pieces) => `${pieces.join("")}a`.replace(/^\ufeff/, ""));

describe.each([false, true])("with lines %s", (lines) => {
  test("any text gives trees with one root, from which it can be rebuilt exactly", () => {
    fc.assert(
      fc.property(anyText, fc.constantFrom("", "\n", " \n\n\n"), (body, tail) => {
        const text = body + tail;
        const { conllu } = run(text, lines);
        expect(rebuild(conllu)).toBe(text);
        const offsets = [...conllu.matchAll(/^# offset = (\d+)/gm)].map((match) => Number(match[1]));
        readTreebank(conllu).forEach(({ words, tokens }, i) => {
          expect(words.filter(({ head, label }) => head === 0 || label === "root")).toHaveLength(1);
          expect([...text].slice(offsets[i]).join("").startsWith(tokens[0].form)).toBe(true);
        });
      }),
      { numRuns: 150 },
    );
  });

  test("the result does not depend on how the text arrives", () => {
    fc.assert(
      fc.property(anyText, fc.integer({ min: 1, max: 30 }), (text, size) => {
        expect(run(text, lines, size).conllu).toBe(run(text, lines).conllu);
      }),
      { numRuns: 150 },
    );
  });

  test("a very long sentence is parsed in parts, with one notice that names its line", () => {
    const text = `Sim.\n\n${"casa e rua, ".repeat(200)}\n\nFim.`;
    const { conllu, problems } = run(text, lines);
    expect(problems).toMatchObject([{ line: 3, skipped: false, message: expect.stringContaining("250 tokens") }]);
    expect(rebuild(conllu)).toBe(text);
    expect(run(text, lines, 500).conllu).toBe(conllu);
    if (lines) expect(conllu.match(/(?<=sent_id = ).*/g)).toEqual(["1", "2", "2-2", "2-3", "2-4", "3"]);
  });
});

test("a pipe is answered as soon as a line, or a paragraph, is over", () => {
  expect(new ParseTask(models, { lines: true }).cut(Buffer.from("Rui saiu\n"))).toBe(9);
  expect(new ParseTask(models, {}).cut(Buffer.from("Rui saiu\n"))).toBe(0);
  expect(new ParseTask(models, {}).cut(Buffer.from("Rui saiu\n\n"))).toBe(10);
});
