import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { Frozen } from "../../src/nn/frozen.js";
import { crossEntropy, probabilities } from "../../src/nn/loss.js";
import { BiLstm } from "../../src/nn/lstm.js";
import { ModelFile, writeModel } from "../../src/nn/model-file.js";
import * as nn from "../../src/nn/operations.js";
import { inFloats, inIntegers } from "../../src/nn/product.js";
import { Tape } from "../../src/nn/tape.js";
import { Trainable } from "../../src/nn/trainable.js";
import { expectRightGradients } from "../support/gradients.js";

const FORMAT = { kind: "test", version: 1 };
const fresh = () => new Trainable(new Random(1), 16);
const stored = (arrays) => new ModelFile(writeModel(FORMAT, {}, arrays), FORMAT);
const freeze = (weights) => new Frozen(stored(weights.freeze()), { megabytes: 16 });

function tagger(weights) {
  const table = weights.table("words", 6, 8);
  const lstm = new BiLstm(weights, "lstm", 8, 12);
  const out = weights.dense("out", 24, 6);
  return (tape, sentences) => {
    const x = nn.dropout(tape, nn.embed(tape, table, sentences.flat()), 0.1);
    const lengths = sentences.map((words) => words.length);
    return nn.linear(tape, out, lstm.apply(tape, x, lengths));
  };
}

/** Teaches the tagger to name the word that follows each word. */
function train(weights, network, random, steps) {
  const tape = new Tape(weights.arena, random);
  let loss = 0;
  for (let step = 0; step < steps; step++) {
    const batch = [3, 7, 5, 6].map((length) => Array.from({ length }, () => Math.floor(random.next() * 6)));
    const targets = Int32Array.from(batch.flatMap((words) => [...words.slice(1), nn.NO_ID]));
    loss = crossEntropy(network(tape, batch), targets, 1 / 17);
    tape.backward();
    tape.release();
    weights.update({ rate: 0.02 });
  }
  return loss;
}

describe("gradients", () => {
  test("of a BiLSTM over sequences of different lengths, with dropout", () => {
    const weights = fresh();
    const network = tagger(weights);
    const targets = Int32Array.of(1, 0, nn.NO_ID, 5, 2, 3, 3, 4);
    expectRightGradients(weights, (tape) => crossEntropy(network(tape, [[1, 2], [3, 0, 4, 5, 1], [2]]), targets));
  });

  test("of a character CNN and the routing operations, with soft targets", () => {
    const weights = fresh();
    const letters = weights.table("letters", 5, 4);
    const filters = weights.dense("filters", 12, 7);
    const out = weights.dense("out", 10, 3);
    const targets = Float32Array.of(0.2, 0.3, 0.5, 1, 0, 0);
    expectRightGradients(weights, (tape) => {
      const x = nn.embed(tape, letters, [0, 1, 2, nn.NO_ID, 3, 4, 1, 1, 4, 0], 2);
      const words = nn.maxPool(tape, nn.convolve(tape, filters, x, [2, 3]), [2, 3]);
      const mixed = nn.add(tape, nn.rectify(tape, words), nn.gather(tape, words, [1, nn.NO_ID]));
      const joined = nn.concatenate(tape, mixed, nn.slice(tape, words, 2, 3));
      return crossEntropy(nn.linear(tape, out, joined), targets, 0.5);
    });
  });
});

test("a linear layer of any shape gives the plain product, in floats and in 8 bits", () => {
  const side = fc.integer({ min: 1, max: 37 });
  fc.assert(
    fc.property(side, side, side, (rows, inputs, outputs) => {
      const weights = fresh();
      const dense = weights.dense("w", inputs, outputs);
      const [w, bias] = weights.parameters.map(({ tensor }) => tensor.data);
      bias.set(bias.map((_, i) => i));
      const frozen = freeze(weights);
      for (const [arena, layer, tolerance] of [
        [weights.arena, dense, 1e-4],
        [frozen.arena, frozen.dense("w", inputs, outputs), 0.03],
      ]) {
        const tape = new Tape(arena);
        const x = tape.tensor(rows, inputs);
        const values = x.data;
        values.set(values.map((_, i) => Math.sin(i)));
        const errors = nn.linear(tape, layer, x).data.map((value, i) => {
          let sum = i % outputs;
          for (let k = 0; k < inputs; k++)
            sum += values[Math.floor(i / outputs) * inputs + k] * w[(i % outputs) * inputs + k];
          return Math.abs(sum - value);
        });
        expect(Math.max(...errors)).toBeLessThan(tolerance);
      }
    }),
    { numRuns: 40 },
  );
});

describe("a trained network", () => {
  const random = new Random(1);
  const weights = new Trainable(random, 16);
  const loss = train(weights, tagger(weights), random, 300);
  const frozen = freeze(weights);
  const network = tagger(frozen);
  const run = (sentences) => {
    const tape = new Tape(frozen.arena);
    const result = probabilities(network(tape, sentences));
    tape.release();
    return [...result];
  };

  test("has learned, and keeps it in 8 bits", () => {
    expect(loss).toBeLessThan(Math.log(6) / 10);
    expect(run([[0, 4, 2]])[4]).toBeGreaterThan(0.95);
  });

  test("gives a sentence the same bits in any batch", () => {
    const sentences = fc.array(fc.array(fc.nat(5), { maxLength: 9 }), { maxLength: 9 });
    fc.assert(fc.property(sentences, (batch) => void expect(run(batch)).toEqual(batch.flatMap((one) => run([one])))));
  });
});

test("training goes on from a checkpoint as if it had never stopped", () => {
  const [whole, resumed] = [1, 2].map((seed) => {
    const random = new Random(seed);
    const weights = new Trainable(random, 16);
    return [weights, tagger(weights), random];
  });
  train(...whole, 5);
  resumed[0].restore(stored(whole[0].checkpoint()));
  expect(train(...resumed, 5)).toBe(train(...whole, 5));
});

test("products in 16-bit integers give the outputs and gradients of floats, for any shape", () => {
  const side = fc.integer({ min: 1, max: 37 });
  fc.assert(
    fc.property(side, side, side, (rows, inputs, outputs) => {
      const [exact, rounded] = [inFloats, inIntegers].map((arithmetic) => {
        const weights = new Trainable(new Random(1), 16, arithmetic);
        const dense = weights.dense("w", inputs, outputs);
        const tape = new Tape(weights.arena, new Random(1));
        const x = tape.tensor(rows, inputs);
        x.data.set(x.data.map((_, i) => Math.sin(i)));
        const y = nn.linear(tape, dense, x);
        y.gradient.set(y.data.map((_, i) => Math.cos(i)));
        tape.backward();
        return [...y.data, ...x.gradient, ...weights.parameters[0].tensor.gradient];
      });
      expect(Math.max(...exact.map((value, i) => Math.abs(value - rounded[i])))).toBeLessThan(0.003);
    }),
    { seed: 1, numRuns: 30 },
  );
});
