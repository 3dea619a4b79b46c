import { describe, expect, test } from "vitest";
import { extract, extractStream } from "../../src/index.js";
import { cutAfterSentences } from "../../src/input/conll/boundaries.js";
import { MAX_WORDS } from "../../src/input/conll/sentence.js";
import { DIALECTS, dialect, factsOf, parse, problemsOf, written } from "../support/dialects.js";

const GOOD = parse("Rui/PROPN/2/nsubj mora/VERB/0/root em/ADP/4/case Faro/PROPN/2/obl");
const FACT = "Rui | mora | em Faro";
const range = (id: string) => `${id}\tnum${"\t_".repeat(8)}\n`;

describe("a malformed sentence is reported at its line, and its neighbours are read", () => {
  test.each([
    ["7 column-count", GOOD.replace("root\t_\t_", "root\t_")],
    ["8 bad-id", GOOD.replace("3\tem", "5\tem")],
    ["6 bad-id", GOOD.replace(/^\d/gm, "$&.0")],
    ["7 bad-head", GOOD.replace("0\troot", "x\troot")],
    ["8 bad-head", GOOD.replace("4\tcase", "_\t_")],
    ["8 head-out-of-range", GOOD.replace("4\tcase", "14\tcase")],
    ["7 cycle", GOOD.replace("0\troot", "4\troot")],
    ["6 empty-form", GOOD.replace("Rui", "")],
    ["8 bad-range", GOOD.replace("3\tem", `${range("2-4")}3\tem`)],
    ["10 unfinished-range", GOOD.replace("3\tem", `${range("3-5")}3\tem`)],
    ["6 unparsed", GOOD.replace(/\d\t[a-z]+\t_\t_$/gm, "_\t_\t_\t_")],
    ["6 stray-line", "Chapter two\nof the corpus\n\n"],
  ])("%s", (problem, bad) => {
    const text = GOOD + bad + GOOD;
    expect(problemsOf(text)).toEqual([problem]);
    const ids = extract(text, { onProblem() {} }).map(({ sent_id }) => sent_id);
    expect(ids).toEqual(["1", problem.includes("stray") ? "2" : "3"]);
  });
});

test("a damaged first sentence does not decide the layout", () => {
  expect(problemsOf(GOOD.replace("nsubj\t_\t_", "nsubj") + GOOD)).toEqual(["1 column-count"]);
});

test("a title above the file is reported, and changes no triple", () => {
  for (const name of DIALECTS) {
    const text = `My corpus\n\n${dialect(name)}`;
    expect(problemsOf(text), name).toEqual(["1 stray-line"]);
    expect(extract(text, { onProblem() {} }), name).toEqual(extract(dialect(name)));
  }
});

test.each([
  ["raw text", "A fundação doou livros.\n\nA escola agradeceu.\n", /line 1: This is not CoNLL.*text: true/],
  ["much raw text", "A fundação doou livros.\n".repeat(500_000), /line 1: This is not CoNLL/],
  ["raw text with a tab", "Título\tA fundação doou livros.\n", /No column holds a dependency parse.*text: true/],
  ["spaces for tabs", `# sent_id = 1\n${GOOD.replaceAll("\t", " ")}`, /line 2: .*separated by spaces/],
  ["semicolons for tabs", GOOD.replaceAll("\t", ";"), /separated by semicolons/],
  ["lines that end in CR", `# sent_id = 1\n${GOOD}`.replaceAll("\n", "\r"), /end in CR/],
  ["lines that end in CR, with no comment", GOOD.replaceAll("\n", "\r"), /end in CR/],
  ["lines that end in CR, after named columns", dialect("pt-plus.conllup").replaceAll("\n", "\r"), /end in CR/],
  ["comments alone", "# sent_id = 1\n# text = Rui mora em Faro\n", /only comments/],
  ["every head _", GOOD.replace(/\d\t[a-z]+\t_\t_$/gm, "_\t_\t_\t_"), /no dependency parse.*Run a parser/],
  ["every head 0", GOOD.replace(/\d\t[a-z]+\t_\t_$/gm, "0\tnull\t_\t_"), /no dependency parse/],
  ["tags alone", "1\tRui\tPROPN\n2\tmora\tVERB\n", /No column holds a dependency parse/],
  ["an unknown layout", "1\tRui\t2\tnsubj\n2\tmora\t0\troot\n", /4 columns are in no known layout.*global.columns/],
  ["named columns with no head", "# global.columns = ID FORM UPOS\n1\tRui\tPROPN\n", /lack HEAD and DEPREL/],
])("%s: one message names the cause", (_, text, message) => {
  expect(() => extract(text)).toThrow(message);
});

test("sentences that give no triple get a warning", async () => {
  const { remarks } = await written(parse("Bom/ADJ/2/amod dia/NOUN/0/root"));
  expect(remarks).toContainEqual({ message: expect.stringContaining("No triples in 1 sentence"), warning: true });
});

test("CoNLL-U Plus may put any column first", () => {
  const text =
    "# global.columns = FORM HEAD ID DEPREL\nRui\t2\t1\tnsubj\nmora\t0\t2\troot\nem\t4\t3\tcase\nFaro\t2\t4\tobl\n";
  expect(factsOf(text)).toEqual([FACT]);
});

test("empty nodes are no words, and comments name the sentence and its document", () => {
  const text = `# newdoc id = d3\n#sent_id=s12\n${GOOD.replace("3\tem", `${range("2.1")}3\tem`)}`;
  expect(extract(text)).toMatchObject([{ sent_id: "s12", doc_id: "d3", sentence: "Rui mora em Faro" }]);
});

test("files joined with their byte order marks are read as if they had none", () => {
  const files = [GOOD, `# sent_id = b\n${GOOD}`, GOOD];
  expect(extract(files.map((file) => `\uFEFF${file}`).join(""), { strict: true })).toEqual(extract(files.join("")));
});

test("a carriage return inside a word cannot break a row", async () => {
  expect((await written(GOOD.replace("Faro", "Fa\rro"))).output).toContain("\tem Fa ro\t");
});

test("a sentence may have as many words as the limit, and no more", () => {
  const long = (words: number) => parse(`Rui/PROPN/0/root${" casa/NOUN/1/flat".repeat(words - 1)}`);
  expect(problemsOf(long(MAX_WORDS))).toEqual([]);
  expect(problemsOf(long(MAX_WORDS + 5) + GOOD)).toEqual([`${MAX_WORDS + 1} too-many-words`]);
});

test.each(DIALECTS)("in a pipe, %s gives a sentence's triples before the next sentence arrives", async (name) => {
  const [first] = dialect(name).match(/^.*?\n\d+\t[^\n]*(\tSENT\t[^\n]*\n|\n\n|\n<\/s>\n)/s);
  async function* paused() {
    yield first;
    throw new Error("The reader waited for more.");
  }
  expect((await extractStream(paused()).next()).value).toMatchObject({ sent_id: "1" });
});

test("comments alone are never a chunk", () => {
  expect(cutAfterSentences(new TextEncoder().encode('My corpus\n\n# newdoc\n\n<s id="1">\n\n'))).toBe(0);
});

test.each([
  ["an empty node", "0.1"],
  ["a faulty range", "1-x"],
])("a chunk does not end before %s, which opens no sentence", (_, id) => {
  const [first] = GOOD.split("\n");
  expect(cutAfterSentences(new TextEncoder().encode(`${first}\n${range(id)}`))).toBe(0);
  expect(cutAfterSentences(new TextEncoder().encode(`${first}\n${first}\n`))).toBe(first.length + 1);
});
