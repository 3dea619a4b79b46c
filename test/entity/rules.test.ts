import { describe, expect, test } from "vitest";
import { byRules, labelled, texts } from "./support.js";

describe("identification", () => {
  test.each([
    ["an ordinary word that opens a sentence is no name", "Choveu muito. Trata-se de um recorde.", []],
    ["a name that opens a sentence is one", "Moçambique exporta carvão.", ["Moçambique"]],
    ["a common word opens a name if it is the name's head", "Banco de Moçambique sobe juros.", ["Banco de Moçambique"]],
    ["de joins the parts of a name", "Falei com Teresa de Almeida ontem.", ["Teresa de Almeida", "ontem"]],
    ["e parts two people", "Viu Teresa Almeida e Rui Nunes.", ["Teresa Almeida", "Rui Nunes"]],
    [
      "e and commas join the fields of a ministry",
      "Veio do Ministério da Ciência, da Tecnologia e do Ensino para cá.",
      ["Ministério da Ciência, da Tecnologia e do Ensino"],
    ],
    ["a title is part of the name", "Chegou o padre Anselmo Borges.", ["padre Anselmo Borges"]],
    ["a headline in capitals has only its real names", "CHUVA FORTE INUNDA ANGOLA", ["ANGOLA"]],
    [
      "a heading does not join the next line",
      "Notícias de Angola\nTeresa Almeida chegou.",
      ["Angola", "Teresa Almeida"],
    ],
    ["a title in quotes is whole", "Leu o romance «Vidas secas» na escola.", ["Vidas secas"]],
    ["a law takes in its number", "Cumpre a Lei n.º 12/2009 desde então.", ["Lei n.º 12/2009"]],
    ["a street may be named after a date", "Mora na Rua 5 de Outubro com a mãe.", ["Rua 5 de Outubro"]],
    [
      "a month in a place's name is no date",
      "Casou no Rio de Janeiro a 4 de Maio de 1950.",
      ["Rio de Janeiro", "a 4 de Maio de 1950"],
    ],
  ])("%s", (_, text, expected) => expect(texts(text)).toEqual(expected));
});

describe("classification", () => {
  test.each([
    ["a name in one gazetteer takes its class", "Gosto de Moçambique.", "Moçambique=LOCAL/HUMANO/PAIS"],
    ["a trigger word decides for an unknown name", "Visitou a aldeia de Zurbalém.", "Zurbalém=LOCAL/HUMANO/DIVISAO"],
    ["the same name is a person after another trigger", "Ouviu a cantora Zurbalém.", "Zurbalém=PESSOA/INDIVIDUAL"],
    ["a name's own head decides", "Estuda no Instituto Zurbalém.", "Instituto Zurbalém=ORGANIZACAO/INSTITUICAO"],
    ["a company form decides", "Pagou à Zurbalém, Lda. a dívida.", "Zurbalém, Lda.=ORGANIZACAO/EMPRESA"],
    ["an office is not its holder", "Falou a ministra da Cultura.", "ministra da Cultura=PESSOA/CARGO"],
    ["with no evidence a name is miscellaneous", "Falaram da Quietude.", "Quietude=OUTRO"],
  ])("%s", (_, text, expected) => expect(labelled(text)).toEqual([expected]));

  test("a class found in a clear context is carried across the document, and no further", () => {
    const text = "Todos falam de Zurbalém.\nA banda Zurbalém toca bem.\n";
    expect(byRules(text).map(({ type }) => type)).toEqual(["GRUPOMEMBRO", "GRUPOMEMBRO"]);
    expect(byRules(text.split("\n"))[0].type).not.toBe("GRUPOMEMBRO");
  });

  test("a surname that is also a town is a person where the document names one", () => {
    expect(labelled("Gosto de Tomar.")[0]).not.toContain("PESSOA");
    expect(labelled("Chegou Henrique Barcelos. Todos ouviram Barcelos.")[1]).toBe("Barcelos=PESSOA/INDIVIDUAL");
    expect(labelled("Todos visitam Barcelos.")).toEqual(["Barcelos=LOCAL/HUMANO/DIVISAO"]);
  });
});

describe("times and values", () => {
  test.each([
    ["no dia 3 de Maio de 1990", "TEMPO/TEMPO_CALEND/DATA"],
    ["no fim do ano passado", "TEMPO/TEMPO_CALEND/DATA"],
    ["há dois anos", "TEMPO/TEMPO_CALEND/DATA"],
    ["no século XV", "TEMPO/TEMPO_CALEND/DATA"],
    ["em 12/03/2019", "TEMPO/TEMPO_CALEND/DATA"],
    ["às 17h45", "TEMPO/TEMPO_CALEND/HORA"],
    ["entre 1914 e 1918", "TEMPO/TEMPO_CALEND/INTERVALO"],
    ["durante três semanas", "TEMPO/DURACAO"],
    ["duas vezes por mês", "TEMPO/FREQUENCIA"],
    ["R$ 3,5 milhões", "VALOR/MOEDA"],
    ["cerca de 20 mil euros", "VALOR/MOEDA"],
    ["1500 euros", "VALOR/MOEDA"],
    ["12,5%", "VALOR/QUANTIDADE"],
    ["mais de 300 km", "VALOR/QUANTIDADE"],
    ["3-1", "VALOR/CLASSIFICACAO"],
  ])("%s", (phrase, label) => expect(labelled(`Foi isso ${phrase}, disseram.`)).toEqual([`${phrase}=${label}`]));

  test("a number that names something, and a set phrase, are neither", () => {
    expect(texts("Veja a página 12 e pense ao mesmo tempo.")).toEqual([]);
  });
});

describe("alternatives", () => {
  const readings = (text) => byRules(text)[0].alternatives?.map((reading) => reading.map((part) => part.text));

  test("a name that ends in a place has a second reading", () => {
    expect(readings("Estuda na Universidade de Évora.")).toEqual([["Universidade", "Évora"]]);
  });
  test("a field of study and a surname are no places", () => {
    expect(readings("Estuda na Faculdade de Letras.")).toBeUndefined();
    expect(readings("Chegou Teresa de Barcelos.")).toBeUndefined();
  });
});
