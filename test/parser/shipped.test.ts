import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createParser, extract } from "../../src/index.js";
import { parse } from "../../src/node/library.js";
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

test.each(["pt", "en"])("the %s model is under 10 MB", (language) => {
  expect(statSync(modelOf(language)).size).toBeLessThan(10e6);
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
    ["pt_bosque", 0.855],
    ["en_ewt", 0.8],
  ])("%s dev reaches %d", { timeout: 60_000 }, (name, target) => {
    const gold = sharedData(`treebanks/${name}/dev.conllu.gz`);
    const input = parse(textsOf(gunzipSync(readFileSync(gold)).toString()).join(" "));
    const { measures } = JSON.parse(
      tripla(["score", "-", "--task", "parse", "--gold", gold, "--json"], { input }).stdout,
    );
    expect(measures.las.f1).toBeGreaterThanOrEqual(target);
  });
});
