import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createParser, extract } from "../../src/index.js";
import { SentenceSplitter } from "../../src/input/text/sentences.js";
import { LANGUAGES } from "../../src/language/registry.js";
import { tokenRules } from "../../src/language/token-rules.js";
import { parse } from "../../src/node/library.js";
import { readParserModel } from "../../src/syntax/parser/model.js";
import { TextParser } from "../../src/syntax/parser/text-parser.js";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { describeWithData, sharedData } from "../support/shared.js";

const GIFT = "A fundação doou computadores à escola.";
const modelOf = (language) => inProject(`models/parser-${language}.safetensors`);
const textsOf = (conllu) => conllu.match(/(?<=^# text = ).*/gm);
const records = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const slots = ({ arg1, rel, arg2 }) => `${arg1} | ${rel} | ${arg2}`;

test.each(LANGUAGES)("the %s model is under 7 MB", (language) => {
  expect(statSync(modelOf(language)).size).toBeLessThan(7e6);
});

const parsers = new Map();

/** The words of one sentence, with their forms, and its names. */
function analyse(language, text) {
  if (!parsers.has(language)) parsers.set(language, new TextParser(readParserModel(readFileSync(modelOf(language)))));
  const [[{ tokens, splits, words, names }]] = parsers
    .get(language)
    .parse(text, new SentenceSplitter(tokenRules(language)).split(text), false);
  const forms = tokens.flatMap(({ form }, i) => splits[i] ?? [form]);
  return {
    words: words.map((word, i) => ({ ...word, form: forms[i] })),
    names: names.map((name) => `${forms.slice(name.first - 1, name.last).join(" ")}: ${name.class}`),
  };
}

test.each([
  ["en", "The couple discovered polonium and radium.", "couple nsubj, discovered root, polonium obj, radium conj"],
  ["en", "No tenant paid rent.", "tenant nsubj, paid root, rent obj"],
  ["en", "India, Japan and South Korea signed.", "India nsubj, Japan conj, Korea conj, signed root"],
  [
    "pt",
    "A oficina compra, repara e vende bicicletas.",
    "oficina nsubj, compra root, repara conj, vende conj, bicicletas obj",
  ],
  ["pt", "O GOVERNO APROVOU A LEI", "GOVERNO nsubj, APROVOU root, LEI obj"],
  ["pt", "Vendeu-a dez anos depois.", "Vendeu root, a obj"],
  ["es", "Quiere comprarla mañana.", "Quiere root, la obj"],
  ["es", "La ley fue aprobada por el Congreso.", "ley nsubj:pass, aprobada root, Congreso obl:agent"],
  ["gl", "O concello aprobouno onte.", "concello nsubj, aprobou root, no obj"],
])("%s: the core of %s", (language, text, core) => {
  const words = analyse(language, text).words.filter(({ label }) => /^(nsubj|root|obj|conj|obl:agent)/.test(label));
  expect(words.map(({ form, label }) => `${form} ${label}`).join(", ")).toBe(core);
});

test("a verb that lost its last letter to a pronoun is still an infinitive", () => {
  expect(analyse("pt", "Ele quer comprá-la.").words[2]).toMatchObject({
    form: "comprá",
    lemma: "comprar",
    features: "VerbForm=Inf",
  });
});

test.each([
  ["pt", "O ministro Rui Lopes visitou a Microsoft em Lisboa.", "Lisboa"],
  ["en", "Mr. Rui Lopes visited Microsoft in London, says Ana@lumarte.com.", "London"],
  ["es", "El ministro Rui Lopes firmó un acuerdo con Microsoft en Sevilla.", "Sevilla"],
  ["gl", "O ministro Rui Lopes asinou un acordo con Microsoft en Vigo.", "Vigo"],
])("%s: names have a class, and no title or article", (language, text, place) => {
  expect(analyse(language, text).names).toEqual(["Rui Lopes: person", "Microsoft: organisation", `${place}: place`]);
});

test("extract --text gives the triples of the parse, with each sentence's offset in code points", () => {
  const input = `Olá 😀.\n\n${GIFT}\n`;
  const triples = records(tripla(["extract", "--text", "--format", "jsonl"], { input }));
  expect(triples.map(slots)).toContain("A fundação | doou computadores | à escola");
  expect(triples.at(-1)).toMatchObject({ sentence: GIFT, offset: 8 });
  expect(triples.map(slots)).toEqual(extract(parse(input)).map(slots));
});

test("a .txt file is text, each file has its own language, and a parse beside it is still a parse", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.TXT"), "Hello. The company bought a farm.");
  writeFileSync(join(cwd, "b.txt"), "O clube vendeu o estádio.");
  writeFileSync(join(cwd, "c.conllu"), parse("O rio banha a cidade."));
  expect(records(tripla(["extract", "a.TXT", "b.txt", "c.conllu", "-f", "jsonl"], { cwd })).map(slots)).toEqual([
    "The company | bought | a farm",
    "O clube | vendeu | o estádio",
    "O rio | banha | a cidade",
  ]);
});

test("a heading is parted from its text, a wrapped line is not, and a quotation stays with its speaker", () => {
  const text =
    'Crise na indústria\nO governo anunciou ontem que o Banco\r\n  Central vai baixar os juros. O ministro disse: "Os preços caíram."';
  expect(textsOf(parse(text))).toEqual([
    "Crise na indústria",
    "O governo anunciou ontem que o Banco Central vai baixar os juros.",
    'O ministro disse: "Os preços caíram."',
  ]);
});

test("decomposed accents get the same analysis, and stay as written", () => {
  const conllu = parse(GIFT.normalize("NFD"));
  expect(conllu.normalize()).toBe(parse(GIFT));
  expect(textsOf(conllu)).toEqual([GIFT.normalize("NFD")]);
});

test("workers write what one thread writes", () => {
  const path = join(scratchFolder(), "long.txt");
  // Wide gaps make the file large enough for the pool at little cost.
  writeFileSync(
    path,
    Array.from({ length: 500 }, (_, i) => `O Sr. Lima doou ${i} livros 😀.${" ".repeat(600)}`).join(""),
  );
  const [inline, pooled] = ["1", "2"].map((workers) => tripla(["parse", path, "--workers", workers]).stdout);
  expect(textsOf(inline)).toHaveLength(500);
  expect(pooled).toBe(inline);
});

test("the package exports parse under Node, and a model's bytes give the same parser", () => {
  const program = 'import { parse } from "tripla"; process.stdout.write(parse(process.argv[1]));';
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program, GIFT], {
    cwd: inProject(),
    encoding: "utf8",
  });
  expect(output).toBe(createParser(readFileSync(modelOf("pt")))(GIFT));
});

describeWithData("LAS from running text, with no sentence or paragraph marked", () => {
  test.each([
    ["pt_bosque/dev", 0.865],
    ["en_ewt/dev", 0.82],
    ["gl_treegal/train", 0.74],
  ])("%s reaches %d", { timeout: 60_000 }, (name, target) => {
    const gold = sharedData(`treebanks/${name}.conllu.gz`);
    const input = parse(textsOf(gunzipSync(readFileSync(gold)).toString()).join(" "));
    const { measures } = JSON.parse(
      tripla(["score", "-", "--task", "parse", "--gold", gold, "--json"], { input }).stdout,
    );
    expect(measures.las.f1).toBeGreaterThanOrEqual(target);
  });
});

test.each([
  ["es", ["Ha pedido a EE. UU. que firme el acuerdo.", "Su hijo votó al PP.", "Ana vive en EE. UU.", "Su hija no."]],
  ["pt", ["O réu busca a reforma da r. sentença e do v. acórdão.", "O raio é r.", "A área cresce."]],
])("in %s, the point of a short abbreviation stays with it", (lang, sentences) => {
  const conllu = parse(sentences.join(" "), { lang });
  expect(textsOf(conllu)).toEqual(sentences);
  expect(conllu).toMatch(/^\d+\t(EE|r)\.\t/m);
});
