import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { START } from "../../src/input/chunk.js";
import { findLayout } from "../../src/input/conll/find-layout.js";
import { Reader } from "../../src/input/conll/reader.js";
import { problemsOf } from "../support/dialects.js";
import { describeWithData, sharedData } from "../support/shared.js";

/** The files of levels 1 and 2 whose fault touches the words or the tree, with the first problem's line and code. */
const REPORTED = {
  "columns-format": "4 column-count",
  "duplicate-id": "5 early-restart",
  "empty-field": "4 empty-form",
  "empty-head": "4 bad-head",
  "id-starting-from-2": "9 bad-id",
  "invalid-line": "5 bad-id",
  "invalid-range": "5 bad-range",
  "invalid-word-interval": "5 bad-id",
  "misordered-multiword": "7 bad-range",
  "misplaced-comment-mid": "5 cut-off",
  "misplaced-comment": "5 bad-id",
  "misplaced-range": "7 bad-range",
  "misplaced-word-interval": "7 bad-range",
  "nan-id": "9 bad-id",
  "nonsequential-id": "5 bad-id",
  "out-of-bounds-range": "7 bad-range",
  "overlapping-multiword": "7 bad-range",
  "overlapping-range": "7 bad-range",
  "overlapping-word-interval": "7 bad-range",
  "reversed-word-interval": "5 bad-range",
  "tanl-broken": "16 bad-id",
  "word-id-sequence-2": "4 bad-id",
  "word-id-sequence": "5 bad-id",
  "cyclic-deps": "5 cycle",
  "invalid-head": "5 head-out-of-range",
  "invalid-range-format": "5 bad-id",
  "self-cycle-head": "5 cycle",
};

/** Those whose fault lies in white space, comments, empty nodes, features or enhanced arcs. */
const HARMLESS = `
  columns-format-minimal empty-sentence extra-empty-line id-with-extra-0 invalid-word-id misindexed-empty-node
  misplaced-comment-end misplaced-empty-node misplaced-empty-node-2 missing-final-line mwt-nonempty-field
  non-unix-newline nonsequential-empty-node-id pseudo-empty-line seemingly-empty-line trailing-tab unicode-normalization
  ambiguous-feature deprel-not-empty-in-empty duplicate-feature duplicate-layered-feature duplicate-value
  empty-node-nonempty extra-field head-not-empty-in-empty invalid-deps invalid-deps-id invalid-deps-order
  invalid-deps-syntax lowercase-feature lowercase-feature-in-empty lowercase-feature-value-in-empty lowercase-postag
  lowercase-postag-in-empty lowercase-value misordered-feature misordered-layered-feature missing-space-after
  multiple-roots multiple-sent-id multiple-sent_id mwt-nonempty mwt-nonempty-upos no-sent_id parallel-id
  self-cycle-deps space-in-field uppercase-deprel uppercase-deps-deprel`
  .trim()
  .split(/\s+/);

function wordsRead(text: string) {
  const bytes = new TextEncoder().encode(text);
  const reader = new Reader();
  const { sentence } = reader;
  const words = [];
  reader.open({ bytes, file: "-", position: START }, findLayout(bytes));
  while (reader.next()) {
    for (let word = 1; word <= sentence.length; word++)
      words.push([word, sentence.field(word, sentence.layout.form), sentence.head(word)]);
  }
  return words;
}

const wordsWritten = (text: string) =>
  text
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([id]) => /^\d+$/.test(id))
    .map((cells) => [Number(cells[0]), cells[1].trimEnd(), Number(cells[6])]);

describeWithData("the UD project's format tests", () => {
  const root = sharedData("formats/ud-tools");
  test.each(readdirSync(root, { recursive: true }).filter((path) => path.endsWith(".conllu")))("%s", (path) => {
    const text = readFileSync(`${root}/${path}`, "utf8");
    const [folder, name] = path.split(/[\\/.]/);
    const isFaulty = /level[12]/.test(folder);
    if (isFaulty && name in REPORTED) return expect(problemsOf(text, { lang: "en" })[0]).toBe(REPORTED[name]);
    if (isFaulty) expect(HARMLESS).toContain(name);
    expect(problemsOf(text, { lang: "en" })).toEqual([]);
    expect(wordsRead(text)).toEqual(wordsWritten(text));
  });
});
