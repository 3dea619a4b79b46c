import { expect, test } from "vitest";
import { readScheme } from "../../src/openie/user-rules/scheme-file.js";
import { inProject, tripla } from "../support/command.js";
import { dialect, factsOf, parse, problemsOf, written } from "../support/dialects.js";

const GERMAN = parse("Rui/PROPN/2/sb mora/VERB/0/ROOT em/ADP/2/mo Faro/PROPN/3/nk");
const PLAIN = parse("Rui/PROPN/2/nsubj mora/VERB/0/root em/ADP/4/case Faro/PROPN/2/obl");

test("a user's file names the columns, labels, tags and rewrites", () => {
  const args = ["extract", "pt-own.tsv", "--scheme", "own-scheme.yaml", "--format", "linguakit"];
  const { stdout, status } = tripla(args, { cwd: inProject("corpora/dialects") });
  expect(stdout).toBe("SENTID_1\tA fundação\tdoou\tlivros\nSENTID_1\tA fundação\tdoou livros a\ta escola\n");
  expect(status).toBe(0);
});

test("a scheme may extend a built-in one", () => {
  const scheme = readScheme(
    "version: 1\nextends: spacy\nlabels: {Subject: [sb], Oblique: [mo], Nominal: [nk]}\nrewrites: {preposition-heads: [nk]}",
  );
  expect(factsOf(GERMAN, { scheme })).toEqual(["Rui | mora | em Faro"]);
});

test.each([
  ["labels: {Subjct: [sb]}", /own.yaml:2: .*Did you mean "Subject"/],
  ["labels:\n  Subject: [sb]\n  Object: [SB]", /own.yaml:4: "SB" is both Subject and Object/],
  ["extends: ud\nrewrites: {preposition-head: []}", /own.yaml:3: .*preposition-heads/],
  ["extends: ud\ncolumns: [ID, FORM, HEAD]", /own.yaml:3: .*lack DEPREL/],
  ["title: Empty", /needs "labels"/],
])("a faulty scheme is refused with its line: %j", (text, message) => {
  expect(() => readScheme(`version: 1\n${text}`, "own.yaml")).toThrow(message);
});

test("a scheme's name overrides what the labels suggest", () => {
  expect(factsOf(dialect("en-spacy.conllu"), { scheme: "spaCy" })).toEqual(factsOf(dialect("en-ud.conllu")));
  expect(() => factsOf(dialect("pt-floresta.conllx"), { scheme: "ud" })).toThrow(/labels are unknown \(">N"/);
  expect(() => factsOf(PLAIN, { scheme: "ud3" })).toThrow(/no scheme "ud3". Choose from ud, ud1/);
});

test("unknown labels stop a file that opens with them, and skip a later sentence", () => {
  expect(() => factsOf(GERMAN)).toThrow(/line 1: Most labels are unknown \("sb", "mo", "nk"\).*option "scheme"/);
  expect(problemsOf(PLAIN + GERMAN + PLAIN)).toEqual(["6 unknown-labels"]);
});

test("a few unknown labels get one warning that counts them", async () => {
  const { output, remarks } = await written(PLAIN.replace("case", "kasus").repeat(2));
  expect(output).toContain("Faro");
  expect(remarks.filter(({ warning }) => warning)).toEqual([
    { message: expect.stringContaining('"kasus" (2)'), warning: true },
  ]);
});

test("a scheme file may have any line ends", () => {
  const text = dialect("own-scheme.yaml");
  for (const end of ["\r", "\r\n"]) expect(readScheme(text.replaceAll("\n", end))).toEqual(readScheme(text));
});
