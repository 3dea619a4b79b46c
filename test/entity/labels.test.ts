import { describe, expect, test } from "vitest";
import { byRules } from "./support.js";

const classes = (text, options = {}) =>
  byRules(text, { labels: true, ...options }).map(({ text, category }) => `${text}=${category}`);

describe("the five classes follow the common conventions", () => {
  test.each([
    ["a time has no preposition", "Chegou em Maio de 1990.", ["Maio de 1990=TME"]],
    ["a date has no word for day", "Abre no dia 12 de Maio, às 17h30.", ["12 de Maio=TME", "17h30=TME"]],
    ["a range is its two ends", "Lutou entre 1914 e 1918.", ["1914=TME", "1918=TME"]],
    ["a time names a date or an hour", "Ontem falou durante três horas, como faz todos os dias.", []],
    [
      "a person has no title",
      "Falou com o padre Amaro e com a Dra. Teresa Quintela.",
      ["Amaro=PER", "Teresa Quintela=PER"],
    ],
    ["an office is no person", "Falou com o Presidente da República.", []],
    ["an office leaves its organisation", "Falou a directora do Instituto Zurba.", ["Instituto Zurba=ORG"]],
    ["a band is an organisation", "Ouviu a Orquestra Zurba.", ["Orquestra Zurba=ORG"]],
    ["other categories are left out", "Assinou o Tratado de Zurbalém em Angola.", ["Angola=PLC"]],
    ["a value has a unit", "Pagou 20 euros por 300 laranjas e 5 kg de figos.", ["20 euros=VAL", "5 kg=VAL"]],
  ])("%s", (_, text, expected) => expect(classes(text)).toEqual(expected));

  test("each end of a range has its own value", () => {
    expect(byRules("Abre de 12 a 16 de Maio de 2019.", { labels: true }).map(({ value }) => value)).toEqual([
      "2019-05-12",
      "2019-05-16",
    ]);
  });

  test("the organisation of an office is not its holder", () => {
    const found = byRules("Falou a directora do Instituto Zurba, Teresa Quintela.", { labels: true, relations: true });
    expect(found.flatMap(({ relations }) => relations).filter(({ type }) => type === "ident")).toEqual([]);
  });
});
