import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/problem.js";
import { hashText, Lexicon } from "../../src/nn/lexicon.js";
import { ModelFile, writeModel } from "../../src/nn/model-file.js";
import { NO_ID } from "../../src/nn/operations.js";
import { integersOf, quantise } from "../../src/nn/quantised.js";
import { readWordVectors, vectorRow } from "../../src/nn/word-vectors.js";

describe("a model file", () => {
  const format = { kind: "test", version: 1 };
  const bytes = writeModel(
    format,
    { labels: ["ç"] },
    { odd: { shape: [3], data: Int8Array.of(1, -2, 3) }, wide: { shape: [1, 2], data: Float32Array.of(0.5, 2) } },
  );

  test("gives back its settings and arrays, wherever its bytes lie", () => {
    const file = new ModelFile(Uint8Array.of(0, ...bytes).subarray(1), format);
    expect(file.settings).toEqual({ labels: ["ç"] });
    expect([...file.array("odd", Int8Array), ...file.array("wide", Float32Array, [1, 2])]).toEqual([1, -2, 3, 0.5, 2]);
    expect(() => file.array("wide", Float32Array, [2, 1])).toThrow(/"wide" does not match/);
  });

  test("is refused if any byte changes, or if it is cut anywhere", () => {
    for (let i = 0; i < bytes.length; i++) {
      expect(() => new ModelFile(bytes.with(i, bytes[i] ^ 0x11), format)).toThrow(InputError);
      expect(() => new ModelFile(bytes.slice(0, i), format)).toThrow(InputError);
    }
  });

  test("of another kind or version says so", () => {
    expect(() => new ModelFile(bytes, { kind: "parser", version: 1 }, "m")).toThrow(/^m: This is a tripla-test file/);
    expect(() => new ModelFile(bytes, { kind: "test", version: 2 })).toThrow(/format version 1/);
  });
});

test("a lexicon finds each of its words", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string()), (words) => {
      const lexicon = Lexicon.of(new Map(words.map((word, id) => [hashText(word), id])));
      expect(words.map((word) => lexicon.get(hashText(word)))).toEqual(words.map((_, id) => id));
    }),
  );
});

describe("word vectors", () => {
  const limits = { columns: 4, rows: 10, words: 10 };

  test("keep like words close when reduced, and are lent to other words", () => {
    const text = "4 6\ncão 9 1 0 0 1 0\ngato 8 2 0 1 0 0\nler 0 0 9 1 0 2\nver 0 1 8 0 0 3\n";
    const { values, lexicon } = readWordVectors({ text, nearest: "lobo\tcão\r\n" }, limits);
    const likeness = (a, b) => [0, 1, 2, 3].reduce((sum, i) => sum + (values[a * 4 + i] * values[b * 4 + i]) / 4, 0);
    expect(likeness(0, 1)).toBeGreaterThan(0.8);
    expect(likeness(0, 2)).toBeLessThan(0);
    expect(["Gato", "lobo", "mesa"].map((word) => vectorRow(lexicon, word))).toEqual([1, 0, NO_ID]);
  });

  test("with a short line are refused", () => {
    expect(() => readWordVectors({ text: "a 1 2 3\nb 1 2\n", file: "v" }, limits)).toThrow(/^v:2: /);
  });
});

test.each([
  [4, 7],
  [8, 127],
])("numbers stored in %d bits come back within half a step", (bits, steps) => {
  const format = { kind: "test", version: 1 };
  const data = Float32Array.from({ length: 24 }, (_, i) => Math.sin(i) * (i < 12 ? 1 : 50));
  const file = new ModelFile(writeModel(format, {}, quantise("w", { rows: 2, columns: 12, data }, bits)), format);
  const scales = file.array("w.scales", Float32Array);
  for (const [i, integer] of integersOf(file, "w").entries()) {
    expect(Math.abs(integer * scales[i < 12 ? 0 : 1] - data[i])).toBeLessThanOrEqual((i < 12 ? 0.5 : 25) / steps);
  }
});
