import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tempoAttributes } from "../../src/entities/times/harem.js";
import { Timeline } from "../../src/entities/times/timeline.js";

const THURSDAY = "2025-11-06";

/** The times of some sentences, which `|` divides. */
function times(text, language, { date = THURSDAY, tense = null } = {}) {
  const timeline = new Timeline(date);
  return text
    .split("|")
    .flatMap((sentence) =>
      timeline
        .read(sentence, language, () => tense)
        .map((time) => ({ ...time, text: sentence.slice(time.start, time.end) })),
    );
}
const values = (text, language, options?) => times(text, language, options).map(({ value }) => value);

describe("a time that needs no other date", () => {
  it.each([
    ["pt", "em 24 de abril de 1930", "1930-04-24"],
    ["pt", "a 1.º de Maio de 1974", "1974-05-01"],
    ["pt", "em 24/04/1990 às 15h30", "1990-04-24T15:30"],
    ["pt", "em março de 1994".normalize("NFD"), "1994-03"],
    ["pt", "de 12 a 16 de maio de 1940", "1940-05-12/1940-05-16"],
    ["pt", "entre 1939 e 1945", "1939/1945"],
    ["pt", "na década de 1930", "1930/1939"],
    ["pt", "no século XV", "1401/1500"],
    ["pt", "em 44 a.C.", "-0043"],
    ["pt", "durante três anos", "P3Y"],
    ["pt", "durante um ano e meio", "P18M"],
    ["pt", "nos dois últimos anos", "P2Y"],
    ["en", "on Feb. 28, 2013", "2013-02-28"],
    ["en", "on 5–6 June 1944", "1944-06-05/1944-06-06"],
    ["en", "between November and February 1945", "1944-11/1945-02"],
    ["en", "in 1914–18", "1914/1918"],
    ["en", "from 264 to 241 BC", "-0263/-0240"],
    ["en", "in the second quarter of 2018", "2018-04/2018-06"],
    ["en", "at 3:30 p.m. on 4 May 2001", "2001-05-04T15:30"],
    ["en", "for twenty-four hours", "PT24H"],
    ["es", "el primero de mayo de 1.999", "1999-05-01"],
    ["es", "a finales del 2006", "2006"],
    ["gl", "o 3 de xuño de 1950", "1950-06-03"],
    ["gl", "durante dúas semanas", "P2W"],
  ])("%s: %s", (language, text, value) => {
    expect(times(text, language, { date: null })).toMatchObject([{ text, value }]);
  });
});

describe("a time that counts from the date of the document", () => {
  const CASES = [
    ["pt", "ontem", null, "2025-11-05"],
    ["pt", "na segunda-feira", "past", "2025-11-03"],
    ["pt", "na segunda-feira", "future", "2025-11-10"],
    ["pt", "nesta terça (4)", "future", "2025-11-04"],
    ["pt", "em fevereiro", "future", "2026-02"],
    ["pt", "em fevereiro", "past", "2025-02"],
    ["pt", "desde dezembro", "present", "2024-12"],
    ["pt", "no dia 5 do mês passado", null, "2025-10-05"],
    ["pt", "há dois anos", "past", "2023"],
    ["pt", "na semana passada", null, "2025-10-27/2025-11-02"],
    ["pt", "em maio de 68", null, "1968-05"],
    ["en", "late last year", null, "2024"],
    ["en", "last Thursday", null, "2025-10-30"],
    ["en", "on Thursday", "past", "2025-11-06"],
    ["en", "on Friday, 13 December", "future", "2024-12-13"],
    ["es", "mañana por la mañana", null, "2025-11-07"],
    ["es", "esta mañana", null, "2025-11-06"],
    ["es", "el próximo mes de enero", null, "2026-01"],
    ["gl", "hai tres meses", "past", "2025-08"],
  ];
  it.each(CASES)("%s: %s, with a verb in the %s", (language, text, tense, value) => {
    expect(values(text, language, { tense })).toEqual([value]);
  });

  it.each(CASES)("is null with no date: %s, %s", (language, text, tense) => {
    expect(values(text, language, { tense, date: null })).toEqual([null]);
  });

  it("tells how long when the verb is in the present", () => {
    expect(values("Vive em Faro há dois anos.", "pt", { tense: "present" })).toEqual(["P2Y"]);
  });

  it("asks for the tense only where the value depends on it", () => {
    const asked = [];
    const text = "Ontem, em 1990, no ano passado e na sexta-feira.";
    new Timeline(THURSDAY).read(text, "pt", ({ start, end }) => {
      asked.push(text.slice(start, end));
      return null;
    });
    expect(asked).toEqual(["sexta-feira"]);
  });
});

describe("a time that counts from a date named before", () => {
  it("is as exact as its unit", () => {
    expect(values("Casou em 3 de maio de 1990.|Dois dias depois partiu.|Voltou três anos depois.", "pt")).toEqual([
      "1990-05-03",
      "1990-05-05",
      "1993",
    ]);
  });

  it("is null if that date is less exact", () => {
    expect(values("She left in 1990.|Two days later he wrote.", "en")).toEqual(["1990", null]);
  });

  it("moves a story on into the next year", () => {
    expect(values("The siege began in November 1941.|In January the city fell.", "en")).toEqual(["1941-11", "1942-01"]);
  });

  it("does not count from a year beside a noun or in brackets", () => {
    const text = "In 1950 he left.|He cited the 1928 treaty and Reis (1870).|Two years later he came back.";
    expect(values(text, "en").at(-1)).toBe("1952");
  });

  it("moves on to a later year beside a noun", () => {
    const text = "He retired in May 2006.|He coached at the 2008 games.|The final was on 9 August.";
    expect(values(text, "en").at(-1)).toBe("2008-08-09");
  });

  it("gives no date to the quarter of a match", () => {
    expect(values("He played in May 2006.|He scored in the fourth quarter.", "en")).toEqual(["2006-05", null]);
  });

  it("keeps news on its own date after a date of the past", () => {
    expect(
      values("Reis said on Monday that he joined in May 1990.|He resigned in March.", "en", { tense: "past" }).at(-1),
    ).toBe("2025-03");
  });

  it("is null after an event with no date", () => {
    expect(values("Casou em 1990.|Partiu dois anos após a guerra.", "pt")).toEqual(["1990", null]);
  });

  it("is null if it would put a past event ahead", () => {
    expect(values("It opened in 2020.|Sixty years later it closed.", "en", { tense: "past" })).toEqual(["2020", null]);
  });
});

describe("words that fix no time", () => {
  it.each([
    ["pt", "Cerca de 2000 pessoas pagaram R$ 1990."],
    ["pt", "Mora na Rua 5 de Outubro, no Rio de Janeiro."],
    ["pt", "Venceu na segunda volta."],
    ["pt", "Um homem de 32 anos casou aos 20 anos."],
    ["es", "Domingo Pérez pensó en Julio Iglesias."],
    ["en", "Theresa May may march with 1500 soldiers."],
    ["en", "She told 60 Minutes and the Sunday Times about the B1900."],
    ["en", "He is 45 years old."],
  ])("%s: %s", (language, text) => {
    expect(times(text, language)).toEqual([]);
  });

  it.each([
    ["en", "on 31 February 1990"],
    ["en", "on 3/4/2013"],
    ["en", "at 10:15 a.m."],
    ["pt", "há alguns anos"],
    ["pt", "todos os dias"],
  ])("%s: %s has no value", (language, text) => {
    expect(values(text, language)).toEqual([null]);
  });
});

describe("the attributes of HAREM's TEMPO", () => {
  it.each([
    ["em 7 de junho de 1961", { TEMPO_REF: "ABSOLUTO", VAL_NORM: "+19610607T----E--LM-" }],
    ["desde março", { TEMPO_REF: "ABSOLUTO", VAL_NORM: "+----03--T----E--LMP" }],
    ["às 9h05", { VAL_NORM: "+--------T0905E--LM-" }],
    ["anteontem", { TEMPO_REF: "ENUNCIACAO", SENTIDO: "ANTERIOR", VAL_DELTA: "A0M0S0D2H0M0S0" }],
    ["três semanas depois", { TEMPO_REF: "TEXTUAL", SENTIDO: "POSTERIOR", VAL_DELTA: "A0M0S3D0H0M0S0" }],
    ["no sábado", { TEMPO_REF: "ENUNCIACAO", SENTIDO: "ANTERIOR", VAL_DELTA: "" }],
    ["durante duas décadas", { VAL_NORM: "A20M0S0D0H0M0S0" }],
    ["entre 1914 e 1918", {}],
  ])("%s", (text, attributes) => {
    expect(tempoAttributes(times(text, "pt", { date: null, tense: "past" })[0])).toEqual(attributes);
  });
});

describe("any words", () => {
  const WORDS =
    "em de a e há às fim dia ano anos depois passado maio sexta-feira ontem século XX 1 12 31 1990 99999999 15h 24/04 - ( ) , in the last May ago BC later of".split(
      " ",
    );
  const DATE = String.raw`-?\d{4}(-\d\d(-\d\d(T\d\d:\d\d)?)?)?`;
  const ISO = new RegExp(`^(${DATE}(/${DATE})?|PT?[\\d.]+[YMWDHS])$`);

  it("give times in order, apart, and with values in ISO 8601", () => {
    const sentence = fc.array(fc.constantFrom(...WORDS), { maxLength: 14, size: "max" });
    const property = fc.property(sentence, fc.constantFrom("pt", "en"), (words, language) => {
      let end = 0;
      for (const time of times(words.join(" "), language)) {
        expect(time.start).toBeGreaterThanOrEqual(end);
        expect(time.end).toBeGreaterThan(time.start);
        if (time.value !== null) expect(time.value).toMatch(ISO);
        end = time.end;
      }
    });
    fc.assert(property, { numRuns: 3000 });
  });
});
