import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { START } from "../../src/input/chunk.js";
import { MAX_SENTENCE_BYTES } from "../../src/input/chunker.js";
import { importing } from "../../src/pipeline/modules.js";
import { Session } from "../../src/pipeline/session.js";

const cut = (bytes) => {
  const blank = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).lastIndexOf("\n\n");
  return blank < 0 ? 0 : blank + 2;
};

async function read(parts, chunkBytes = 16) {
  const chunks = [];
  let error: string | undefined;
  const run = ({ bytes }) => {
    const text = Buffer.from(bytes).toString();
    const problems = [{ message: text, line: 0 }];
    return { problems, counts: {}, lines: text.split("\n").length - 1, next: START };
  };
  const task = { cut, pace: { chunkBytes }, settle() {}, run };
  const session = new Session(task, "in", ({ problems: [{ message, line }] }) =>
    chunks.push({ text: message, linesBefore: line }),
  );
  try {
    for await (const part of parts) await importing(session.push(part, true));
    await importing(session.end());
  } catch (cause) {
    error = cause.message;
  }
  return { chunks, text: chunks.map(({ text }) => text).join(""), error };
}

const splitAt = (whole, points) =>
  [0, ...points.toSorted((a, b) => a - b)].map((start, i, all) => whole.slice(start, all[i + 1]));
const points = fc.array(fc.nat(120));
const texts = fc.array(fc.constantFrom("a", "ã", "😀", "\n", "\n\n"), { maxLength: 60 }).map((s) => `x${s.join("")}`);

describe("however the input is split", () => {
  test("chunks are whole sentences that add up to it, less the byte order mark", () =>
    fc.assert(
      fc.asyncProperty(texts, points, fc.boolean(), fc.boolean(), async (text, at, marked, asBytes) => {
        const whole = marked ? `\ufeff${text}` : text;
        const { chunks, error } = await read(splitAt(asBytes ? Buffer.from(whole) : whole, at));
        let seen = "";
        for (const chunk of chunks) {
          expect(seen).toMatch(/^$|\n\n$/);
          expect(chunk.linesBefore).toBe(seen.split("\n").length - 1);
          seen += chunk.text;
        }
        expect([seen, error]).toEqual([text, undefined]);
      }),
    ));

  test("an invalid byte ends it at the same line, after the same sentences", () =>
    fc.assert(
      fc.asyncProperty(texts, texts, points, async (before, after, at) => {
        const bytes = Buffer.concat([Buffer.from(before), Buffer.of(0xe3), Buffer.from(after)]);
        const { text, error } = await read(splitAt(bytes, at));
        expect(error).toMatch(new RegExp(`^in:${before.split("\n").length}: .*not valid UTF-8`));
        expect(text.trimEnd()).toBe(before.slice(0, before.lastIndexOf("\n\n") + 1).trimEnd());
      }),
    ));
});

test("a sentence is given before more input is asked for", async () => {
  function* parts() {
    yield "one\n\ntw";
    throw new Error("asked for more");
  }
  expect(await read(parts())).toMatchObject({ text: "one\n\n", error: "asked for more" });
});

test("leading blank lines wait for the first sentence, and give nothing alone", async () => {
  expect((await read(["\n\n", "\n\n", "one\n\n"])).chunks).toEqual([{ text: "\n\n\n\none\n\n", linesBefore: 0 }]);
  expect((await read(["\ufeff \n\n", "\r\n"])).chunks).toEqual([]);
});

test("a sentence may fill the limit, and not pass it", async () => {
  const ofSize = (size) => ["a\n\n", `${"x".repeat(size - 2)}\n\n`, "b\n\n"];
  expect((await read(ofSize(MAX_SENTENCE_BYTES - 1), 1 << 16)).error).toBeUndefined();
  expect(await read(ofSize(MAX_SENTENCE_BYTES + 2), 1 << 16)).toMatchObject({
    text: "a\n\n",
    error: expect.stringMatching(/^in:3: This line .* 8 MiB/),
  });
});

test("endless short lines with no sentence end are refused", async () => {
  function* endless() {
    for (;;) yield "word\n".repeat(200_000);
  }
  expect((await read(endless(), 1 << 16)).error).toMatch(/^in:1: No sentence ends within the limit of 8 MiB/);
});
