import { describe, expect, test } from "vitest";
import { createEntityFinder } from "../../src/index.js";
import { conllu, GAZETTEER } from "./support.js";

const find = createEntityFinder({ gazetteer: GAZETTEER });

function relations(text, options = {}) {
  return find(text, { relations: true, ...options })
    .flatMap((entity) => [entity, ...(entity.alternatives?.flat() ?? [])])
    .flatMap(({ text, relations }) =>
      relations.map(({ type, target_text, evidence }) => `${text} ${type} ${target_text} (${evidence})`),
    );
}

describe("identity", () => {
  test.each([
    ["a surname", "Chegou Teresa Quintela. Todos ouviram Quintela.", "Quintela ident Teresa Quintela"],
    ["an acronym", "Fala a Associação Nacional de Zurbas. Ouvimos a ANZ.", "ANZ ident Associação Nacional de Zurbas"],
    [
      "an office and its holder",
      "Falou a ministra da Cultura, Teresa Quintela.",
      "ministra da Cultura ident Teresa Quintela",
    ],
    ["two names of a country", "Vive nos Estados Unidos e gosta dos EUA.", "EUA ident Estados Unidos"],
  ])("%s", (_, text, expected) => expect(relations(text)).toEqual([`${expected} (name)`]));

  test("a surname that two people share is left alone", () => {
    expect(relations("Veio Teresa Quintela. Veio Rui Quintela. Ouvimos Quintela.")).toEqual([]);
  });
  test.each([
    "Depois da reunião com Ana Lima, o Presidente vetou a lei.",
    "Depois da reunião com o Presidente, Ana Lima saiu.",
    "Comprou a China Telecom e saiu da China.",
  ])("there is none in: %s", (text) => expect(relations(text).join()).not.toContain(" ident "));
  test("equal values are not one thing", () => expect(relations("Pagou 20 euros e depois 20 euros.")).toEqual([]));
  test("documents are not linked", () => {
    expect(relations([{ text: "Chegou Teresa Quintela." }, { text: "Ouvimos Teresa Quintela." }])).toEqual([]);
  });
});

describe("other relations", () => {
  test.each([
    ["Teresa Quintela nasceu em Faro.", "Teresa Quintela natural_de Faro (cue)"],
    [
      "Falou Teresa Quintela, directora do Instituto Zurba.",
      "directora do Instituto Zurba vinculo_inst Instituto Zurba (name)",
    ],
    ["Visitou o Instituto Zurba, em Faro.", "Instituto Zurba ocorre_em Faro (joint)"],
    ["Gosta de Faro. Conhece bem Portugal.", "Faro incluido Portugal (geography)"],
    ["Teresa Quintela (38), natural de Faro, falou.", "Teresa Quintela natural_de Faro (cue)"],
    ["Teresa Quintela viveu em Faro, em Beja e em Braga.", "Teresa Quintela residente_de Braga (cue)"],
    ["Teresa Quintela pinta muito. Nasceu em Faro.", "Teresa Quintela natural_de Faro (context)"],
    ["O Governo espanhol reuniu-se. Chove em Espanha.", "Governo ocorre_em Espanha (cue)"],
  ])("%s", (text, expected) => expect(relations(text)).toContain(expected));

  test.each([
    "Ana vive em Lagos, na Nigéria.",
    "Ana vive em Lagos, Nigéria.",
    "Lagos é a maior cidade da Nigéria.",
    "Na Nigéria, Ana vive em Lagos.",
    "Ana vive na cidade nigeriana de Lagos.",
  ])("the gazetteer yields to: %s", (text) => {
    expect(relations(`${text} Rui vive em Portugal.`)).not.toContain("Lagos incluido Portugal (geography)");
    expect(relations("Ana vive em Lagos. Rui vive em Portugal.")).toContain("Lagos incluido Portugal (geography)");
  });

  test("only a date of its own dates a death", () => {
    expect(relations("Teresa Quintela morreu em 1990.")).toEqual(["Teresa Quintela data_morte em 1990 (cue)"]);
    expect(relations("Teresa Quintela morreu poucos dias antes.")).toEqual([]);
  });

  test("a list of countries is no inclusion", () => expect(relations("Viveu em Angola, no Peru.")).toEqual([]));

  test("a negation states no relation", () => expect(relations("Teresa Quintela não nasceu em Faro.")).toEqual([]));

  test("a clause links arguments that stand far apart, unless it is a question", () => {
    const words = (root) => [
      "Teresa PROPN 11 nsubj",
      "Quintela PROPN 1 flat:name",
      ", PUNCT 5 punct",
      "uma DET 5 det",
      "pintora NOUN 1 appos",
      "muito ADV 7 advmod",
      "calma ADJ 5 amod",
      "e CCONJ 9 cc",
      "discreta ADJ 7 conj",
      ", PUNCT 5 punct",
      `nasceu VERB ${root}`,
      "em ADP 13 case",
      "Faro PROPN 11 obl",
    ];
    expect(relations(conllu(...words("0 root")))).toEqual(["Teresa Quintela natural_de Faro (clause)"]);
    expect(relations(conllu(...words("0 root"), "? PUNCT 11 punct"))).toEqual([]);
  });
});
