import fc from "fast-check";
import { expect, test } from "vitest";
import { ParseDocuments } from "../../src/input/conll/documents.js";
import { cutterBetweenQuotations } from "../../src/input/conll/runs.js";
import { extract } from "../../src/node/library.js";
import { parsed } from "../support/parse.js";
import { sentence, sentences, workspace } from "../support/runs.js";
import { runTask, taskFor } from "../support/tasks.js";

const withText = (text, words) => `# text = ${text}\n${parsed(words)}`;
const PIECES = [
  withText("Rui vendeu pão.", "Rui/=/PROPN/2/nsubj vendeu/vender/VERB/0/root/fin pão/=/NOUN/2/obj ./=/PUNCT/2/punct"),
  withText(
    "«Ana roubou ouro.",
    "«/=/PUNCT/3/punct Ana/=/PROPN/3/nsubj roubou/roubar/VERB/0/root/fin ouro/=/NOUN/3/obj ./=/PUNCT/3/punct",
  ),
  withText(
    "Eva viu tudo», disse Rui.",
    "Eva/=/PROPN/2/nsubj viu/ver/VERB/6/ccomp/fin tudo/=/PRON/2/obj »/=/PUNCT/2/punct ,/=/PUNCT/2/punct disse/dizer/VERB/0/root/fin Rui/=/PROPN/6/nsubj ./=/PUNCT/6/punct",
  ),
  "# newpar\n",
  "# newdoc id = d\n",
];
const files = fc
  .array(fc.constantFrom(PIECES[0], ...PIECES), { maxLength: 40, size: "max" })
  .map((pieces) => pieces.join("") + PIECES[0]);
const inPieces = (text, size) =>
  Array.from({ length: Math.ceil(text.length / size) }, (_, i) => text.slice(i * size, (i + 1) * size));

test.each([{}, { resolve: true }])(
  "facts of parses do not depend on how the file arrives, with %j",
  async (options) => {
    const task = await taskFor("extract", { format: "jsonl", lang: "pt", ...options });
    await fc.assert(
      fc.asyncProperty(files, fc.integer({ min: 20, max: 900 }), async (text, size) => {
        expect((await runTask(task, inPieces(text, size))).output).toBe((await runTask(task, text)).output);
      }),
      { numRuns: 30 },
    );
  },
);

test("the library's objects are the records of jsonl", async () => {
  const text = PIECES.join("") + PIECES[0];
  for (const [input, options] of [
    [text, { lemmas: true, explain: true }],
    ["Marta Reis nasceu em Faro 😀. Casou com Rui Lopes em 1990.", { text: true, resolve: true, core: true }],
  ]) {
    const { output } = await runTask(await taskFor("extract", { ...options, format: "jsonl" }), input);
    // The keys' order counts. The file writes a confidence with two places, as in 0.90.
    const records = output
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(JSON.stringify(extract(input, options))).toBe(JSON.stringify(records));
  }
});

test("a long document of parses goes in parts that depend on its content alone", () => {
  const text = `# newdoc id = long\n# date = 2020-05-04\n${sentences(16_000)}# newdoc id = short\n${sentence(1)}`;
  const partsOf = (size) => {
    const parts = [];
    const document = ({ id, date, opens, closes, bytes, linesBefore }) =>
      parts.push([id, date, opens, closes, bytes.length, linesBefore]);
    const reader = new ParseDocuments({ file: "-" }, cutterBetweenQuotations(), { document });
    for (const piece of inPieces(text, size)) reader.push(piece);
    reader.end();
    return parts;
  };
  const parts = partsOf(text.length);
  expect(parts.map((part) => part.slice(0, 4).join())).toEqual([
    "long,2020-05-04,true,false",
    "long,2020-05-04,false,false",
    "long,2020-05-04,false,true",
    "short,,true,true",
  ]);
  expect(partsOf(300_001)).toEqual(parts);
});

test("records give the same rows on any number of threads, with their ids, and a strict run stops at a bad one", () => {
  const record = (id) => `${JSON.stringify({ id, text: `A fábrica vendeu ${id} pães.${" ".repeat(500)}` })}\n`;
  const records = Array.from({ length: 300 }, (_, id) => (id === 200 ? "{oops\n" : record(id))).join("");
  const { extract: run } = workspace({ "a.jsonl": records });
  const [one, two] = ["1", "2"].map((workers) => run(["a.jsonl", "--workers", workers]));
  expect(two).toMatchObject({ stdout: one.stdout, stderr: expect.stringMatching(/^a\.jsonl:201: /), status: 1 });
  expect(one.stdout).toMatch(/^sent_id\t.*\tfile\tdoc_id\n/);
  expect(one.stdout).toMatch(/\t299\n$/);
  expect(run(["a.jsonl", "--strict"]).stdout).toMatch(/\t199\n$/);
});

test("a folder yields its parses or, if it has none, its documents", () => {
  const { extract: run } = workspace({
    "a/x.conllu": sentence(1),
    "a/README.md": "Rui mora em Faro.",
    "b/y.md": "Rui mora em **Faro**.",
  });
  expect(run(["a"]).stdout).not.toContain("Faro");
  expect(run(["a", "--text"]).stdout).toContain("em Faro");
  expect(run(["b"]).stdout).toContain("em Faro");
});

test.each([
  ["HTML", "<p>Rui mora em <b>Faro</b>.</p>\n"],
  ["CSV", "id,text\r\nn1,Rui mora em Faro.\r\n"],
  ["a parse", PIECES[0]],
])("%s is known by its content when it arrives a character at a time", async (_, text) => {
  const task = await taskFor("extract", { text: true, format: "jsonl" });
  const { output } = await runTask(task, text);
  expect(output).toContain('"arg1":"Rui"');
  expect((await runTask(task, [...text])).output).toBe(output);
});
