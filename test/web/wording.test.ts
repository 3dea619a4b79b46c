import { expect, test } from "vitest";
import { inPageWords } from "../../src/app/server/view/wording.js";
import { REASONS } from "../../src/output/triples/text.js";

test.each([
  [
    "It has no parse. If it is raw text, pass --text.",
    "It has no parse. If it is raw text, set “Read as” to text, under Options.",
  ],
  [
    "It is unknown. Name it with --lang; --rules adds a language.",
    "It is unknown. Name it with “Language”, under Options.",
  ],
  [
    "The columns are odd. Name them in a first line, or in a --scheme file.",
    "The columns are odd. Name them in a first line.",
  ],
  ["Unknown labels: x. A --scheme file can map them (see docs/formats.md).", "Unknown labels: x."],
  ['The id "a --lang --x" is used twice.', 'The id "a --lang --x" is used twice.'],
])("the page rewords or drops advice about a flag: %s", (message, worded) => {
  expect(inPageWords(message)).toBe(worded);
});

test("no reason why a verb gave no fact names a flag on the page", () => {
  expect(Object.values(REASONS).map(inPageWords).join()).not.toContain("--");
});
