import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chunks, chunksStream, extract } from "../../src/index.js";
import { inProject, tripla } from "../support/command.js";
import { parsed } from "../support/parse.js";
import { randomTree } from "../support/random-trees.js";
import { badSentence, sentence, sentences, workspace } from "../support/runs.js";

const CHALLENGE = readFileSync(inProject("corpora/challenge.conllu"), "utf8");
const ENGINES = ["trees", "tbl"] as const;
const conllu = (input, ...options) => tripla(["chunks", "--format", "conllu", ...options], { input });

test.each(
  ENGINES.flatMap((engine) => [
    [
      engine,
      "a phrase takes in its adjectives and prepositional modifiers",
      "O/o/DET/2/det dono/=/NOUN/5/nsubj de/=/ADP/4/case padarias/padaria/NOUN/2/nmod vendeu/vender/VERB/0/root pão/=/NOUN/5/obj quente/=/ADJ/6/amod",
      ["O dono de padarias", "pão quente"],
    ],
    [
      engine,
      "coordinated nouns are separate phrases, and a name is one",
      "Rui/=/PROPN/3/nsubj Caldeiro/=/PROPN/1/flat:name vende/vender/VERB/0/root café/=/NOUN/3/obj e/=/CCONJ/6/cc milho/=/NOUN/4/conj",
      ["Rui Caldeiro", "café", "milho"],
    ],
    [
      engine,
      "a pronoun or a numeral heads no phrase",
      "Ela/=/PRON/2/nsubj comprou/comprar/VERB/0/root os/o/DET/4/det três/=/NUM/2/obj",
      [],
    ],
    [
      engine,
      "an English possessive and compound stay with their noun",
      "She/=/PRON/2/nsubj missed/miss/VERB/0/root her/=/PRON/5/nmod:poss conference/=/NOUN/5/compound call/=/NOUN/2/obj",
      ["her conference call"],
    ],
  ]),
)("%s: %s", (engine, _, words, expected) => {
  expect(chunks(parsed(words), { engine }).map(({ text }) => text)).toEqual(expected);
});

test("a phrase that starts inside a contraction has its own word and the whole token's span", () => {
  expect(chunks(CHALLENGE).find(({ text }) => text === "a escola")).toMatchObject({
    sentence: "A fundação doou vinte computadores à escola.",
    head_lemma: "escola",
    spans: [[35, 43]],
    words: [7, 8],
    head: 8,
  });
});

test.each(ENGINES)("%s: the phrases of any tree hold their heads, and do not overlap", (engine) => {
  const property = fc.property(randomTree, (tree) => {
    let last = 0;
    for (const { words, head, text } of chunks(tree, { engine, onProblem: () => {} })) {
      expect(words).toContain(head);
      expect(words[0]).toBeGreaterThanOrEqual(last);
      expect(text.trim()).not.toBe("");
      last = words.at(-1);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test.each(ENGINES)("%s: a long sentence is labelled the same all along", (engine) => {
  const objects = Array.from({ length: 3000 }, (_, index) => {
    const noun = 3 * index + 4;
    return `em/=/ADP/${noun}/case a/o/DET/${noun}/det casa/=/NOUN/1/obl`;
  });
  const found = chunks(parsed(`mora/morar/VERB/0/root ${objects.join(" ")}`), { engine });
  expect(found.map(({ text }) => text)).toEqual(objects.map(() => "a casa"));
});

test("the command, its workers and the stream give what the library does", async () => {
  const expected = chunks(CHALLENGE);
  const { stdout } = tripla(["chunks", "--workers", "2"], { input: CHALLENGE });
  expect(stdout.trim().split("\n").map(JSON.parse)).toEqual(expected);
  const streamed = [];
  for await (const phrase of chunksStream(CHALLENGE.match(/[\s\S]{1,999}/g))) streamed.push(phrase);
  expect(streamed).toEqual(expected);
});

test("conllu is the input unchanged but for the labels, with CRLF and a bad sentence too", () => {
  const input = (CHALLENGE + badSentence(1) + sentence(2)).replaceAll("\n", "\r\n");
  const { stdout, status } = conllu(input);
  expect(status).toBe(1);
  expect(stdout).toContain("\tSpaceAfter=No|NPL=B\r\n");
  expect(stdout.replace(/\|NPL=[BIO]/g, "").replace(/NPL=[BIO]/g, "_")).toBe(input);
});

test("labels in the input are replaced in place, and never read", () => {
  const input = sentence(1).replaceAll("\t_\n", "\tA=1|NPL=O|XNPL=2\n");
  expect(conllu(input).stdout.match(/A=1.*/g)).toEqual([..."BIOBI"].map((label) => `A=1|NPL=${label}|XNPL=2`));
});

test("a contraction that the file has as one word gets one label", () => {
  const input = parsed("Rui/=/PROPN/2/nsubj mora/morar/VERB/0/root na/em/ADP/4/case aldeia/=/NOUN/2/obl");
  expect(conllu(input, "--lang", "pt").stdout.match(/(?<=NPL=)./g)).toEqual([..."BOBI"]);
});

test("--top counts phrases over all files, without determiners, numerals or an opening capital", () => {
  const other = parsed("Pães/pão/NOUN/2/nsubj alimentam/alimentar/VERB/0/root Rui/=/PROPN/2/obj");
  const { path } = workspace({ "in/a.conllu": sentences(3), "in/b.conllu": other });
  expect(tripla(["chunks", path("in"), "--top", "2"]).stdout).toBe("count\tterm\n4\tpães\n3\tfábrica\n");
  expect(tripla(["chunks", path("in"), "--top", "1", "-f", "jsonl"]).stdout).toBe('{"term":"pães","count":4}\n');
  expect(tripla(["chunks", path("in"), "--top", "1", "-f", "conllu"]).status).toBe(2);
});

test("an argument's core leaves out its preposition and its relative clause; a clause has none", () => {
  const triples = extract(CHALLENGE, { core: true });
  const coreOf = (text) => triples.find(({ arg1, arg2 }) => arg1 === text || arg2 === text).core;
  expect(coreOf("à escola")).toEqual({ arg1: "A fundação", arg2: "a escola" });
  expect(coreOf("que a Trevisul escondeu os lucros")).toEqual({ arg1: "O sindicato", arg2: null });
  expect(coreOf("Os alunos que chumbaram").arg1).toBe("Os alunos");
  expect(extract(CHALLENGE)[0]).not.toHaveProperty("core");
});

test("RDF names nodes by their cores, but never widens a claim to one", () => {
  const { stdout } = tripla(["extract", "--format", "nt", "--core", "--base-iri", "x:/"], { input: CHALLENGE });
  expect(stdout).toContain("<x:/thing/fundação> <x:/relation/doou_vinte_computadores_a> <x:/thing/escola> .");
  expect(stdout).toContain("<x:/thing/os_alunos_que_chumbaram> <urn:tripla:core> <x:/thing/alunos> .");
  expect(stdout).toContain("<x:/thing/nenhum_passageiro> <x:/relation/sofreu>");
  expect(stdout).not.toContain("<x:/thing/alunos> <x:/relation/repetem>");
});

test("any name comes through JSON as written, with spans in code points", () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab"\\\u0001é€𝔘'), minLength: 1 }).map((text) => `N${text}`);
  const property = fc.property(name, name, (first, second) => {
    const conllu = parsed(`${first}/=/PROPN/2/nsubj viu/ver/VERB/0/root ${second}/=/PROPN/2/obj`);
    const found = chunks(conllu).map(({ text, sentence, spans }) => [text, [...sentence].slice(...spans[0]).join("")]);
    expect(found).toEqual([first, second].map((text) => [text, text]));
  });
  fc.assert(property);
});
