import { expect, test } from "vitest";
import { matches } from "../../src/score/counts.js";
import { intervals, pairedTest } from "../../src/score/statistics.js";

const resampling = { resamples: 1000, seed: 1 };
const coins = (length, isRight) => Array.from({ length }, (_, i) => matches(Number(isRight(i)), 1, 1));

test.each([400, 40_000])("the interval of %i trials is the binomial one", (n) => {
  const [low, high] = intervals(
    coins(n, (i) => i % 2 === 0),
    resampling,
  ).f1;
  expect((high - low) / (2 * 1.96 * Math.sqrt(0.25 / n))).toBeCloseTo(1, 0.7);
  expect(low < 0.5 && high > 0.5).toBe(true);
});

test("a seed gives the same interval again, and another seed another", () => {
  const units = Array.from({ length: 50 }, (_, i) => matches(i % 7, 7 + (i % 3), 9));
  expect(intervals(units, resampling)).toEqual(intervals(units, resampling));
  expect(intervals(units, { ...resampling, seed: 2 })).not.toEqual(intervals(units, resampling));
});

test("a run does not differ from itself", () => {
  const units = coins(100, (i) => i % 3 === 0);
  expect(pairedTest(units, units, resampling)).toEqual({ difference: 0, interval: [0, 0], p: 1 });
});

test.each([1000, 5000])("among %i sentences, five wins and no loss have the sign test's p", (n) => {
  const { p, difference } = pairedTest(
    coins(n, (i) => i < 500),
    coins(n, (i) => i < 505),
    { resamples: 2000, seed: 1 },
  );
  expect(difference).toBeCloseTo(5 / n, 9);
  expect(Math.abs(p - 2 / 32)).toBeLessThan(0.02);
});
