import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse as parseCsv } from "csv-parse/sync";
import { expect, test } from "vitest";
import { extract } from "../../src/index.js";
import * as inNode from "../../src/node/library.js";
import { STATUSES, STRUCTURES } from "../../src/openie/triple/triple.js";
import { inProject, tripla } from "../support/command.js";
import { CASES } from "../support/corpora.js";
import { dialect, parse, written } from "../support/dialects.js";

const CORPUS = CASES.map(({ conllu }) => conllu).join("");
const about = (name: string) => parse(`${name}/PROPN/2/nsubj mora/VERB/0/root em/ADP/4/case Évora/PROPN/2/obl`);

test("csv has the cells of tsv", async () => {
  const options = { explain: true, implicitSubjects: true };
  const csv = await written(CORPUS, { ...options, format: "csv" });
  const tsv = await written(CORPUS, options);
  expect(parseCsv(csv.output, { bom: true })).toEqual(parseCsv(tsv.output, { delimiter: "\t", quote: false }));
});

test.each(["=1+1", "+351", "-5º", "@rui"])("in csv, the cell %s stays text, and Excel sees UTF-8", async (name) => {
  const { output } = await written(about(name), { format: "csv" });
  expect(output.startsWith("\uFEFFsent_id,arg1")).toBe(true);
  expect(output).toContain(`\r\n1,'${name},mora,em Évora,`);
});

test("in csv, a semicolon cannot start a new cell", async () => {
  expect((await written(about("a;=1+1"), { format: "csv" })).output).toContain('"a;=1+1"');
});

test("a tsv row keeps its cells whatever the id and the file's name hold", async () => {
  const { output } = await written(`# sent_id = a\tb\n${about('"Rui"')}`, {}, "c\nd");
  expect(output.split("\n")[1].split("\t")).toEqual([
    "a b",
    '"Rui"',
    "mora",
    "em Évora",
    "asserted",
    "",
    "SVC",
    expect.any(String),
    "c d",
  ]);
});

test("linguakit numbers the sentences, and ends the relation with the preposition", () => {
  const input = `# sent_id = s9\n${about("Rui")}${about("Ana")}`;
  expect(tripla(["extract", "-f", "linguakit"], { input }).stdout).toBe(
    "SENTID_1\tRui\tmora em\tÉvora\nSENTID_2\tAna\tmora em\tÉvora\n",
  );
});

test("an option of one format is refused with another", () => {
  expect(tripla(["extract", "--lemmas"], { input: about("Rui") })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("jsonl"),
  });
});

test.each(["pt-ud.conllu", "pt-spacy.conllu", "pt-floresta.conllx", "pt-linguakit.conll"])(
  "lemmas and heads of %s",
  (name) => {
    const triples = extract(dialect(name), { lemmas: true });
    const of = (rel: string) => triples.find((triple) => triple.rel === rel);
    expect(of("doou livros")).toMatchObject({
      lemmas: { arg1: "o fundação", rel: "doar livro", arg2: "a o escola de Rui Caldeiro" },
      heads: {
        arg1: { id: 2, form: "fundação" },
        rel: { id: 3, form: "doou", lemma: "doar" },
        arg2: { lemma: "escola" },
      },
    });
    expect(of("é").heads).toMatchObject({ rel: { lemma: "ser" }, arg2: { lemma: "símbolo" } });
    expect(of("decidiu mudar-se")).toMatchObject({
      lemmas: { rel: "decidir mudar se" },
      heads: { rel: { form: "mudar" } },
    });
  },
);

test("a slot's head is one of its words, or null where the word is supplied", () => {
  for (const { heads, words, sentence } of extract(CORPUS, { lemmas: true, implicitSubjects: true })) {
    for (const slot of ["arg1", "rel", "arg2"]) {
      if (heads[slot] !== null) expect(words[slot], sentence).toContain(heads[slot].id);
      else if (slot !== "rel") expect(words[slot], sentence).toEqual([]);
    }
  }
});

test("every record fits the published JSON Schema, which lists all its fields", () => {
  const schema = JSON.parse(readFileSync(inProject("schema/triple.schema.json"), "utf8"));
  const validate = new Ajv({ allowUnionTypes: true }).compile({ ...schema, additionalProperties: false });
  const full = { core: true, lemmas: true, explain: true, implicitSubjects: true, profile: "clausal" } as const;
  const text = "Marta Reis nasceu em Faro. Casou com Rui Lopes em 1990.";
  const resolved = inNode.extract(text, { text: true, resolve: true, explain: true, minConfidence: 0 });
  for (const triple of [...extract(CORPUS), ...extract(CORPUS, full), ...resolved])
    expect(validate(triple) || validate.errors).toBe(true);
  expect(schema.properties.status.enum).toEqual(STATUSES);
  expect(schema.properties.structure.enum).toEqual(STRUCTURES);
});

test("linguakit has no status, and so leaves out a mere claim unless it is asked for", () => {
  const rows = (...args) => tripla(["extract", inProject("corpora/sample.conllu"), "-f", "linguakit", ...args]).stdout;
  expect(rows()).toContain("doou");
  expect(rows()).not.toContain("escondeu");
  expect(rows("--status", "attributed")).toBe("SENTID_4\ta Trevisul\tescondeu\tos lucros\n");
});
