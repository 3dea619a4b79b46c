import { describe, expect, test } from "vitest";
import { extract } from "../../src/node/library.js";
import { tripla } from "../support/command.js";
import { conllu } from "./support.js";

const withEntities = (text, options = {}) => extract(text, { entities: true, engine: "rules", lang: "pt", ...options });
const slots = (triples) => triples.map(({ arg1, rel, arg2 }) => `${arg1} | ${rel} | ${arg2}`);

const VISIT = conllu("Teresa PROPN 3 nsubj", "Quintela PROPN 1 flat:name", "visitou VERB 0 root", "Angola PROPN 3 obj");
const FATHER = conllu(
  "O DET 2 det",
  "pai NOUN 5 nsubj",
  "de ADP 4 case",
  "Quintela PROPN 2 nmod",
  "visitou VERB 0 root",
  "Cuba PROPN 5 obj",
);

describe("extraction with entities", () => {
  test("each argument has its entities, under their fullest name in the document", () => {
    const [first, second] = withEntities(VISIT + FATHER).map(({ entities }) => entities);
    expect(first.arg1).toMatchObject([{ text: "Teresa Quintela", start: 0, end: 15, category: "PESSOA", main: true }]);
    expect(first.arg2).toMatchObject([{ text: "Angola", subtype: "PAIS", main: true }]);
    expect(second.arg1).toMatchObject([{ text: "Quintela", name: "Teresa Quintela", main: false }]);
  });

  test("a name resolves in a long document as in a short one", () => {
    const filler = `# note = ${"x".repeat(100_000)}\n${conllu("Choveu VERB 0 root")}`.repeat(50);
    expect(withEntities(VISIT + filler + FATHER).at(-1).entities.arg1[0].name).toBe("Teresa Quintela");
  });

  test("another document has its own names", () => {
    expect(withEntities(`${VISIT}# newdoc\n${FATHER}`)[1].entities.arg1[0].name).toBe("Quintela");
  });

  test("a name that the parse cuts in two stays whole", () => {
    const misparsed = conllu(
      "Ela PRON 2 nsubj",
      "visitou VERB 0 root",
      "o DET 4 det",
      "Museu PROPN 2 obj",
      "de ADP 6 case",
      "Zurbalém PROPN 2 obl",
    );
    expect(slots(extract(misparsed, { lang: "pt" }))).toContain("Ela | visitou o Museu | de Zurbalém");
    expect(slots(withEntities(misparsed))).toEqual(["Ela | visitou | o Museu de Zurbalém"]);
  });

  test("classes choose triples by what the arguments stand for", () => {
    const between = (...pairs) => withEntities(VISIT + FATHER, { between: pairs }).map(({ arg2 }) => arg2);
    expect(between("PER:PLC")).toEqual(["Angola"]);
    expect(between("*:local/humano/pais")).toEqual(["Angola", "Cuba"]);
    expect(between("LOCAL:PESSOA", "PESSOA:ORG,VAL")).toEqual([]);
    expect(() => between("PESOA:LOCAL")).toThrow(/no class "PESOA"/);
    expect(() => between("PESSOA")).toThrow(/not a pair/);
  });

  test("in RDF, the mentions of an entity share a typed node, and the preposition goes to the relation", () => {
    const lives = conllu("Quintela PROPN 2 nsubj", "vive VERB 0 root", "em ADP 4 case", "Angola PROPN 2 obl");
    const { stdout } = tripla(["extract", "--engine", "rules", "--lang", "pt", "--format", "nt"], {
      input: `${VISIT}${lives}# newdoc id = b\n${VISIT}`,
    });
    const rows = stdout.split("\n").map((line) => line.split(" "));
    const [visit, life, elsewhere] = rows.filter(([, predicate]) => predicate?.includes("/relation/"));
    expect(life).toEqual([visit[0], "<http://example.org/relation/vive_em>", visit[2], "."]);
    expect(elsewhere[0]).toBe("<http://example.org/entity/person/teresa-quintela>");
    expect(stdout).toContain(
      `${visit[0]} <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://example.org/class/PESSOA> .`,
    );
  });

  test("the table gains four columns", () => {
    const [header, row] = tripla(["extract", "--entities", "--engine", "rules"], { input: VISIT }).stdout.split("\n");
    expect(header.split("\t").slice(-4)).toEqual(["arg1_class", "arg2_class", "arg1_entities", "arg2_entities"]);
    expect(row.split("\t").slice(-4)).toEqual(["PESSOA", "LOCAL", "Teresa Quintela=PESSOA", "Angola=LOCAL"]);
  });
});
