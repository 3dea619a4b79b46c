import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { INPUTS } from "../../src/discourse/references/clues.js";
import { SENTENCE_WINDOW } from "../../src/discourse/references/memory.js";
import weights from "../../src/discourse/references/weights.json" with { type: "json" };
import { parsed } from "../support/parse.js";
import { mislabelledTree, randomTree } from "../support/random-trees.js";
import { resolved, slots } from "./support.js";

const F = "Gender=Fem|Number=Sing";
const M = "Gender=Masc|Number=Sing";
const FIRST = "Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin";
const stop = (head) => `./=/PUNCT/${head}/punct`;
const document = (...sentences) => `# newdoc id = d\n${sentences.map(parsed).join("")}`;
const facts = async (lang, ...sentences) => (await resolved(document(...sentences), lang)).map(slots);

const BORN = `Marta/=/PROPN/3/nsubj Reis/=/PROPN/1/flat nasceu/nascer/VERB/0/root/fin em/=/ADP/5/case Faro/=/PROPN/3/obl ${stop(3)}`;
const FOUNDED = `Marta/=/PROPN/3/nsubj Reis/=/PROPN/1/flat fundou/fundar/VERB/0/root/fin a/o/DET/5/det/${F} Petrolume/=/PROPN/3/obj ${stop(3)}`;
const PROFIT = `A/o/DET/2/det/${F} Petrolume/=/PROPN/3/nsubj anunciou/anunciar/VERB/0/root/fin lucros/lucro/NOUN/3/obj/pl ${stop(3)}`;
const STUDIED = `Estudou/estudar/VERB/0/root/fin música/=/NOUN/1/obj ${stop(1)}`;
const DORA = `Dora/=/PROPN/3/nsubj Velkin/=/PROPN/1/flat founded/found/VERB/0/root/fin Brantel/=/PROPN/3/obj ${stop(3)}`;

describe("a record", () => {
  test("has the referent in its slot, the place of the name, and spans on the words as written", async () => {
    const text = "Marta Reis nasceu em Faro. Casou com Rui Lopes em 1990.";
    const record = (await resolved(text, "pt")).find(({ arg2 }) => arg2 === "com Rui Lopes");
    expect(record).toMatchObject({
      arg1: "Marta Reis",
      unresolved: [],
      doc_spans: { arg1: [], rel: [[27, 32]], arg2: [[33, 46]] },
      referents: { arg1: { written: null, kind: "dropped", start: 0, end: 10 } },
    });
  });

  test("is less sure than the same fact with its subject, and says why", async () => {
    const input = document(BORN, STUDIED);
    const [, filled] = await resolved(input, "pt", { explain: true });
    const [, supplied] = await resolved(input, "pt", { resolve: false, implicitSubjects: true });
    expect(filled.confidence).toBeLessThan(supplied.confidence);
    expect(filled.reasons).toEqual([
      expect.stringMatching(/^arg1: the dropped subject is Marta Reis .*a subject in the sentence before/),
    ]);
  });
});

describe("wording", () => {
  test("a possessive becomes a complement", async () => {
    const work = `Sua/seu/DET/2/det obra/=/NOUN/4/nsubj/${F} poética/=/ADJ/2/amod inspirou/inspirar/VERB/0/root/fin Rui/=/PROPN/4/obj ${stop(4)}`;
    expect(await facts("pt", BORN, work)).toContain("obra poética de Marta Reis | inspirou | Rui");
  });

  test("a preposition contracts with the article of a name", async () => {
    const shares = `As/o/DET/3/det suas/seu/DET/3/det ações/ação/NOUN/4/nsubj/pl subiram/subir/VERB/0/root em/=/ADP/6/case Lisboa/=/PROPN/4/obl ${stop(4)}`;
    expect(await facts("pt", PROFIT, shares)).toContain("As ações da Petrolume | subiram | em Lisboa");
  });

  test("a possessive for the fact's own subject stays", async () => {
    const sold = `Vendeu/vender/VERB/0/root/fin sua/seu/DET/3/det casa/=/NOUN/1/obj/${F} ${stop(1)}`;
    const [, record] = await resolved(document(BORN, sold), "pt");
    expect(record).toMatchObject({ arg1: "Marta Reis", arg2: "sua casa", unresolved: [] });
  });

  test("a clitic's referent follows the verb", async () => {
    const sold = `Ela/=/PRON/3/nsubj a/o/PRON/3/obj vendeu/vender/VERB/0/root/fin em/=/ADP/5/case 2008/=/NUM/3/obl ${stop(3)}`;
    expect(await facts("pt", FOUNDED, sold)).toContain("Marta Reis | vendeu a Petrolume | em 2008");
  });

  test("a verb gets back the ending that it lost to its clitic", async () => {
    const records = await resolved("Marta Reis fundou a Lumarte. Ela decidiu vendê-la em 2008.", "pt");
    expect(records.map(slots)).toContain("Marta Reis | decidiu vender a Lumarte | em 2008");
  });

  test("English has 's", async () => {
    const book = `Her/=/PRON/2/nmod:poss book/=/NOUN/3/nsubj won/win/VERB/0/root/fin prizes/prize/NOUN/3/obj/pl ${stop(3)}`;
    expect(await facts("en", DORA, book)).toContain("Dora Velkin's book | won | prizes");
  });

  test("a thing with no name is the noun phrase that introduced it", async () => {
    const came = `Um/=/DET/2/det/${M} pescador/=/NOUN/5/nsubj/${M} de/=/ADP/4/case Olhão/=/PROPN/2/nmod comprou/comprar/VERB/0/root/fin redes/rede/NOUN/5/obj/pl ${stop(5)}`;
    const paid = `Ele/=/PRON/2/nsubj pagou/pagar/VERB/0/root/fin impostos/imposto/NOUN/2/obj/pl ${stop(2)}`;
    expect(await facts("pt", came, paid)).toContain("um pescador de Olhão | pagou | impostos");
  });
});

describe("a parser's slips", () => {
  const firm = `A/o/DET/2/det/${F} empresa/=/NOUN/3/nsubj/${F} exporta/exportar/VERB/0/root/fin gás/=/NOUN/3/obj ${stop(3)}`;

  test("a name that was tagged as a noun is still a name", async () => {
    expect(await facts("pt", PROFIT.replace("PROPN", "NOUN"), firm)).toContain("Petrolume | exporta | gás");
  });

  test("a person whose name hangs on the wrong noun is still a person", async () => {
    const left = `O/o/DET/2/det diretor/=/NOUN/10/nsubj de/=/ADP/5/case a/o/DET/5/det empresa/=/NOUN/2/nmod ,/=/PUNCT/7/punct Paulo/=/PROPN/5/appos Meireles/=/PROPN/7/flat ,/=/PUNCT/7/punct visitou/visitar/VERB/0/root/fin Faro/=/PROPN/10/obj ${stop(10)}`;
    const signed = `Meireles/=/PROPN/2/nsubj assinou/assinar/VERB/0/root/fin contratos/contrato/NOUN/2/obj/pl ${stop(2)}`;
    expect(await facts("pt", left, signed)).toContain("Paulo Meireles | assinou | contratos");
  });
});

describe("abstaining", () => {
  test("a dropped subject with no candidate gives no triple, unless implicit subjects are asked for", async () => {
    expect(await facts("pt", STUDIED)).toEqual([]);
    const [kept] = await resolved(document(STUDIED), "pt", { implicitSubjects: true });
    expect(kept).toMatchObject({ arg1: "ele", unresolved: ["arg1"] });
  });

  test("a pronoun of another gender stays as written", async () => {
    const he = `He/=/PRON/2/nsubj sold/sell/VERB/0/root/fin pumps/pump/NOUN/2/obj/pl ${stop(2)}`;
    const she = `Dora/=/PROPN/3/nsubj Velkin/=/PROPN/1/flat bought/buy/VERB/0/root/fin horses/horse/NOUN/3/obj/pl ${stop(3)}`;
    expect((await resolved(document(she, he), "en")).at(-1)).toMatchObject({ arg1: "He", unresolved: ["arg1"] });
  });

  test("the first person outside a quotation is no one in the text", async () => {
    const sold = `Vendi/vender/VERB/0/root/${FIRST} ações/ação/NOUN/1/obj/pl ${stop(1)}`;
    expect(await facts("pt", BORN, sold)).toEqual(["Marta Reis | nasceu | em Faro"]);
  });

  test("a clitic that repeats a complement is left as it is", async () => {
    const gave = `Ana/=/PROPN/3/nsubj le/él/PRON/3/iobj dio/dar/VERB/0/root/fin flores/flor/NOUN/3/obj/pl a/=/ADP/6/case Rui/=/PROPN/3/obl ${stop(3)}`;
    const came = `Luis/=/PROPN/3/nsubj Prieto/=/PROPN/1/flat compró/comprar/VERB/0/root/fin pan/=/NOUN/3/obj ${stop(3)}`;
    const records = await resolved(document(came, gave), "es");
    expect(records.at(-1).rel).toMatch(/^le dio/);
    expect(records.flatMap(({ referents }) => Object.keys(referents))).toEqual([]);
  });

  test("an empty it gets no referent", async () => {
    const rained = `It/=/PRON/2/nsubj rained/rain/VERB/0/root/fin in/=/ADP/4/case Leeds/=/PROPN/2/obl ${stop(2)}`;
    expect((await facts("en", DORA, rained)).filter((fact) => /^(Dora|Brantel).*rained/.test(fact))).toEqual([]);
  });

  test("nothing is carried into the next document", async () => {
    const records = await resolved(document(BORN) + document(STUDIED).replace("= d", "= e"), "pt");
    expect(records.map(slots)).toEqual(["Marta Reis | nasceu | em Faro"]);
  });

  test("a description does not reach past the window", async () => {
    const firm = `A/o/DET/2/det/${F} empresa/=/NOUN/3/nsubj/${F} exporta/exportar/VERB/0/root/fin gás/=/NOUN/3/obj ${stop(3)}`;
    const filler = Array(SENTENCE_WINDOW).fill(`Chove/chover/VERB/0/root/fin ${stop(1)}`);
    expect(await facts("pt", BORN, PROFIT, firm)).toContain("Petrolume | exporta | gás");
    expect(await facts("pt", BORN, PROFIT, ...filler, firm)).toContain("A empresa | exporta | gás");
  });
});

describe("quotations", () => {
  test("the first person is the speaker, whose short name is resolved too", async () => {
    const text = 'Magda Torres visitou Santos. "Eu vendi as minhas ações", disse Torres.';
    const record = (await resolved(text, "pt")).find(({ rel }) => rel === "vendi");
    expect(record).toMatchObject({ arg1: "Magda Torres", arg2: "as ações de Magda Torres", source: "Magda Torres" });
  });

  test("a tag with no subject goes on with the last speaker, and not with someone in the quotation", async () => {
    const text =
      "O deputado Rui Lopes disse que a obra parou. «O ministro roubou o dinheiro. O banco pagou a obra», acrescentou.";
    const claims = (await resolved(text, "pt")).filter(({ rel }) => ["roubou", "pagou"].includes(rel));
    expect(claims.map(({ source }) => source)).toEqual(["Rui Lopes", "Rui Lopes"]);
  });
});

describe("unresolved, for a sentence alone", () => {
  test.each([
    ["Ele vendeu a casa de Rui.", ["arg1"]],
    ["A sua obra influenciou Rui Lopes.", ["arg1"]],
    ["Rui Lopes vendeu a sua casa.", []],
    ["Rui Lopes vendeu a empresa.", ["arg2"]],
    ["Rui Lopes vendeu a empresa de cortiça.", []],
    ["Rui Lopes criticou isso.", ["arg2"]],
    ["Esse acordo prejudica Portugal.", ["arg1"]],
    ["Rui Lopes vendeu-o em 2008.", ["rel"]],
    ["Rui Lopes mudou-se para Faro.", []],
  ])("%s", async (text, expected) => {
    const [{ unresolved }] = await resolved(text, "pt", { resolve: false });
    expect(unresolved).toEqual(expected);
  });
});

test("the shipped ranker has a weight for each input, and no other", () => {
  expect(Object.keys(weights.inputs)).toEqual(INPUTS);
  expect([...Object.values(weights.inputs).flat(), ...weights.output].every(Number.isInteger)).toBe(true);
});

test("every referent lies on its words in the source, and no sentence depends on those after it", async () => {
  const sentence = fc.constantFrom(
    "Marta Reis nasceu em Faro.",
    "Casou com Rui Lopes.",
    "Ele fundou a Lumarte.",
    "A empresa contratou-a em 1990.",
    "Reis vendeu uma casa.",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(sentence, { minLength: 2, maxLength: 6 }), async (sentences) => {
      const text = sentences.join(" ");
      const records = await resolved(text, "pt");
      for (const record of records) {
        for (const [slot, { start, end }] of Object.entries(record.referents))
          expect(record[slot].toLowerCase()).toContain(text.slice(start, end).toLowerCase().replace(/^a /, ""));
      }
      const earlier = await resolved(sentences.slice(0, -1).join(" "), "pt");
      expect(records.slice(0, earlier.length).map(slots)).toEqual(earlier.map(slots));
    }),
    { numRuns: 15 },
  );
});

test("any trees in a row are resolved with no failure, and leave no slot empty", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(randomTree, mislabelledTree), { minLength: 2, maxLength: 6 }), async (trees) => {
      for (const { arg1, rel, confidence } of await resolved(`# newdoc\n${trees.join("")}`, "pt")) {
        expect(arg1 && rel).toMatch(/\S/);
        expect(confidence).toBeGreaterThanOrEqual(0);
      }
    }),
    { numRuns: 60 },
  ));
