import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { matchTriples, score } from "../../src/score/library.js";
import { fits, unitsOf } from "../../src/score/triples/wording.js";

const S = "A fundação doou os livros à escola do bairro.";
const triple = (text, more = {}) => {
  const [arg1, rel, arg2] = text.split("|");
  return { sentence: S, arg1, rel, arg2, ...more };
};
const measured = (name, run, gold, options = {}) =>
  score(run, gold, { measures: [name], resamples: 0, ...options }).measures[name];
const one = (name, run, gold) => measured(name, [triple(run)], [triple(gold)]);

describe("exact and partial", () => {
  test("letter case, punctuation and contractions do not count", () => {
    expect(one("exact", "a FUNDAÇÃO,|doou|a a escola de o bairro", "A fundação|doou|à escola do bairro").f1).toBe(1);
  });

  test("contractions are those of the gold's language", () => {
    const pair = (sentence) => [[triple("Ana|v|de o mar", { sentence })], [triple("Ana|v|do mar", { sentence })]];
    expect(measured("exact", ...pair("A Ana não gosta do mar")).f1).toBe(1);
    expect(measured("exact", ...pair("What is it that the sailors do")).f1).toBe(0);
    expect(measured("exact", ...pair("What is it that the sailors do"), { lang: "pt" }).f1).toBe(1);
  });

  test("only exact-joined does not mind where the preposition goes", () => {
    const pair = ["A fundação|doou a|a escola", "A fundação|doou|à escola"];
    expect([one("exact", ...pair).f1, one("exact-joined", ...pair).f1]).toEqual([0, 1]);
  });

  test("a near miss earns half its share of words, if it shares a word of the relation", () => {
    const gold = "A fundação|doou|os livros";
    expect(one("partial", "fundação|doou|os livros", gold)).toMatchObject({ precision: 0.5, recall: 0.4 });
    expect(one("partial", "A fundação|deu|os livros", gold).f1).toBe(0);
  });

  test("a repeated triple counts once, and one for a sentence without gold is wrong", () => {
    const right = triple("A fundação|doou|os livros");
    const run = [right, right, triple("Ana|saiu de|casa", { sentence: "Ana saiu de casa." })];
    expect(measured("exact", run, [right])).toMatchObject({ precision: 0.5, recall: 1 });
    expect(measured("carb", run, [right])).toMatchObject({ precision: 0.5, recall: 1, predicted: 2 });
  });
});

describe("carb", () => {
  const gold = [triple("a|r|b"), triple("c|s|d")];

  test("reports the threshold of highest F1, and the area under the curve", () => {
    const run = [triple("a|r|b", { confidence: 0.9 }), triple("x|y|z", { confidence: 0.2 })];
    expect(measured("carb", run, gold)).toMatchObject({ precision: 1, recall: 0.5, threshold: 0.9, auc: 0.5 });
  });

  test("gives no AUC when all confidences are equal", () => {
    expect(measured("carb", gold, gold)).not.toHaveProperty("auc");
  });

  test("be matches any of its forms, and the arguments of a verb of saying may be swapped", () => {
    expect(one("carb", "Ann|be|a doctor", "Ann|is|a doctor").f1).toBe(1);
    expect(one("carb", "it rains|said|Ann", "Ann|said|it rains").f1).toBe(1);
    expect(one("carb", "it rains|wrote|Ann", "Ann|wrote|it rains").f1).toBe(0.25);
  });
});

describe("benchie", () => {
  const gold = `sent_id:1\t${S}\n1--> Cluster 1:\n[A] fundação --> doou --> [os] livros\n1--> Cluster 2:\nx --> y --> z\n`;

  test("a second wording of a fact is free, and a triple that states none is wrong", () => {
    const run = ["fundação|doou|livros", "A fundação|doou|os livros", "a fundação|doou|livros"].map((t) => triple(t));
    expect(measured("benchie", run, gold)).toMatchObject({ precision: 0.5, recall: 0.5 });
  });

  test("a pattern with 200 optional words is matched without listing its variants", () => {
    const pattern = `${"[a] ".repeat(200)}end`;
    expect(fits(unitsOf(pattern), `${"a ".repeat(100)}end`)).toBe(true);
    expect(fits(unitsOf(pattern), `${"a ".repeat(100)}b`)).toBe(false);
  });

  test("a slot fits exactly when it is one of the pattern's variants", () => {
    const text = fc.constantFrom("a", "b", "a b", "ab");
    const units = fc.array(fc.record({ text, optional: fc.boolean() }), { maxLength: 5 });
    fc.assert(
      fc.property(units, fc.array(text, { maxLength: 4 }), (units, words) => {
        const variants = units.reduce(
          (all, unit) => all.flatMap((so) => [[...so, unit.text], ...(unit.optional ? [so] : [])]),
          [[]],
        );
        const pattern = units.map((unit) => (unit.optional ? `[${unit.text}]` : unit.text)).join(" ") || "]";
        const slot = words.join(" ");
        expect(fits(unitsOf(pattern), slot)).toBe(variants.some((variant) => variant.join(" ") === slot));
      }),
      { numRuns: 500 },
    );
  });
});

test("IberLEF's partial recall can pass 1", () => {
  const run = Array.from({ length: 4 }, () => triple("a|r|b c"));
  expect(measured("iberlef-partial", run, [triple("a|r|b")]).recall).toBe(2);
});

describe("properties", () => {
  const slot = fc.array(fc.constantFrom("a", "o", "do", "de", "Mar", "sol", ","), { minLength: 1, maxLength: 3 });
  const words = slot.map((list) => list.join(" "));
  const sentence = fc.constantFrom("Um dia.", "Dois dias.", "Três dias.");
  const triples = fc
    .array(fc.record({ sentence, arg1: words, rel: words, arg2: words }), { maxLength: 12 })
    .map((list) => [{ sentence: "Um dia.", arg1: "o sol", rel: "de", arg2: "Mar" }, ...list]);
  const options = { resamples: 0, lang: "pt" };

  test("gold scored against itself gives 1", () => {
    fc.assert(
      fc.property(triples, (gold) => {
        const measures = ["exact", "partial", "exact-joined", "carb", "carb-folded", "benchie"];
        const scores = score(gold, gold, { ...options, measures });
        for (const { f1 } of Object.values(scores.measures)) expect(f1).toBeCloseTo(1, 9);
      }),
    );
  });

  test("exact is never above partial, nor partial above 1", () => {
    fc.assert(
      fc.property(triples, triples, (run, gold) => {
        const { exact, partial } = score(run, gold, options).measures;
        for (const name of ["precision", "recall", "f1"]) {
          expect(exact[name]).toBeLessThanOrEqual(partial[name] + 1e-12);
          expect(partial[name]).toBeLessThanOrEqual(1);
        }
      }),
    );
  });

  test("the order of sentences changes neither, nor the signature", () => {
    fc.assert(
      fc.property(triples, triples, (run, gold) => {
        const sorted = (list, sign) => list.toSorted((a, b) => sign * a.sentence.localeCompare(b.sentence));
        const [before, after] = [score(run, gold, options), score(sorted(run, 1), sorted(gold, -1), options)];
        expect(after.signature).toBe(before.signature);
        for (const name of ["exact", "partial"])
          expect(after.measures[name].f1).toBeCloseTo(before.measures[name].f1, 12);
      }),
    );
  });

  test("IberLEF's index finds the gold triple that trying them all would", () => {
    const plain = fc.array(fc.constantFrom(..."bcfgh"), { minLength: 1, maxLength: 3 }).map((list) => list.join(" "));
    const record = fc.record({ sentence: fc.constant(S), arg1: plain, rel: plain, arg2: plain });
    const slotsOf = ({ arg1, rel, arg2 }) => [arg1, rel, arg2].map((text) => text.split(" "));
    fc.assert(
      fc.property(record, fc.array(record, { minLength: 1, maxLength: 15 }), (prediction, gold) => {
        const n = slotsOf(prediction).flat().length;
        const { hits, m } = gold
          .map(slotsOf)
          .map((slots) => ({
            hits: slotsOf(prediction).flatMap((slot, i) => slot.filter((word) => slots[i].includes(word))).length,
            m: slots.flat().length,
          }))
          .reduce((a, b) => (b.hits - Math.max(n, b.m) > a.hits - Math.max(n, a.m) ? b : a));
        const expected = hits === n && hits === m ? 1 : hits / m / 2;
        expect(measured("iberlef-partial", [prediction], gold).recall * gold.length).toBeCloseTo(expected, 9);
      }),
      { numRuns: 300 },
    );
  });
});

test("errors are named by the slot at fault, each with its nearest match", () => {
  const kinds = (run) =>
    score([triple(run)], [triple("A fundação|doou|os livros")], { errors: true }).errors.map(({ kind }) => kind);
  expect(kinds("fundação|doou|os livros")).toEqual(["subject span", "subject span"]);
  expect(kinds("A fundação|doou os livros a|a escola")).toEqual(["relation extent", "relation extent"]);
  expect(kinds("A fundação|doou|livros")).toEqual(["arg2 span", "arg2 span"]);
  expect(kinds("A fundação|vendeu|os livros")).toEqual(["verb missed", "verb not in gold"]);
  expect(kinds("a fundação|doou|os livros")).toEqual([]);
});

test("each prediction gets its match, in the run's order", () => {
  const run = [
    triple("x|y|z", { sentence: "Outra." }),
    triple("fundação|doou|os livros à escola"),
    triple("A fundação|doou|os livros"),
  ];
  expect(matchTriples(run, [triple("A fundação|doou|os livros")])).toMatchObject([
    { hasGold: false, exact: false, f1: 0 },
    { hasGold: true, exact: false, precision: 4 / 7, recall: 0.8, assigned: 0 },
    { hasGold: true, exact: true, f1: 1, assigned: 1 },
  ]);
});
