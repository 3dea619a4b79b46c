import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Random } from "../../src/base/random.js";
import { Arena } from "../../src/nn/arena.js";
import { Frozen } from "../../src/nn/frozen.js";
import { KernelChoice, relaxedKernels } from "../../src/nn/kernel-choice.js";
import { ModelFile, writeModel } from "../../src/nn/model-file.js";
import { embed, linear } from "../../src/nn/operations.js";
import { integersOf, quantise } from "../../src/nn/quantised.js";
import { Tape } from "../../src/nn/tape.js";

const FORMAT = { kind: "test", version: 1 };
const hasRelaxed = Number.parseInt(process.versions.node, 10) >= 22;

/** Checks the product of one layer with each of the kernels in turn. */
function checkLayer(kernelsOf, rows, inputs, outputs, seed, extreme) {
  const random = new Random(seed);
  const draw = (least, most) =>
    extreme ? (random.next() < 0.8 ? least : most) : least + Math.floor(random.next() * (most - least + 1));
  const w = Int8Array.from({ length: outputs * inputs }, () => draw(-128, 127));
  // A row whose greatest number is 63 is rounded to itself.
  const values = Array.from({ length: rows * inputs }, (_, i) =>
    i % inputs === 0 ? 63 : draw(-63, 63) * (seed % 2 || -1),
  );
  const arrays = {
    w: { shape: [outputs, inputs], data: w },
    "w.scales": { shape: [outputs], data: new Float32Array(outputs).fill(1) },
    "w.bias": { shape: [1, outputs], data: new Float32Array(outputs).fill(0.5) },
  };
  const frozen = new Frozen(new ModelFile(writeModel(FORMAT, {}, arrays), FORMAT), { megabytes: 1, sevenBits: true });
  frozen.arena.bytes.fill(0xff, frozen.arena.top);
  const layer = frozen.dense("w", inputs, outputs);
  const tape = new Tape(frozen.arena);
  const x = tape.tensor(rows, inputs);
  x.data.set(values);
  const expected = Array.from({ length: rows * outputs }, (_, i) => {
    let sum = 0.5;
    for (let k = 0; k < inputs; k++)
      sum += values[Math.floor(i / outputs) * inputs + k] * w[(i % outputs) * inputs + k];
    return sum;
  });
  for (const kernels of kernelsOf(frozen.arena)) {
    frozen.choice.kernelsFor = () => kernels;
    expect([...linear(tape, layer, x).data]).toEqual(expected);
  }
}

const side = fc.integer({ min: 1, max: 41 });
const expectExactSums = (kernelsOf) =>
  fc.assert(
    fc.property(side, side, side, fc.nat(), fc.boolean(), (...shape) => checkLayer(kernelsOf, ...shape)),
    { seed: 1, numRuns: 60 },
  );

test("the plain kernels give the exact sums, for any shape", () => expectExactSums((arena) => [arena.kernels]));

test.runIf(hasRelaxed)("the relaxed kernels give the same sums, and a layer can change between the two", () =>
  expectExactSums((arena) => [arena.kernels, relaxedKernels(arena), arena.kernels]),
);

test.each([
  [1, 2, false],
  [2, 1, hasRelaxed],
])(
  "if the plain product takes %i ms and the relaxed one %i, the faster that exists is used",
  (plain, relaxed, changes) => {
    const arena = new Arena(1);
    const { top } = arena;
    const readings = [plain, plain, relaxed, relaxed].flatMap((time) => [0, time]);
    const choice = new KernelChoice(arena);
    const clock = vi.spyOn(performance, "now").mockImplementation(() => readings.shift());
    const [early, late] = [choice.kernelsFor(1e6), choice.kernelsFor(1e9)];
    clock.mockRestore();
    expect(early).toBe(arena.kernels);
    expect(late !== arena.kernels).toBe(changes);
    expect(arena.top).toBe(top);
  },
);

test("many dot products at once have the bits of one at a time", () => {
  const arena = new Arena(1);
  const { dot, dots } = arena.kernels;
  const [to, a, rows] = [41, 41, 41 * 41].map((count) => arena.allocate(count));
  arena.floats.set(arena.floats.map((_, i) => Math.sin(i)));
  fc.assert(
    fc.property(side, side, (count, length) => {
      dots(to, a, rows, count, length);
      const expected = Array.from({ length: count }, (_, row) => dot(a, rows + row * length * 4, length));
      expect([...arena.view(to, count)]).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test.each([4, 8])("a table of %i bits gives the numbers that were stored", (bits) => {
  const data = new Float32Array(36).map((_, i) => Math.sin(i));
  const file = new ModelFile(writeModel(FORMAT, {}, quantise("w", { rows: 3, columns: 12, data }, bits)), FORMAT);
  const scales = file.array("w.scales", Float32Array);
  const frozen = new Frozen(file, { megabytes: 1 });
  const table = frozen.table("w", 3, 12);
  const expected = Float32Array.from(integersOf(file, "w"), (integer, i) => integer * scales[Math.floor(i / 12)]);
  expect(embed(new Tape(frozen.arena), table, [0, 1, 2]).data).toEqual(expected);
});
