import { describe, expect, test, vi } from "vitest";
import { extract, extractStream, InputError } from "../../src/index.js";
import { tripla } from "../support/command.js";
import { CASES, parseOf, tripleKey } from "../support/corpora.js";
import { badSentence, sentence } from "../support/runs.js";

const PRODUCT = CASES.find(({ phenomenon }) => phenomenon === "coordination-product").conllu;
const CORPUS = CASES.map(({ conllu }) => conllu)
  .filter((conllu) => conllu !== PRODUCT)
  .join("");

const GERMAN = `# text = Die Firma verkauft frisches Brot und warme Milch aus der Region.
1\tDie\tder\tDET\t_\t_\t2\tdet\t_\t_
2\tFirma\tFirma\tNOUN\t_\t_\t3\tnsubj\t_\t_
3\tverkauft\tverkaufen\tVERB\t_\tVerbForm=Fin\t0\troot\t_\t_
4\tfrisches\tfrisch\tADJ\t_\t_\t5\tamod\t_\t_
5\tBrot\tBrot\tNOUN\t_\t_\t3\tobj\t_\t_
6\tund\tund\tCCONJ\t_\t_\t8\tcc\t_\t_
7\twarme\twarm\tADJ\t_\t_\t8\tamod\t_\t_
8\tMilch\tMilch\tNOUN\t_\t_\t5\tconj\t_\t_
9\taus\taus\tADP\t_\t_\t11\tcase\t_\t_
10\tder\tder\tDET\t_\t_\t11\tdet\t_\t_
11\tRegion\tRegion\tNOUN\t_\t_\t8\tnmod\t_\tSpaceAfter=No
12\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_

`;

const only = (text, options?) => {
  const triples = extract(parseOf(text), options);
  expect(triples).toHaveLength(1);
  return triples[0];
};

/** The triples, and the problems that were reported on the way. */
function heard(conllu, options = {}) {
  const problems = [];
  return { triples: extract(conllu, { ...options, onProblem: (problem) => problems.push(problem) }), problems };
}

const command = (input, ...args) => tripla(["extract", "--format", "jsonl", ...args], { input });
const parsed = ({ stdout }) => stdout.split("\n").filter(Boolean).map(JSON.parse);

describe("a triple", () => {
  test("is a plain object with its text, status and places", () => {
    const conllu = `# newdoc id = d3\n${parseOf("A fundação doou vinte computadores à escola.")}`;
    expect(extract(conllu, { file: "news.conllu" })).toContainEqual({
      sent_id: "pt-svoc-1",
      arg1: "A fundação",
      rel: "doou vinte computadores",
      arg2: "à escola",
      status: "asserted",
      source: null,
      structure: "SVOC",
      confidence: expect.any(Number),
      negated: false,
      file: "news.conllu",
      doc_id: "d3",
      sentence: "A fundação doou vinte computadores à escola.",
      spans: { arg1: [[0, 10]], rel: [[11, 34]], arg2: [[35, 43]] },
      words: { arg1: [1, 2], rel: [3, 4, 5], arg2: [6, 7, 8] },
      unresolved: expect.any(Array),
    });
  });

  test("cut inside a contraction has a word of it on each side, and its span on both", () => {
    expect(only("A deputada se afastou do partido.", { profile: "relational" })).toMatchObject({
      rel: "se afastou de",
      arg2: "o partido",
      spans: { rel: [[11, 24]], arg2: [[22, 32]] },
    });
  });

  test("has no span or word for a supplied copula", () => {
    const triples = extract(parseOf("Vera Saldim, diretora do hospital, anunciou novas obras."));
    expect(triples.find(({ rel }) => rel === "é")).toMatchObject({ spans: { rel: [] }, words: { rel: [] } });
  });

  test("counts its spans in code points", () => {
    const conllu = parseOf("A cooperativa exporta azeite.").replaceAll("cooperativa", "🫒");
    expect(extract(conllu)[0].spans).toEqual({ arg1: [[0, 3]], rel: [[4, 11]], arg2: [[12, 18]] });
  });

  test.each([
    ["A água do poço não é potável.", true],
    ["Sara Venturel nunca visitou Angola.", true],
    ["Nenhum passageiro sofreu ferimentos.", true],
    ["O governo decidiu não renovar a concessão.", true],
    ["The search found no weapons in the flat.", true],
    ["The shop no longer sells stamps.", true],
    ["La aerolínea tampoco devolvió el dinero.", true],
    ["A cooperativa exporta azeite.", false],
  ])("says whether its slots hold a negation: %s", (text, negated) => {
    expect(only(text)).toMatchObject({ status: "asserted", negated });
  });

  test("is denied, not negated, when the negation lies outside its slots", () => {
    const triples = extract(parseOf("Neither the captain nor the pilot saw the reef."));
    expect(triples).toMatchObject(Array(2).fill({ status: "denied", negated: false }));
  });
});

describe("options", () => {
  const all = extract(CORPUS);
  const confidences = all.map(({ confidence }) => confidence).sort((a, b) => a - b);

  test.each([[["asserted"]], [["denied", "modal"]], [["conditional"]], [["attributed"]], [["question", "command"]]])(
    "status keeps just the triples that are %j",
    (status) => {
      const kept = all.filter((triple) => status.includes(triple.status));
      expect(kept).not.toEqual([]);
      expect(extract(CORPUS, { status })).toEqual(kept);
    },
  );

  test("confidence lies between 0 and 1", () => {
    expect(confidences[0]).toBeGreaterThanOrEqual(0);
    expect(confidences.at(-1)).toBeLessThanOrEqual(1);
  });

  test("minConfidence keeps just the triples that show at least that confidence", () => {
    const levels = [...new Set(confidences)];
    expect(levels.length).toBeGreaterThan(1);
    for (const minConfidence of levels.filter((_, i) => i % Math.ceil(levels.length / 8) === 0))
      expect(extract(CORPUS, { minConfidence })).toEqual(all.filter(({ confidence }) => confidence >= minConfidence));
  });

  test("implicitSubjects supplies a flagged pronoun that has no place in the sentence", () => {
    const conllu = parseOf("Comprámos a casa em 2005.");
    expect(extract(conllu)).toEqual([]);
    expect(extract(conllu, { implicitSubjects: true })[0]).toMatchObject({
      arg1: "nós",
      rel: "Comprámos",
      arg2: "a casa",
      implicit: true,
      spans: { arg1: [] },
      words: { arg1: [] },
    });
  });

  test("implicitSubjects only adds triples", () => {
    const written = extract(CORPUS, { implicitSubjects: true }).filter(({ implicit }) => !implicit);
    expect(written.map(tripleKey)).toEqual(all.map(tripleKey));
  });

  test.each([
    "Houve protestos em Belém.",
    "No hay trenes en la comarca.",
    "O jogo terminou às nove horas e choveu durante a noite.",
    "Diz-se que o conde enterrou um tesouro.",
  ])("implicitSubjects gives an impersonal verb no pronoun: %s", (text) => {
    expect(extract(parseOf(text), { implicitSubjects: true }).filter(({ implicit }) => implicit)).toEqual([]);
  });

  test.each(["Joana, fecha a loja!", "Envie o formulário à secretaria, Teresa.", "Oliver, lock the gate!"])(
    "implicitSubjects does not turn an order into a fact: %s",
    (text) => expect(extract(parseOf(text), { implicitSubjects: true, status: ["asserted"] })).toEqual([]),
  );

  test("explain names each triple's rules and changes nothing else", () => {
    const explained = extract(CORPUS, { explain: true });
    expect(explained.filter(({ rules }) => rules.length === 0)).toEqual([]);
    expect(explained.map(({ rules: _, ...triple }) => triple)).toEqual(all);
  });

  test("lang overrides the language of the words", () => {
    const conllu = parseOf("Vera Saldim, diretora do hospital, anunciou novas obras.");
    expect(extract(conllu, { lang: "es" }).map(({ rel }) => rel)).toContain("es");
  });

  test.each([
    [{ profile: "shortest" }, /profile "shortest".*standard/],
    [{ status: ["true"] }, /status "true".*asserted/],
    [{ minConfidence: 50 }, /from 0 to 1/],
    [{ minConfidence: Number.NaN }, /from 0 to 1/],
  ])("%j is refused with the choices", (options, message) => {
    expect(() => extract(CORPUS, options)).toThrow(InputError);
    expect(() => extract(CORPUS, options)).toThrow(message);
  });
});

describe("the command", () => {
  test.each([
    [[], {}],
    [["--status", "denied,modal", "--explain"], { status: ["denied", "modal"], explain: true }],
    [["--min-confidence", "0.6", "--lang", "gl"], { minConfidence: 0.6, lang: "gl" }],
    [["--implicit-subjects", "--profile", "clausal"], { implicitSubjects: true, profile: "clausal" }],
  ])("gives the library's triples with %j", (args, options) => {
    const run = command(CORPUS, ...args);
    expect(run).toMatchObject({ status: 0, stderr: "" });
    expect(parsed(run)).toEqual(extract(CORPUS, options));
  });

  test.each([
    ["--status", "true"],
    ["--min-confidence", "50"],
  ])("refuses %s %s", (...args) => {
    expect(command(CORPUS, ...args)).toMatchObject({ status: 2, stdout: "" });
  });
});

describe("another language", () => {
  const input = GERMAN.repeat(30);

  test("runs on the general rules, with one notice from the command", () => {
    const run = command(input);
    expect(run.status).toBe(0);
    expect(parsed(run)[0]).toMatchObject({
      arg1: "Die Firma",
      rel: "verkauft",
      arg2: expect.stringMatching(/^frisches Brot/),
    });
    expect(run.stderr.match(/general rules/g)).toHaveLength(1);
  });

  test("gets the notice from the library too", () => {
    expect(heard(input).problems).toMatchObject([{ skipped: false, message: expect.stringMatching(/general rules/) }]);
  });
});

describe("the cap on the product of conjuncts", () => {
  const options = { profile: "exhaustive" };

  test("is a loss that is told with its figure, and the triples up to it are kept", () => {
    const { triples, problems } = heard(PRODUCT, options);
    expect(problems).toMatchObject([{ code: "triple-cap", skipped: true }]);
    const cap = Number(problems[0].message.match(/\d+/));
    expect(triples.length).toBeGreaterThan(cap / 2);
    expect(triples.length).toBeLessThanOrEqual(cap);
  });

  test("stops a strict run of the command", () => {
    const run = command(PRODUCT, "--profile", "exhaustive", "--strict", "--quiet");
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/:\d+: .*cap/) });
  });
});

describe("bad input", () => {
  const input = sentence(1) + badSentence(2) + sentence(3);

  test("is reported with its line and skipped", () => {
    const { triples, problems } = heard(input);
    expect(triples.map(({ sent_id }) => sent_id)).toEqual(["s1", "s3"]);
    expect(problems).toMatchObject([{ line: 10, skipped: true }]);
  });

  test("goes to console.warn if nobody listens", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    extract(input, { file: "news.conllu" });
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("news.conllu:10:"));
    warn.mockRestore();
  });

  test("throws under strict, and the next call is unharmed", () => {
    expect(() => extract(input, { strict: true })).toThrow(InputError);
    expect(extract(sentence(4), { strict: true })).toHaveLength(1);
  });
});

describe("extractStream", () => {
  async function* partsOf(...parts) {
    yield* parts;
  }

  test("gives a sentence's triples before it asks for more input", async () => {
    async function* oneSentence() {
      yield sentence(1);
      throw new Error("Asked too early.");
    }
    expect((await extractStream(oneSentence()).next()).value).toMatchObject({ arg2: "1 pães" });
  });

  test("keeps two interleaved streams apart", async () => {
    const unnumbered = (n) => sentence(n, { id: false });
    const streams = [10, 20].map((n) => extractStream(partsOf(unnumbered(n), unnumbered(n + 1))));
    const seen = [];
    for (const stream of [...streams, ...streams]) seen.push((await stream.next()).value);
    expect(seen.map(({ sent_id, arg2 }) => `${sent_id}: ${arg2}`)).toEqual([
      "1: 10 pães",
      "1: 20 pães",
      "2: 11 pães",
      "2: 21 pães",
    ]);
  });
});

test("a negation that the parse marks is kept in any language", () => {
  const rows = [
    "1 Luc Luc PROPN _ _ 3 nsubj _ _",
    "2 ne ne ADV _ Polarity=Neg 3 advmod _ _",
    "3 vit vivre VERB _ _ 0 root _ _",
    "4 pas pas ADV _ Polarity=Neg 3 advmod _ _",
    "5 à à ADP _ _ 6 case _ _",
    "6 Lyon Lyon PROPN _ _ 3 obl _ _",
  ];
  expect(extract(rows.join("\n").replaceAll(" ", "\t"))).toMatchObject([{ rel: "ne vit pas", negated: true }]);
});
