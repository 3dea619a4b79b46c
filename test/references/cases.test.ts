import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { inProject } from "../support/command.js";
import { resolved } from "./support.js";

const CASES = readFileSync(inProject("corpora/references.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const words = (text) => text?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const has = (text, wanted) => words(wanted).every((word) => words(text).includes(word));

function gives(triple, [subject, rest, stance = "asserted"]) {
  const [status, source] = stance.split(":");
  const says = has(triple.arg1, subject) && has(`${triple.rel} ${triple.arg2}`, rest);
  return says && triple.status === status && has(triple.source, source);
}

const outputs = [];
beforeAll(async () => {
  for (const { text, lang } of CASES) outputs.push(await resolved(text, lang));
}, 120_000);

const where = (field, isGiven) =>
  CASES.flatMap((one, at) =>
    one[field].filter((fact) => outputs[at].some((triple) => gives(triple, fact)) === isGiven),
  );

// A parser's mistake costs a fact here and there, so the share counts and not each one.
test("the short documents give 85% of their facts", () => {
  const missed = where("must", false);
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(0.15 * CASES.flatMap(({ must }) => must).length);
});

test("the short documents give no forbidden fact", () => {
  expect(where("must_not", true)).toEqual([]);
});
