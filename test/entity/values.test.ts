import { describe, expect, test } from "vitest";
import { entities } from "../../src/node/library.js";
import { tripla } from "../support/command.js";
import { byRules, conllu } from "./support.js";

describe.each(["rules", "neural"])("a value keeps its sign and point, by the %s engine", (engine) => {
  const values = (text) =>
    entities(text, { engine, lang: "pt" })
      .filter(({ category }) => category === "VALOR")
      .map(({ text }) => text);

  test.each([
    ["O saldo é -250 euros.", "-250 euros"],
    ["O saldo é −250 euros.", "−250 euros"],
    ["A peça mede .5 mm de largura.", ".5 mm"],
    ["A bolsa fechou com -3,5% nesse dia.", "-3,5%"],
    ["O saldo é -R$ 250 desde então.", "-R$ 250"],
  ])("%s", (text, value) => expect(values(text)).toEqual([value]));

  test("in a parse that sets the sign apart", () => {
    const words = ["Perdeu VERB 0 root", "- PUNCT 3 punct", "250 NUM 4 nummod", "euros NOUN 1 obj"];
    expect(values(`# text = Perdeu -250 euros\n${conllu(...words)}`)).toEqual(["-250 euros"]);
  });

  test("a dash is no sign", () => expect(values("Pagou tudo - 250 euros.")).toEqual(["250 euros"]));
});

describe("a time has a value", () => {
  const values = (text, options = {}) =>
    byRules(text, options)
      .filter(({ category }) => category === "TEMPO")
      .map(({ text, value }) => [text, value]);

  test("from its own words, an earlier date or the document's", () => {
    expect(values("Casou em 1990. Três anos depois, partiu. Voltou ontem.", { date: "2020-03-01" })).toEqual([
      ["em 1990", "1990"],
      ["Três anos depois", "1993"],
      ["ontem", "2020-02-29"],
    ]);
  });

  test("that is null if it needs a date that the document lacks", () => {
    expect(values("Voltou ontem.")).toEqual([["ontem", null]]);
  });

  test("that is a range where the engine found one interval", () => {
    expect(values("Ensinou entre 1887 a 1930.")).toEqual([["entre 1887 a 1930", "1887/1930"]]);
  });

  test("that follows the tense of its verb", () => {
    const date = "2024-05-15";
    expect(values("O ministro chegou na sexta-feira.", { date })[0][1]).toBe("2024-05-10");
    expect(values("O ministro chegará na sexta-feira.", { date })[0][1]).toBe("2024-05-17");
  });

  test("and HAREM's attributes in XML", () => {
    const { stdout } = tripla(["entities", "--engine", "rules", "--format", "harem"], {
      input: "Casou em 1996. Voltou ontem.",
    });
    expect(stdout).toContain('TEMPO_REF="ABSOLUTO" VAL_NORM="+1996----T----E--LM-">em 1996<');
    expect(stdout).toContain('TEMPO_REF="ENUNCIACAO" SENTIDO="ANTERIOR" VAL_DELTA="A0M0S0D1H0M0S0">ontem<');
  });
});
