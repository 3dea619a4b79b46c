import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extract, graph, loadRules } from "../../src/node/library.js";
import { RULES } from "../../src/openie/clause/rule.js";
import textWeights from "../../src/openie/confidence/text-weights.json" with { type: "json" };
import { LEAST_CONFIDENCE, leastConfidence } from "../../src/openie/confidence/withholding.js";
import { chanceAgainst, chancesOf } from "../../src/syntax/parser/doubt.js";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { written } from "../support/tasks.js";

const SOUND = "A câmara de Faro comprou vinte computadores em março.";
const JUMBLED =
  "Tabela 3 valores, obtidos amostra dos poço 12 - mostra fase, causa efeitos devidos os seus, componentes indica, SAO segundo análise apresenta teor, dados aponta rocha.";
const TEXT = `${SOUND}\n\n${JUMBLED}\n`;
const fromText = (text, options = {}) => extract(text, { text: true, lang: "pt", ...options });
const everything = fromText(TEXT, { minConfidence: 0 });
const doubtful = everything.filter(({ confidence }) => confidence < LEAST_CONFIDENCE);

describe("from raw text", () => {
  test("the triples of a jumbled sentence have less confidence than those of a sound one", () => {
    const of = (text) => everything.filter(({ sentence }) => sentence === text).map(({ confidence }) => confidence);
    expect(Math.min(...of(SOUND))).toBeGreaterThan(0.85);
    expect(Math.min(...of(JUMBLED))).toBeLessThan(0.4);
  });

  test("doubtful triples are withheld, and no others", () => {
    expect(doubtful.length).toBeGreaterThan(0);
    expect(fromText(TEXT)).toEqual(everything.filter((triple) => !doubtful.includes(triple)));
  });

  test("the summary and --stats count them", () => {
    const stats = `${scratchFolder()}/stats.json`;
    const { stderr } = tripla(["extract", "--text", "--lang", "pt", "--verbose", "--stats", stats], { input: TEXT });
    expect(stderr).toContain(`${doubtful.length} withheld`);
    expect(JSON.parse(readFileSync(stats, "utf8"))).toMatchObject({
      triples: everything.length - doubtful.length,
      withheld: doubtful.length,
    });
  });

  test("--explain shows them", async () => {
    const { output } = await written("extract", TEXT, { text: true, lang: "pt", format: "text", explain: true });
    for (const { arg1, rel, arg2 } of doubtful) expect(output).toContain(`withheld: ${arg1} | ${rel} | ${arg2}`);
    expect(output).toContain("no triple, since its triples are withheld for low confidence");
  });

  test("a graph lacks them too", () => {
    const edges = (options) => graph(TEXT, { text: true, lang: "pt", ...options }).edges;
    expect(edges({}).length).toBeLessThan(edges({ minConfidence: 0 }).length);
    expect(edges({}).filter(({ confidence }) => confidence < LEAST_CONFIDENCE)).toEqual([]);
  });

  test("the chance of a referent lowers the threshold as it lowers the confidence", () => {
    const sentence = { doubts: [], tree: { size: 20 } };
    const clause = { rules: [] };
    expect(leastConfidence(sentence, { clause })).toBe(LEAST_CONFIDENCE);
    expect(leastConfidence(sentence, { clause, certainty: 0.5 })).toBe(LEAST_CONFIDENCE / 2);
  });

  test("a short plain sentence loses nothing, however strange its words", () => {
    const word = fc.stringMatching(/^([bdflmprtz][aeiou]){2,3}$/);
    fc.assert(
      fc.property(word, word, word, (subject, verb, object) => {
        const text = `O ${subject} ${verb}tou um ${object}.`;
        expect(fromText(text)).toEqual(fromText(text, { minConfidence: 0 }));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("the triples of a user's pattern are not withheld", async () => {
    const file = readFileSync(inProject("test/fixtures/released-0.1.0/rules.yaml"), "utf8");
    const rules = await loadRules(file.replace("confidence: 0.9", "confidence: 0.1"));
    const triples = fromText("Vera Saldim fundou a Lumarte em Évora, no mês de março do ano passado.", { rules });
    expect(triples).toContainEqual(expect.objectContaining({ rel: "tem como fundador", confidence: 0.1 }));
  });

  test("a user's model rates as it does on the parse, and withholds nothing", async () => {
    const confidence = JSON.parse(readFileSync(inProject("test/fixtures/released-0.1.0/confidence.json"), "utf8"));
    const { output } = await written("parse", TEXT, { lang: "pt" });
    const figures = (triples) => triples.map((triple) => triple.confidence);
    expect(figures(fromText(TEXT, { confidence }))).toEqual(figures(extract(output, { confidence })));
    expect(fromText(TEXT, { confidence })).toHaveLength(everything.length);
  });

  test("a benchmark's profile withholds nothing", () => {
    expect(fromText(TEXT, { profile: "clausal" })).toEqual(fromText(TEXT, { profile: "clausal", minConfidence: 0 }));
  });
});

test("nothing is withheld from parses", async () => {
  const { output } = await written("parse", TEXT, { lang: "pt" });
  expect(extract(output)).toHaveLength(everything.length);
});

test("the parser's chances sum to 1, and are even between equal scores", () => {
  expect(chanceAgainst(Float32Array.of(99, 20, 20, 0), 1, 4, (place) => place === 0)).toBeCloseTo(0.5);
  fc.assert(
    fc.property(fc.float32Array({ min: -1e4, max: 100, noNaN: true, minLength: 1 }), (scores) => {
      expect(chancesOf(scores, 0, scores.length).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
    }),
    { seed: 1 },
  );
});

test("the weights for text are those of today's rules", () => {
  const known = new Set(RULES.map(({ id }) => id));
  expect(Object.keys(textWeights).filter((id) => !known.has(id))).toEqual([]);
});

test("the judged triples hold positions and labels, and no text", () => {
  const folder = inProject("corpora/judged");
  const rows = readdirSync(folder)
    .filter((name) => name.endsWith(".tsv"))
    .flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").trim().split("\n").slice(1));
  expect(rows.length).toBeGreaterThan(2000);
  expect(rows.filter((row) => !/^\d+(\t[\d,_-]+){4}\t[a-z]+\t(good|meaningless|garbled|false)$/.test(row))).toEqual([]);
});
