import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { crossEntropy } from "../../src/nn/loss.js";
import { embed, linear } from "../../src/nn/operations.js";
import { Trainable } from "../../src/nn/trainable.js";
import { DISTANCES, scoreArcs } from "../../src/syntax/parser/arcs.js";
import { Eisner } from "../../src/syntax/parser/eisner.js";
import { chooseHeads } from "../../src/syntax/parser/heads.js";
import { learnLemmas } from "../../src/syntax/parser/lemmas.js";
import { expectRightGradients } from "../support/gradients.js";

const ancestors = (heads, word) => heads.reduce((path) => [...path, heads[path.at(-1)]], [word]);
const isTree = (heads) => new Set(heads.flatMap((_, word) => ancestors(heads, word).slice(-2))).size === 1;
const isProjective = (heads) =>
  heads.every((head, word) =>
    heads.every((_, i) => (i - word) * (i - head) >= 0 || ancestors(heads, i).includes(head)),
  );
const everyChoice = (n, left = n) =>
  left === 0
    ? [[]]
    : everyChoice(n, left - 1).flatMap((rest) => Array.from({ length: n }, (_, head) => [head, ...rest]));

test("Eisner's algorithm finds the best projective tree, and the chosen tree is at least as good", () => {
  const trees = [0, 1, 2, 3, 4, 5].map((n) => everyChoice(n).filter((heads) => isTree(heads) && isProjective(heads)));
  const numbers = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 25, maxLength: 25 });
  const eisner = new Eisner();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), numbers, (n, scores) => {
      const total = (heads) => heads.reduce((sum, head, word) => sum + scores[word * n + head], 0);
      const best = Math.max(...trees[n].map(total));
      const heads = new Int32Array(n);
      eisner.decode(Float32Array.from(scores), heads);
      expect(trees[n]).toContainEqual([...heads]);
      expect(total(heads)).toBe(best);
      chooseHeads(Float32Array.from(scores), heads);
      expect(isTree([...heads])).toBe(true);
      expect(total(heads)).toBeGreaterThanOrEqual(best);
    }),
  );
});

test("Eisner's algorithm finds a projective tree that the scores favour, in a sentence of any length", () => {
  const eisner = new Eisner();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 250 }), fc.nat(), (n, seed) => {
      const random = new Random(seed);
      const tree = new Int32Array(n);
      const plant = (first, end, head) => {
        if (first === end) return;
        const word = first + Math.floor(random.next() * (end - first));
        tree[word] = head ?? word;
        plant(first, word, word);
        plant(word + 1, end, word);
      };
      plant(0, n);
      const scores = new Float32Array(n * n).map(() => random.next());
      for (const [word, head] of tree.entries()) scores[word * n + head] = 2;
      const heads = new Int32Array(n);
      eisner.decode(scores, heads);
      expect(heads).toEqual(tree);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("the gradients of arc scores are right", () => {
  const weights = new Trainable(new Random(1), 16);
  const keys = weights.table("keys", 5, 4);
  const queries = weights.dense("queries", 4, 4 + DISTANCES);
  expectRightGradients(weights, (tape) => {
    const x = embed(tape, keys, [0, 1, 2, 3, 4]);
    return crossEntropy(scoreArcs(tape, linear(tape, queries, x), x, [2, 3]), Int32Array.of(1, 1, 2, 0, 2));
  });
});

test("an unknown word takes the lemma rule of its ending, and an irregular word keeps its own", () => {
  const pairs = ["falou falar", "cantou cantar", "sou ser", "comeu comer"].map((pair) => pair.split(" "));
  const lemmatiser = learnLemmas(pairs.map(([form, lemma]) => ({ form, lemma, upos: 0, weight: 1 })));
  expect(["Doou", "sou", "bebeu"].map((form) => lemmatiser.lemma(form, 0))).toEqual(["doar", "ser", "beber"]);
  expect(lemmatiser.lemma("Doou", 1)).toBe("Doou");
});
