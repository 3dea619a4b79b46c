import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTSIDE } from "../../src/nn/span-tags.js";
import { Decoder } from "../../src/syntax/parser/decoder.js";
import { decodeNames, NAME_TAGS, nameTag } from "../../src/syntax/parser/names.js";

const LABELS = ["root", "nsubj", "csubj", "obj", "nsubj:outer", "punct", "obl"];
const decoder = new Decoder(LABELS);
const numbers = (length) => fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
const isUnder = (heads, word, top) => word === top || (heads[word] !== word && isUnder(heads, heads[word], top));

function scoresOf(arcs, labels, isPunctuation) {
  const rows = isPunctuation.map((_, word) => Float32Array.from(labels.slice(word * 7, word * 7 + 7)));
  return { arcs: Float32Array.from(arcs), isPunctuation, labelsFor: () => rows };
}

const sentences = fc.integer({ min: 2, max: 9 }).chain((n) =>
  fc.record({
    arcs: numbers(n * n),
    labels: numbers(n * 7),
    // The first word is never a mark, so there is always one that can be the root.
    marks: numbers(n).map((values) => values.map((value, i) => i > 0 && value > 4)),
    ends: fc.tuple(fc.nat(n - 1), fc.nat(n - 1)).map((ends) => ends.sort((a, b) => a - b)),
  }),
);

test("whatever the scores, a tree has one subject and object to a head, whole names and projective punctuation", () => {
  fc.assert(
    fc.property(sentences, ({ arcs, labels, marks, ends: [start, end] }) => {
      const names = marks[start] ? [] : [{ first: start + 1, last: end + 1, class: "place" }];
      const tree = decoder.decode(scoresOf(arcs, labels, marks), names);
      const heads = [...tree.heads];
      expect(heads.filter((head, word) => head === word)).toHaveLength(1);
      const roles = tree.labels.flatMap((label, word) =>
        [1, 2, 3].includes(label) ? [`${heads[word]} ${label === 3}`] : [],
      );
      expect(new Set(roles).size).toBe(roles.length);
      expect(tree.labels.map((label) => LABELS[label] === "punct")).toEqual(marks);
      for (const [word, head] of heads.entries()) {
        expect(marks[head]).toBe(false);
        for (let between = Math.min(word, head) + 1; between < Math.max(word, head); between++) {
          if (marks[word]) expect(isUnder(heads, between, head)).toBe(true);
          if (marks[between]) expect((heads[between] - word) * (heads[between] - head)).toBeLessThanOrEqual(0);
        }
      }
      const leaving = heads.filter(
        (head, word) => word >= start && word <= end && (head < start || head > end || head === word),
      );
      if (names.length > 0) expect(leaving).toHaveLength(1);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("of two subjects, the one that has another good head moves to it", () => {
  const arcs = [
    [0, 0, 9, 0],
    [0, 0, 9, 8],
    [0, 0, 9, 0],
    [0, 0, 9, 0],
  ].flat();
  const [subject, oblique] = [
    [0, 9, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 9],
  ];
  const { heads, labels } = decoder.decode(
    scoresOf(arcs, [subject, subject, oblique, oblique].flat(), [false, false, false, false]),
    [],
  );
  expect([...heads]).toEqual([2, 3, 2, 2]);
  expect(labels.map((label) => LABELS[label])).toEqual(["nsubj", "nsubj", "root", "obl"]);
});

test("the names of a sentence are the best whole ones", () => {
  const classes = ["person", "place", "organisation", "other"];
  const choices = (first, length) => {
    if (first > length) return [[]];
    const names = Array.from({ length: length - first + 1 }, (_, i) =>
      classes.map((name) => ({ first, last: first + i, class: name })),
    ).flat();
    return [
      ...choices(first + 1, length),
      ...names.flatMap((name) => choices(name.last + 1, length).map((rest) => [name, ...rest])),
    ];
  };
  const all = choices(1, 3);
  fc.assert(
    fc.property(numbers(3 * NAME_TAGS), (scores) => {
      const total = (names) =>
        [1, 2, 3].reduce((sum, word) => {
          const name = names.find(({ first, last }) => first <= word && word <= last);
          return sum + scores[(word - 1) * NAME_TAGS + (name ? nameTag(name, word) : OUTSIDE)];
        }, 0);
      expect(total(decodeNames(Float32Array.from(scores), 0, 3))).toBe(Math.max(...all.map(total)));
    }),
    { seed: 1 },
  );
});
