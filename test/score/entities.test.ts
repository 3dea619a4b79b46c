import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBio, spansOf } from "../../src/input/harem/bio.js";
import { allEntities } from "../../src/input/harem/document.js";
import { readHarem } from "../../src/input/harem/reader.js";
import { relationScorer } from "../../src/score/entities/relation-scorer.js";
import { entityScorer } from "../../src/score/entities/scorer.js";
import { textSource } from "../../src/score/source.js";
import { summarise } from "../../src/score/summary.js";
import { describeWithData, sharedData } from "../support/shared.js";

function scored(makeScorer, run, gold, options = {}) {
  const problems = [];
  const scorer = makeScorer(textSource("gold", gold), { ...options, onProblem: (problem) => problems.push(problem) });
  const evaluation = scorer.evaluate(textSource("run", run));
  const { measures } = summarise(scorer, [{ name: "run", ...evaluation }], { resamples: 0 }).runs[0];
  return { ...evaluation, measures, problems };
}

const collection = (...bodies) =>
  `<colHAREM>\n${bodies.map((body, i) => `<DOC DOCID="d${i}">${body}</DOC>\n`).join("")}</colHAREM>`;
const em = (id, label, text, more = "") => {
  const attributes = label.split("/").map((value, i) => `${["CATEG", "TIPO", "SUBTIPO"][i]}="${value}"`);
  return `<EM ID="${id}" ${attributes.join(" ")} ${more}>${text}</EM>`;
};
const CITY = "LOCAL/HUMANO/DIVISAO";

describe("the HAREM reader", () => {
  test("keeps the text of an ALT once, and places every reading's entities in it", () => {
    const alt = `<ALT>${em(1, "ORGANIZACAO", "Museu de Faro")} | Museu  de\n${em(2, CITY, " Faro")}</ALT>`;
    const [document] = readHarem(collection(`<P>No ${alt}, a|b &amp; c.</P>`));
    expect(document.text.replace(/\s+/g, " ")).toBe("No Museu de Faro, a|b & c.");
    expect(allEntities(document).map(({ start, end }) => document.text.slice(start, end))).toEqual([
      "Museu de Faro",
      "Faro",
    ]);
  });

  test("reads the labels of a vague entity, and relations in both notations", () => {
    const relations = 'COREL="2 3" TIPOREL="ident LOCAL**inclui**3**LOCAL"';
    const [{ entities }] = readHarem(collection(em(1, "PESSOA|LOCAL/POVO|HUMANO/|PAIS", "Angola", relations)));
    expect(entities[0].labels).toEqual([
      { category: "PESSOA", type: "POVO" },
      { category: "LOCAL", type: "HUMANO", subtype: "PAIS" },
    ]);
    expect(entities[0].relations).toEqual([
      { type: "ident", target: "2" },
      { type: "inclui", target: "3", sourceCategory: "LOCAL", targetCategory: "LOCAL" },
    ]);
  });

  test.each([
    [`<!DOCTYPE colHAREM [<!ENTITY e SYSTEM "other.txt">]>${collection("&e;")}`, /^f:2: .*undefined entity/],
    [collection("\n<EM ID='1'>a\n"), /^f:4: .*opens on line 3/],
    [collection(em(1, CITY, em(2, CITY, "Faro"))), /^f:2: <EM> cannot be inside <EM>/],
    [collection("<b>Faro</b>"), /^f:2: <b> is not one of/],
    ["<colHAREM><DOC>Faro</DOC></colHAREM>", /^f:1: The <DOC> has no DOCID/],
    [collection(em(1, CITY, "Faro", 'TIPOREL="ident"')), /^f:2: The relation "ident" has no target/],
  ])("names the line of a fault (%#)", (xml, message) => {
    expect(() => readHarem(xml, { file: "f" })).toThrow(message);
  });
});

describe("harem", () => {
  const gold = collection(`Em ${em(1, CITY, "Faro")}.`);

  test.each([
    [CITY, 2.4833],
    ["LOCAL/HUMANO/PAIS", 2.2333],
    ["LOCAL", 1.9],
    ["PESSOA/INDIVIDUAL", 0.9],
    ["LOCAL|PESSOA/HUMANO|POVO/DIVISAO|", 2.3833],
  ])("%s earns %f on a city", (label, value) => {
    const { harem } = scored(entityScorer, collection(`EM${em(1, label, " Faro.")}`), gold).measures;
    expect(harem.recall * harem.gold).toBeCloseTo(value, 4);
  });

  test("a reading of an ALT is half the gold when strict, and all of it when relaxed", () => {
    const alt = collection(`<ALT>${em(1, CITY, "Vila de Mira")} | Vila de ${em(2, CITY, "Mira")}</ALT>`);
    const run = collection(`Vila de ${em(2, CITY, "Mira")}`);
    expect(
      ["strict", "relaxed"].map((mode) => scored(entityScorer, run, alt, { alt: mode }).measures.harem.recall),
    ).toEqual([0.5, 1]);
  });

  test("omitted text and categories outside the scenario are not scored", () => {
    const expected = collection(`${em(1, CITY, "Faro")} <OMITIDO>la la</OMITIDO> ${em(2, "PESSOA", "Ana")}`);
    const run = collection(`${em(1, CITY, "Faro")} ${em(2, CITY, "la")} la Ana`);
    expect(scored(entityScorer, run, expected, { scenario: "LOCAL(*)" }).measures.harem.f1).toBe(1);
    expect(() => scored(entityScorer, run, expected, { scenario: "LOCAL(RUA)" })).toThrow(
      'has "RUA" where one of HUMANO',
    );
  });

  test("a gold document that the run lacks is missed and named", () => {
    const { measures, notices } = scored(
      entityScorer,
      gold,
      collection(`Em ${em(1, CITY, "Faro")}.`, em(2, CITY, "Beja")),
    );
    expect(measures["harem-identification"]).toMatchObject({ precision: 1, recall: 0.5 });
    expect(notices).toEqual(["run: The run lacks 1 of 2 gold documents, counted as missed: d1."]);
    expect(() => scored(entityScorer, gold.replace("d0", "x"), gold)).toThrow("No document pairs");
  });

  test("an unknown category and a changed text are reported with their lines", () => {
    const run = collection(`Em\n${em(1, "LUGAR", "Faro")}.`, "Ali\nchove\nmuito");
    expect(scored(entityScorer, run, collection("Em Faro.", "Ali chove pouco")).problems).toMatchObject([
      { code: "unknown-category", line: 3, skipped: true },
      { code: "text-differs", line: 6, skipped: true },
    ]);
  });

  test("errors are named by the level at fault", () => {
    const kinds = (body) => [...scored(entityScorer, collection(body), gold).mistakes()].map(({ kind }) => kind);
    expect(kinds(`Em ${em(1, "LOCAL/FISICO", "Faro")}`)).toEqual(["type"]);
    expect(kinds(em(1, CITY, "Em Faro"))).toEqual(["boundary", "boundary"]);
    expect(kinds("Em Faro")).toEqual(["no overlap"]);
  });
});

describe("rerelem", () => {
  const link = (type, id) => `COREL="${id}" TIPOREL="${type}"`;
  const text = (inclusion) =>
    collection(
      [
        em(1, "ORGANIZACAO", "Teatro Lethes", link("ocorre_em", 3)),
        em(2, "ORGANIZACAO", "Lethes", link("ident", 1)),
        em(3, CITY, "Faro", inclusion),
        em(4, "LOCAL", "Algarve"),
      ].join(" "),
    );

  test("relations are expanded by inverse, identity and inclusion", () => {
    const { rerelem } = scored(relationScorer, text(""), text(link("incluido", 4))).measures;
    expect(rerelem).toMatchObject({ precision: 1, gold: 12, predicted: 6, classes: { location: { gold: 8 } } });
  });

  test("a relation to no entity is reported", () => {
    expect(scored(relationScorer, text(link("incluido", 9)), text("")).problems).toMatchObject([
      { code: "unknown-target", line: 2 },
    ]);
  });

  test("an expansion of millions is refused", () => {
    const many = collection(Array.from({ length: 1500 }, (_, i) => em(i, CITY, "Faro", link("ident", 0))).join(" "));
    expect(() => scored(relationScorer, many, many)).toThrow("the limit is");
  });
});

describe("span", () => {
  const gold = "Ana B-PER\nReis I-PER\nem O\nFaro B-LOC\n\nRui B-PER\n";

  test("is given by class, with micro and macro averages", () => {
    const { span } = scored(entityScorer, gold.replace("I-PER", "O"), gold).measures;
    expect(span).toMatchObject({
      f1: expect.closeTo(2 / 3),
      macro: { f1: 0.75 },
      classes: { PER: { f1: 0.5 }, LOC: { f1: 1 } },
    });
  });

  test("a run with other words is refused at its line", () => {
    expect(() => scored(entityScorer, gold.replace("em O\n", ""), gold)).toThrow(
      'run:3: The word is "Faro", but gold:3 has "em"',
    );
  });

  test("an I that continues nothing starts a span, and IOBES is read", () => {
    const spans = spansOf(["I-A", "I-A", "I-B", "S-B", "B-B", "E-B", "I-B"]);
    expect(spans.map(({ start, end }) => `${start}-${end}`)).toEqual(["0-2", "2-3", "3-4", "4-6", "6-7"]);
  });

  test("comments, document marks and token numbers are not words, but # can be", () => {
    const numbered = "\uFEFF# newdoc id = a\r\n# text = Faro O\r\n1\tFaro\tB-LOC\t-\t-\r\n";
    expect(readBio(numbered)).toEqual([{ words: ["Faro"], tags: ["B-LOC"], lines: [3], startsDocument: true }]);
    expect(readBio("-DOCSTART- -X- O O\n\n# SYM B-NP O\n1 CD I-NP B-NUM\n")[0]).toMatchObject({
      words: ["#", "1"],
      tags: ["O", "B-NUM"],
    });
    expect(() => readBio(`${gold}Beja LOC\n`, "f")).toThrow('f:7: Column 2 holds "LOC"');
  });
});

describeWithData("the results of Linguateca's programs", () => {
  const read = (name) => readFileSync(sharedData(`entities/harem-scorer/${name}`), "latin1");
  const tolerances = { "noisy-dev": 0.0005, "linguateca-example": 0.002 };
  const kinds = { noOutra: "basic", ident: "identity" };

  test.each(JSON.parse(read("expected.json")))(
    "are reproduced on $name",
    ({ name, gold, run, classic, rerelem }) => {
      expect.hasAssertions();
      const files = [read(run), read(gold)];
      const tolerance = tolerances[name] ?? 1e-4;
      const isSmall = !(name in tolerances);
      for (const { scenario, variant, alt, ...expected } of classic.filter(
        (row) => isSmall || row.variant === "documented",
      )) {
        const { measures } = scored(entityScorer, ...files, { scenario, variant, alt });
        expect(Math.abs(measures.harem.f1 - expected.classification.f)).toBeLessThan(tolerance);
        expect(Math.abs(measures["harem-identification"].f1 - expected.identification.f)).toBeLessThan(tolerance);
      }
      for (const { relations, gold, system, f } of rerelem.filter((row) => row.variant === "documented")) {
        const { measures } = scored(relationScorer, ...files, { relations: kinds[relations] ?? relations });
        expect(measures.rerelem).toMatchObject({ gold, predicted: system, f1: expect.closeTo(f, 5) });
      }
    },
    60_000,
  );
});
