import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadModel } from "../../src/index.js";
import { readTreebank } from "../../src/input/conll/treebank.js";
import { importing } from "../../src/pipeline/modules.js";
import { Session } from "../../src/pipeline/session.js";
import { smallTrainer } from "../support/small-parser.js";
import { runTask, taskFor } from "../support/tasks.js";

// What must hold for any text holds for any weights, and a network that has hardly learned makes the oddest choices.
const { trainer } = smallTrainer(1);
const model = await loadModel(trainer.model());

/** Runs the task as the command does, on input that arrives `size` bytes at a time. */
async function run(text, lines, size = Infinity) {
  const source = Buffer.from(text);
  const pieces = Array.from({ length: Math.ceil(source.length / size) }, (_, i) =>
    source.subarray(i * size, (i + 1) * size),
  );
  const task = await taskFor("parse", { model, lines, from: "text" });
  const { output, problems } = await runTask(task, size === Infinity ? text : pieces);
  return { conllu: output, problems };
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
  test("any text gives trees with one root, from which it can be rebuilt exactly", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, fc.constantFrom("", "\n", " \n\n\n"), async (body, tail) => {
        const text = body + tail;
        const { conllu } = await run(text, lines);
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

  test("the result does not depend on how the text arrives", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, fc.integer({ min: 1, max: 30 }), async (text, size) => {
        expect((await run(text, lines, size)).conllu).toBe((await run(text, lines)).conllu);
      }),
      { numRuns: 150 },
    );
  });

  test("a very long sentence is parsed in parts, with one notice that names its line", async () => {
    const text = `Sim.\n\n${"casa e rua, ".repeat(200)}\n\nFim.`;
    const { conllu, problems } = await run(text, lines);
    expect(problems).toMatchObject([{ line: 3, skipped: false, message: expect.stringContaining("250 tokens") }]);
    expect(rebuild(conllu)).toBe(text);
    expect((await run(text, lines, 500)).conllu).toBe(conllu);
    if (lines) expect(conllu.match(/(?<=sent_id = ).*/g)).toEqual(["1", "2", "2-2", "2-3", "2-4", "3"]);
  });
});

test.each([
  ["Rui saiu\n", true, true],
  ["Rui saiu\n", false, false],
  ["Rui saiu\n\n", false, true],
])("a pipe is answered as soon as a line, or a paragraph, is over: %j", async (text, lines, isAnswered) => {
  let bytes = 0;
  const session = new Session(await taskFor("parse", { model, lines }), "-", ({ output }) => {
    bytes += output.length;
  });
  await importing(session.push(text, true));
  expect(bytes > 0).toBe(isAnswered);
});

test("a line is parsed with every character that it has, and running text without its footnote marks", async () => {
  const text = "A ﬁrma fechou em 1998.[2]\n";
  expect(rebuild((await run(text, true)).conllu)).toBe(text);
  expect(rebuild((await run(text, false)).conllu)).toBe("A firma fechou em 1998.\n");
});
