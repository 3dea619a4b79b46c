import { describe, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { PROFILE_NAMES } from "../../src/openie/settings.js";
import { assertedKeys, CASES, CHALLENGE, keyOf, PHENOMENA, readCases, tripleKey } from "../support/corpora.js";
import { describeWithData, sharedData } from "../support/shared.js";

const QUIET = { strict: true, onProblem() {} };

/** The exhaustive profile reaches its cap on long sentences. */
const expectCap = ({ code }) => expect(code).toBe("triple-cap");

const describeTriple = (triple) => keyOf([tripleKey(triple), triple.status, triple.source]);

/** A test a sentence, with the language given and found. `keysOf` picks the triples that can meet `must`. */
function testEach(cases, keysOf) {
  const byFoundLanguage = extract(cases.map(({ conllu }) => conllu).join(""), QUIET);
  for (const { sent_id, text, conllu, lang, must, must_not, status } of cases) {
    test(`${sent_id}: ${text}`, () => {
      const triples = extract(conllu, { ...QUIET, lang });
      for (const required of must) expect(keysOf(triples)).toContain(keyOf(required));
      for (const forbidden of must_not) expect(assertedKeys(triples)).not.toContain(keyOf(forbidden));
      const marked = triples.map(describeTriple);
      for (const required of status) expect(marked).toContain(keyOf(required));
      expect(byFoundLanguage.filter((triple) => triple.sent_id === sent_id).map(describeTriple)).toEqual(marked);
    });
  }
}

const allKeys = (triples) => triples.map(tripleKey);

describe("the challenge set", () => {
  testEach(CHALLENGE, allKeys);

  test("four in five of its required triples are asserted", () => {
    const asserted = CHALLENGE.flatMap(({ conllu, must }) =>
      must.map((required) => assertedKeys(extract(conllu)).includes(keyOf(required))),
    );
    expect(asserted.filter(Boolean).length / asserted.length).toBeGreaterThanOrEqual(0.8);
  });
});

describe("the phenomena", () => testEach(PHENOMENA, assertedKeys));

test.each(PROFILE_NAMES)("the %s profile asserts no forbidden triple", (profile) => {
  const forbidden = CASES.flatMap(({ conllu, must_not }) => {
    const asserted = assertedKeys(extract(conllu, { profile, onProblem: expectCap }));
    return must_not.map(keyOf).filter((key) => asserted.includes(key));
  });
  expect(forbidden, forbidden.join("\n")).toEqual([]);
});

describeWithData("the examples of the 2019 paper", () => testEach(readCases(sharedData("challenge/paper")), allKeys));
