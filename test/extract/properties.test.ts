import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extract, extractStream } from "../../src/index.js";
import { PROFILE_NAMES } from "../../src/openie/settings.js";
import { assertedKeys, CASES, CHALLENGE, commentOf, keyOf, parseOf, sentencesOf } from "../support/corpora.js";
import {
  FEATS,
  FORM,
  isWord,
  LEMMA,
  mislabelledTree,
  randomTree,
  rowsOf,
  textOfRows,
  XPOS,
} from "../support/random-trees.js";
import { describeWithData, sharedData } from "../support/shared.js";
import { faultsOf } from "../support/well-formed.js";

const QUIET = { strict: true, onProblem() {} };

const expectNone = (faults) => expect(faults, faults.join("\n")).toEqual([]);

/** The faults of each sentence's triples. Sentences are renumbered, since a treebank may repeat an id. */
function faultsIn(sentences, options) {
  const numbered = sentences.map((conllu, i) => conllu.replace(/^# sent_id = /m, `$&${i} `));
  const triples = sentences.map(() => []);
  // The exhaustive profile reaches its cap on long sentences.
  const onProblem = ({ code, skipped }) => expect(skipped && code !== "triple-cap", code).toBe(false);
  for (const triple of extract(numbered.join(""), { ...options, strict: false, onProblem }))
    triples[Number.parseInt(triple.sent_id, 10)].push(triple);
  expect(triples.flat().length).toBeGreaterThan(sentences.length / 4);
  return sentences.flatMap((conllu, i) => faultsOf(conllu, triples[i]));
}

describe("a stream", () => {
  const corpus = fc.array(fc.constantFrom(...CASES.map(({ conllu }) => conllu)), { minLength: 1, maxLength: 6 });
  const cuts = fc.array(fc.nat(), { maxLength: 30 });

  test("gives the same triples however its text or bytes are split", () =>
    fc.assert(
      fc.asyncProperty(corpus, cuts, fc.boolean(), fc.boolean(), async (sentences, places, asBytes, hasIds) => {
        const text = hasIds ? sentences.join("") : sentences.join("").replace(/^# sent_id.*\n/gm, "");
        const whole = asBytes ? new TextEncoder().encode(text) : text;
        const ends = [...places.map((place) => place % whole.length), whole.length].sort((a, b) => a - b);
        async function* parts() {
          for (const [i, end] of ends.entries()) yield whole.slice(ends[i - 1] ?? 0, end);
        }
        const streamed = [];
        for await (const triple of extractStream(parts(), QUIET)) streamed.push(triple);
        expect(streamed).toEqual(extract(text, QUIET));
      }),
    ));

  test("in a given language gives a sentence the same triples whatever comes before it", () =>
    fc.assert(
      fc.property(corpus, fc.constantFrom(...PROFILE_NAMES), (sentences, profile) => {
        const run = (conllu) => extract(conllu, { ...QUIET, profile, lang: "pt" });
        expect(run(sentences.join(""))).toEqual(sentences.flatMap(run));
      }),
    ));
});

describe.each(PROFILE_NAMES)("the %s profile", (profile) => {
  // A clause may pass the profile's cap, which `strict` would refuse.
  const onProblem = ({ skipped, code }) => expect(skipped && code).toBeOneOf([false, "triple-cap"]);
  const options = { onProblem, profile, implicitSubjects: true, explain: true };

  test.each([
    ["random", randomTree],
    ["mislabelled", mislabelledTree],
  ])("gives well-formed triples, or none, for any %s tree", (_, tree) =>
    fc.assert(
      fc.property(tree, (conllu) => {
        expectNone(faultsOf(conllu, extract(conllu, options)));
      }),
      { numRuns: 250, endOnFailure: true },
    ),
  );

  test("gives well-formed triples for our corpora", () => {
    const sentences = CASES.map(({ conllu }) => conllu);
    expectNone(faultsIn(sentences, options));
  });
});

describe("a poorer parse of the challenge set asserts nothing forbidden", () => {
  const blank =
    (...columns) =>
    (conllu) =>
      textOfRows(
        rowsOf(conllu).map((cells) => cells.map((cell, i) => (isWord(cells) && columns.includes(i) ? "_" : cell))),
      );
  const capitalise = (conllu) => {
    const text = commentOf(conllu, "text");
    const rows = rowsOf(conllu.replace(text, () => text.toUpperCase()));
    return textOfRows(rows.map((cells) => cells.map((cell, i) => (i === FORM ? cell.toUpperCase() : cell))));
  };

  test.each([
    ["without lemmas", blank(LEMMA)],
    ["without features", blank(XPOS, FEATS)],
    ["without lemmas or features", blank(LEMMA, XPOS, FEATS)],
    ["in capitals", capitalise],
    ["in capitals, without lemmas or features", (conllu) => capitalise(blank(LEMMA, XPOS, FEATS)(conllu))],
    ["with decomposed accents", (conllu) => conllu.normalize("NFD")],
  ])("%s", (_, degrade) => {
    const asserted = (conllu) => assertedKeys(extract(degrade(conllu), QUIET)).map((key) => key.normalize());
    const among = (field) =>
      CHALLENGE.flatMap((item) => item[field].map(keyOf).filter((key) => asserted(item.conllu).includes(key)));
    expectNone(among("must_not"));
    // Silence would pass the check above.
    expect(among("must").length).toBeGreaterThan(0.8 * CHALLENGE.flatMap(({ must }) => must).length);
  });

  test("a negation is enough to tell Galician without lemmas from Portuguese", () => {
    const [triple] = extract(blank(LEMMA)(parseOf("O patrón non se presentou ao xuízo.")), QUIET);
    expect(triple).toMatchObject({ rel: "non se presentou", negated: true });
  });
});

describeWithData("the treebanks give well-formed triples", () => {
  const SAMPLE = 250;
  for (const name of readdirSync(sharedData("treebanks")).filter((entry) => !entry.includes("."))) {
    test(name, () => {
      const folder = sharedData(`treebanks/${name}`);
      const file = readdirSync(folder).findLast((entry) => entry.endsWith(".conllu.gz"));
      const sentences = sentencesOf(gunzipSync(readFileSync(`${folder}/${file}`)).toString()).slice(0, SAMPLE);
      for (const profile of PROFILE_NAMES) expectNone(faultsIn(sentences, { profile }));
    });
  }
});

test("no profile says that a thing is itself", () => {
  const conllu = parseOf("A mulher do alcaide, Inês Valadão, abriu a feira.");
  for (const profile of PROFILE_NAMES) {
    const identities = extract(conllu, { profile }).filter(({ rel }) => rel === "é");
    expect(identities.length).toBeGreaterThan(0);
    expectNone(identities.filter(({ arg1, arg2 }) => arg1.includes(arg2) || arg2.includes(arg1)));
  }
});
