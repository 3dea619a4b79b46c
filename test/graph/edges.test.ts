import { describe, expect, test } from "vitest";
import { graph } from "../../src/node/library.js";
import { parsed } from "../support/parse.js";
import { graphOf, lines } from "./support.js";

const edgesOf = (text, options?) => lines(graphOf(text, options));

describe("a relation is a lemma with its preposition, in the active voice", () => {
  test.each([
    ["pt", "Marta Reis fundou a Lumarte.", "Marta Reis | fundar | Lumarte"],
    ["pt", "A Lumarte foi fundada por Marta Reis.", "Marta Reis | fundar | Lumarte"],
    ["pt", "Marta Reis é fundadora da Lumarte.", "Marta Reis | fundar | Lumarte"],
    ["en", "Lumarte was founded by Martha Reeves.", "Martha Reeves | found | Lumarte"],
    ["en", "Martha Reeves is the founder of Lumarte.", "Martha Reeves | found | Lumarte"],
    ["es", "La empresa Lumarte fue fundada por Marta Ruiz.", "Marta Ruiz | fundar | Lumarte"],
    ["gl", "Uxía Castro fundou a empresa Lumarte.", "Uxía Castro | fundar | Lumarte"],
    ["pt", "Marta Reis casou-se com Rui Lopes.", "Marta Reis | casar com | Rui Lopes"],
    ["pt", "Marta Reis é casada com Rui Lopes.", "Marta Reis | casar com | Rui Lopes"],
    ["pt", "Marta Reis e Rui Lopes casaram em 1990.", "Marta Reis | casar com | Rui Lopes | @1990"],
    ["pt", "A Lumarte foi formada por Marta Reis, Ana Lima e Rui Lopes.", "Ana Lima | formar | Lumarte"],
    ["pt", "Marta Reis caminhou ao longo do Tejo.", "Marta Reis | caminhar ao longo de | Tejo"],
    ["pt", "Marta Reis tem vivido em Faro.", "Marta Reis | viver em | Faro"],
    ["pt", "Marta Reis decidiu vender a Lumarte.", "Marta Reis | decidir vender | Lumarte"],
  ])("%s: %s", (lang, text, expected) => expect(edgesOf(text, { lang })).toContain(expected));

  test("a passive with no agent stays passive", () => {
    expect(edgesOf("A Lumarte foi fundada em Évora em 1998.")).toEqual(["Lumarte | ser fundado em | Évora | @1998"]);
  });

  test("the name that someone is known by is no agent", () => {
    expect(edgesOf("Marta Reis é conhecida por Tita Reis.").join()).not.toContain("| conhecer |");
  });

  test("what will happen is not told as done", () => {
    expect(edgesOf("Marta Reis comprará a Lumarte.")).toEqual(["Marta Reis | ir comprar | Lumarte"]);
    expect(edgesOf("Martha Reeves will buy Lumarte.", { lang: "en" })).toEqual(["Martha Reeves | will buy | Lumarte"]);
  });
});

describe("one clause is one edge", () => {
  test("with its other complements as qualifiers, and its time as a value", () => {
    const found = graphOf("Marta Reis fundou a Lumarte em Évora em 1998.");
    expect(lines(found)).toEqual(["Marta Reis | fundar | Lumarte | em Évora | @1998"]);
    expect(found.edges[0]).toMatchObject({
      status: "asserted",
      negated: false,
      claimed_by: null,
      time: { text: "em 1998", value: "1998" },
      evidence: [{ doc_id: "d1", start: 0, end: 45, sentence: "Marta Reis fundou a Lumarte em Évora em 1998." }],
    });
  });

  test("also where those have no name", () => {
    expect(edgesOf("Marta Reis doou livros à escola.")).toEqual(["Marta Reis | doar | livros | a escola"]);
  });

  test("or one for each member of a list", () => {
    expect(edgesOf("Marta Reis visitou Lisboa e Madrid.")).toEqual([
      "Marta Reis | visitar | Lisboa",
      "Marta Reis | visitar | Madrid",
    ]);
  });

  test("a verb with only a time, or only a subject, has an edge too", () => {
    expect(edgesOf("Marta Reis morreu em 2010.")).toEqual(["Marta Reis | morrer em | 2010 | @2010"]);
    expect(edgesOf("Marta Reis morreu.")).toEqual(["Marta Reis | morrer | morreu"]);
  });

  test("a name inside a node is a qualifier", () => {
    expect(edgesOf("Rui Lopes comprou a casa de Marta Reis.")).toEqual([
      "Rui Lopes | comprar | casa de Marta Reis | casa de Marta Reis",
    ]);
  });
});

test.each([
  ["pt", "Rui Lopes é o presidente da Lumarte.", "Rui Lopes | ser presidente de | Lumarte"],
  ["pt", "O presidente da Lumarte, Rui Lopes, visitou Faro.", "Rui Lopes | ser presidente de | Lumarte"],
  ["pt", "Ana Lopes, filha de Marta Reis, vive em Faro.", "Ana Lopes | ser filha de | Marta Reis"],
  ["pt", "A Norland Water, com sede em Braga, exporta soja.", "Norland Water | ter sede em | Braga"],
  ["en", "Ray Lopez is the former president of Lumarte.", "Ray Lopez | be former president of | Lumarte"],
  ["en", "Ray Lopez was born in Austin, Texas.", "Austin | be in | Texas"],
  ["en", "Cold Earth is a film directed by Ray Lopez.", "Ray Lopez | direct | Cold Earth"],
  ["en", "Ray Lopez (3 May 1921 – 9 June 1990) was a painter.", "Ray Lopez | die on | 1990-06-09 | @1990-06-09"],
])("offices, kinship, places and works are edges (%s): %s", (lang, text, expected) => {
  expect(edgesOf(text, { lang })).toContain(expected);
});

describe("truth", () => {
  const CLAIM = "Ivo Sarmelo disse que Rui Lopes comprou a Lumarte.";

  test("a claim is no edge, unless its status is asked for", () => {
    expect(edgesOf(CLAIM)).toEqual([]);
    const { nodes, edges } = graphOf(`${CLAIM} Marta Reis vive em Faro.`, { status: ["attributed"] });
    const claimants = edges.map(({ status, claimed_by }) => [status, nodes.find(({ id }) => id === claimed_by)?.name]);
    expect(claimants).toEqual([
      ["asserted", undefined],
      ["attributed", "Ivo Sarmelo"],
    ]);
  });

  test.each([
    ["pt", "Rui Lopes não vendeu a Lumarte.", "não vender"],
    ["pt", "Rui Lopes nunca visitou Faro.", "nunca visitar"],
    ["pt", "Rui Lopes não é o fundador da Lumarte.", "não ser fundador de"],
    ["en", "Ray Lopez didn't sell Lumarte.", "not sell"],
  ])("a negation is in the relation as well as in its flag (%s): %s", (lang, text, relation) => {
    expect(graphOf(text, { lang }).edges).toMatchObject([{ relation, negated: true }]);
  });

  test("nothing in a quotation of several sentences is asserted, not even of a name", () => {
    const quoted = "«A obra parou. Rui Lopes, da Unicamp, roubou o dinheiro. O banco pagou tudo», disse Ivo Sarmelo.";
    expect(edgesOf(quoted).join()).not.toContain("Rui Lopes");
    expect(edgesOf("Rui Lopes, da Unicamp, visitou Faro.")).toContain("Rui Lopes | ser de | Unicamp");
  });

  test("what is described as something is not just described", () => {
    const text =
      "Rui Lopes descreveu Faro, Beja e Braga, que recebem muitos turistas, como cidades que crescem depressa.";
    expect(edgesOf(text).filter((line) => /descrever/.test(line) && !/como/.test(line))).toEqual([]);
  });

  test("what is said of nobody is no edge", () => {
    expect(edgesOf("Nenhum ministro visitou Faro.")).toEqual([]);
  });

  test("a pronoun that is not resolved is no node", () => {
    expect(graphOf("Ele comprou a Lumarte. Eu visitei Faro.").nodes).toEqual([]);
  });

  test("an edge that needs its document is left out of a longer one, unless it is asked for", () => {
    const text = `${"Marta Reis vive em Faro. ".repeat(12)}A vítima perdeu a carteira.`;
    expect(edgesOf(text)).toEqual(["Marta Reis | viver em | Faro"]);
    expect(edgesOf(text, { unclear: true })).toContain("vítima | perder | carteira");
  });
});

describe("a name that the parser finds in pieces is one node", () => {
  test.each([
    ["en", 'Ray Lopez wrote the song "Two Roads Down".', "Ray Lopez | write | Two Roads Down"],
    ["en", "She appeared in The Queen of Rain (2008).", "The Queen of Rain | date from | 2008 | @2008"],
    ["pt", "A Microrregião de Faro tem dez municípios.", "Microrregião de Faro | ter | dez municípios"],
    ["pt", "Descarga é uma banda brasileira.", "Descarga | ser | banda brasileira"],
  ])("%s: %s", (lang, text, expected) => expect(edgesOf(text, { lang })).toContain(expected));
});

test("a sentence past the limit is skipped with a message, and the rest is read", () => {
  const list = Array.from({ length: 1000 }, () => "Faro/=/PROPN/3/conj").join(" ");
  const short = "Rui/=/PROPN/2/nsubj visitou/visitar/VERB/0/root/fin Braga/=/PROPN/2/obj";
  const codes = [];
  const found = graph(parsed(`${short.replace("Braga", "Beja")} ${list}`) + parsed(short), {
    lang: "pt",
    onProblem: ({ code }) => codes.push(code),
  });
  expect(codes).toContain("long-sentence");
  expect(lines(found)).toEqual(["Rui | visitar | Braga"]);
});
