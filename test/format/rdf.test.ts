import fc from "fast-check";
import { Parser, Store } from "n3";
import { describe, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { CHALLENGE } from "../support/corpora.js";
import { parse, written } from "../support/dialects.js";

const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const LABEL = "http://www.w3.org/2000/01/rdf-schema#label";
const CORPUS = CHALLENGE.filter(({ lang }) => lang !== "gl")
  .map(({ conllu }) => conllu)
  .join("");
const about = (subject: string, tag = "PROPN") =>
  parse(`X/${tag}/2/nsubj mora/VERB/0/root em/ADP/4/case Faro/PROPN/2/obl`).replace("X", () => subject);

describe.each([
  ["nt", "N-Triples"],
  ["ttl", "Turtle"],
])("%s, parsed back", (format, syntax) => {
  async function graphOf(text: string, options = {}) {
    const store = new Store(new Parser({ format: syntax }).parse((await written(text, { format, ...options })).output));
    const one = (node, property: string) => store.getObjects(node, property, null)[0];
    const statements = store.getSubjects(`${RDF}type`, `${RDF}Statement`, null).map((node) => ({
      terms: ["subject", "predicate", "object"].map((part) => one(node, RDF + part)),
      status: one(node, "urn:tripla:status").value,
      source: one(node, "urn:tripla:source")?.value ?? null,
      confidence: Number(one(node, "urn:tripla:confidence").value),
      sentence: one(node, "http://www.w3.org/ns/prov#wasDerivedFrom"),
    }));
    return { store, one, statements };
  }

  test("each triple is a statement with its labels, status, source and sentence", async () => {
    const { one, statements } = await graphOf(CORPUS);
    const read = statements.map(({ terms, status, source, confidence, sentence }) => {
      const [id, text] = ["sentenceId", "text"].map((name) => one(sentence, `urn:tripla:${name}`));
      return [
        id.value,
        ...terms.map((term) => one(term, LABEL).value.toLowerCase()),
        status,
        source,
        confidence,
        text.value,
        text.language,
      ].join("|");
    });
    const expected = extract(CORPUS).map(({ sent_id, arg1, rel, arg2, status, source, confidence, sentence }) =>
      [
        sent_id,
        ...[arg1, rel, arg2].map((slot) => slot.toLowerCase()),
        status,
        source,
        confidence,
        sentence,
        sent_id.slice(0, 2),
      ].join("|"),
    );
    expect(read.sort()).toEqual(expected.sort());
  });

  test("only asserted triples are edges", async () => {
    const { store, statements } = await graphOf(CORPUS);
    const key = (terms) => terms.map(({ value }) => value).join(" ");
    const edges = store
      .getQuads(null, null, null, null)
      .filter(({ predicate }) => predicate.value.includes("/relation/"));
    const asserted = statements.filter(({ status }) => status === "asserted");
    expect(asserted.length).toBeLessThan(statements.length);
    expect(new Set(edges.map(({ subject, predicate, object }) => key([subject, predicate, object])))).toEqual(
      new Set(asserted.map(({ terms }) => key(terms))),
    );
  });

  test("two sentences share the node of a name, and not that of a pronoun", async () => {
    const { statements } = await graphOf(about("Rui") + about("RUI") + about("Ele", "PRON").repeat(2), {
      baseIri: "https://news.example/kg",
    });
    const subjects = statements.map(({ terms }) => terms[0].value);
    expect(subjects).toContain("https://news.example/kg/thing/rui");
    expect(new Set(subjects).size).toBe(3);
  });

  test("any characters in a slot stay in its label, and leave its IRI valid", async () => {
    const characters = fc.constantFrom(...'<>"\\ %#?/.{}|^`_é😀\u0001\u2028');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: characters }), async (odd) => {
        const { one, statements } = await graphOf(`# sent_id = s${odd}s\n${about(`a${odd}.pt`)}`);
        const [subject] = statements[0].terms;
        expect(one(subject, LABEL).value).toBe(extract(about(`a${odd}.pt`))[0].arg1);
        expect(subject.value).toMatch(/^http:\/\/example.org\/thing\/([\p{L}\d_-]|%[\dA-F]{2})+$/u);
      }),
      { numRuns: 15 },
    );
  });

  test("a base that is no IRI is refused", async () => {
    await expect(written(CORPUS, { format, baseIri: "my graph>" })).rejects.toThrow(/not an absolute IRI/);
  });
});
