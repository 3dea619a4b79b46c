import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { RULES } from "../../src/openie/clause/rule.js";
import weights from "../../src/openie/confidence/weights.json" with { type: "json" };
import { inProject, scratchFolder, tripla } from "../support/command.js";

const PARSES = inProject("corpora/phenomena.conllu");
const conllu = readFileSync(PARSES, "utf8");
const mean = (triples) => triples.reduce((sum, { confidence }) => sum + confidence, 0) / triples.length;
const isCore = ({ rules }) => rules.includes("triple.core");

/** Trains on a gold that accepts only the triples that `accepts` does. */
function train(accepts) {
  const folder = scratchFolder();
  const [gold, model] = [join(folder, "gold.tsv"), join(folder, "model.json")];
  const rows = extract(conllu, { explain: true }).filter(accepts);
  const lines = rows.map(({ sentence, arg1, rel, arg2 }) => [sentence, arg1, rel, arg2].join("\t"));
  writeFileSync(gold, ["sentence\targ1\trel\targ2", ...lines].join("\n"));
  return { gold, model, ...tripla(["train", "confidence", PARSES, "--gold", gold, "--output", model]) };
}

describe("a confidence model", () => {
  test("learns what a user's gold accepts, and the command and the library both use it", () => {
    const { model, status, stderr } = train(isCore);
    expect(status).toBe(0);
    expect(stderr).toMatch(/cross-validation: squared error 0\.0/);

    const triples = extract(conllu, { explain: true, confidence: JSON.parse(readFileSync(model, "utf8")) });
    expect(mean(triples.filter(isCore))).toBeGreaterThan(0.9);
    expect(mean(triples.filter((triple) => !isCore(triple)))).toBeLessThan(0.35);

    const { stdout } = tripla(["extract", PARSES, "--confidence", model, "--min-confidence", "0.5", "--no-header"]);
    expect(stdout.trim().split("\n")).toHaveLength(triples.filter(({ confidence }) => confidence >= 0.5).length);
  });

  test("is not trained on too few triples, nor written over its gold", () => {
    const { gold, status, stderr } = train(({ sent_id }) => sent_id.startsWith("gl-contraction"));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Only \d+ triples/)]);
    expect(tripla(["train", "confidence", PARSES, "--gold", gold, "--output", gold]).status).toBe(2);
  });

  test.each([
    [{}, /not a confidence model/],
    [{ ...weights, version: 2 }, /version 2/],
    [{ ...weights, profiles: { clausal: {} } }, /trained for the profile clausal, not standard/],
    [{ ...weights, profiles: { standard: { "feature.bias": "high" } } }, /damaged/],
  ])("that is of no use is refused with the cause (%#)", (confidence, cause) => {
    expect(() => extract(conllu, { confidence })).toThrow(cause);
  });

  test("of version 1 opens though it names a rule that is gone", () => {
    const confidence = {
      format: "tripla-confidence",
      version: 1,
      profiles: { standard: { "feature.bias": 2, gone: 9 } },
    };
    expect(new Set(extract(conllu, { confidence }).map((triple) => triple.confidence))).toEqual(new Set([0.88]));
  });

  test("ships trained for today's rules", () => {
    const known = new Set(RULES.map(({ id }) => id));
    const named = Object.values(weights.profiles).flatMap(Object.keys);
    expect(named.filter((id) => !known.has(id))).toEqual([]);
  });
});
