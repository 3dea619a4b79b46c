import { expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { joinClitics } from "../../src/syntax/tree/spelling/enclisis.js";
import { rulesOf } from "../../src/syntax/tree/spelling/orthography.js";
import { factsOf, parse } from "../support/dialects.js";

const textOf = (conll: string, lang = "pt") => extract(conll, { lang })[0].sentence;
const RUI = "Rui/PROPN/2/nsubj saiu/VERB/0/root";

test.each([
  ["Rui saiu da casa", `${RUI} de/ADP/5/case a/DET/5/det casa/NOUN/2/obl`],
  ["Rui saiu DA CASA", `${RUI} DE/ADP/5/case A/DET/5/det CASA/NOUN/2/obl`],
  ["Rui saiu de uma casa", `${RUI} de/ADP/5/case uma/DET/5/det casa/NOUN/2/obl`],
  ["Rui saiu de O Globo", `${RUI} de/ADP/5/case O/DET/5/det Globo/PROPN/2/obl`],
  ["Rui saiu na terça", `${RUI} en/ADP/5/case a/DET/5/det terça/NOUN/2/obl`],
  ["Rui saiu por causa do Banco do Minho", `${RUI} por_causa_de/ADP/5/case o/DET/5/det Banco_de_o_Minho/PROPN/2/obl`],
  ["Rui saiu de rui_c@mail.pt", `${RUI} de/ADP/4/case rui_c@mail.pt/X/2/obl`],
  [
    "Rui saiu do norte-americano",
    `${RUI} de/ADP/5/case o/DET/5/det norte/NOUN/2/obl -/PUNCT/5/punct americano/ADJ/5/amod`,
  ],
  [
    'Rui saiu de "casa" (ontem).',
    `${RUI} de/ADP/5/case "/PUNCT/5/punct casa/NOUN/2/obl "/PUNCT/5/punct (/PUNCT/8/punct ontem/ADV/2/advmod )/PUNCT/8/punct ./PUNCT/2/punct`,
  ],
  [
    "Rui saiu de casa antes de o ver",
    `${RUI} de/ADP/4/case casa/NOUN/2/obl antes/ADV/2/advmod de/SCONJ/8/mark o/PRON/8/obj ver/VERB/5/advcl`,
  ],
])("with no text, the words are written as %s", (text, words) => {
  expect(textOf(parse(words))).toBe(text);
});

test("Penn Treebank tokens are written as a writer would", () => {
  const words =
    "Ann/NNP/4/nsubj did/VBD/4/aux n't/RB/4/neg pay/VB/0/root ``/``/6/punct $/$/4/dobj 5/CD/6/nummod ''/''/6/punct -LRB-/-LRB-/10/punct yet/RB/4/advmod -RRB-/-RRB-/10/punct";
  expect(textOf(parse(words), "en")).toBe(`Ann didn't pay "$5" (yet)`);
});

test.each(["Rui saiu duma casa", "Rui saiu de uma  casa"])(
  "the text %s decides, though there are no ranges",
  (text) => {
    const words = parse(`${RUI} de/ADP/5/case uma/DET/5/det casa/NOUN/2/obl`);
    expect(factsOf(`# text = ${text}\n${words}`)).toEqual([`Rui | saiu | ${text.slice(9)}`]);
  },
);

test.each([
  ["pt", "mudou se", false, "mudou-se"],
  ["pt", "vender o", false, "vendê-lo"],
  ["pt", "distribuir los", false, "distribuí-los"],
  ["pt", "reunirão se", true, "reunir-se-ão"],
  ["pt", "venderia a", true, "vendê-la-ia"],
  ["pt", "deu se lhe", false, "deu-se-lhe"],
  ["es", "quejar se", false, "quejarse"],
  ["es", "quejando se", false, "quejándose"],
  ["es", "dar se lo", false, "dárselo"],
  ["gl", "queixaron se", false, "queixáronse"],
  ["gl", "mudou se", false, "mudouse"],
  ["gl", "dará se", true, "darase"],
  ["gl", "vender o", false, "vendelo"],
])("in %s, %s is written as one token", (language, words, isFuture, token) => {
  const [verb, ...clitics] = words.split(" ");
  expect(joinClitics(verb, clitics, isFuture, rulesOf(language))).toBe(token);
});

test("a preposition and pronoun kept whole are cut as in UD", () => {
  const whole = parse("Rui/PROPN/2/nsubj gosta/VERB/0/root dela/PRON/2/obl/de+ele");
  expect(factsOf(whole, { lang: "pt" })).toEqual(["Rui | gosta | dela"]);
  expect(factsOf(whole, { lang: "pt", profile: "relational" })).toEqual(["Rui | gosta de | ela"]);
});
