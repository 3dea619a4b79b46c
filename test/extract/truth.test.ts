import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../support/command.js";
import { written } from "../support/tasks.js";

// These run from raw text under the default settings, so a wrong parse or a withheld triple costs a case.

const linesOf = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A number keeps its sign and its leading point. */
const wordsOf = (text) => (text ?? "").toLowerCase().match(/(?<![\p{L}\d])[-−]?\.?\d+(?:[.,]\d+)*|[\p{L}\d]+/gu) ?? [];
const holds = (text, wanted) => wordsOf(wanted).every((word) => wordsOf(text).includes(word));

function gives({ arg1, rel, arg2, status, source }, [subject, rest, stance = "asserted"]) {
  const [wantedStatus, speaker] = stance.split(":");
  return holds(arg1, subject) && holds(`${rel} ${arg2}`, rest) && status === wantedStatus && holds(source, speaker);
}

function asserts(triple, [subject, rest, unless]) {
  const all = `${triple.arg1} ${triple.rel} ${triple.arg2}`;
  return gives(triple, [subject, rest]) && !wordsOf(unless).some((word) => holds(all, word));
}

test.each(["truth", "truth-variants"])("corpora/%s.jsonl", { timeout: 120_000 }, async (name) => {
  const cases = linesOf(readFileSync(inProject(`corpora/${name}.jsonl`), "utf8"));
  const [missed, asserted] = [[], []];
  for (const { text, lang, file = "text.txt", must, must_not } of cases) {
    const triples = linesOf((await written("extract", text, { lang, format: "jsonl" }, file)).output);
    const describe = (pattern) => `${pattern.join(" | ")} in: ${text.slice(0, 80)}`;
    missed.push(...must.filter((pattern) => !triples.some((triple) => gives(triple, pattern))).map(describe));
    asserted.push(...must_not.filter((pattern) => triples.some((triple) => asserts(triple, pattern))).map(describe));
  }
  const count = (field) => cases.flatMap((item) => item[field]).length;
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(0.15 * count("must"));
  expect(asserted.length, asserted.join("\n")).toBeLessThanOrEqual(0.1 * count("must_not"));
});
