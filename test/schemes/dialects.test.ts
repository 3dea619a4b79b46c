import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import type { PROFILE_NAMES } from "../../src/openie/settings.js";
import { DIALECTS, dialect, factOf, factsOf, problemsOf, written } from "../support/dialects.js";
import { describeWithData, sharedData } from "../support/shared.js";

const inUd = (name: string) => dialect(`${name.slice(0, 2)}-ud.conllu`);

test("the reference sentences give the facts that they state", () => {
  expect(factsOf(dialect("pt-ud.conllu"))).toEqual(
    expect.arrayContaining([
      "A fundação | doou computadores | à escola de Rui Caldeiro",
      "O mural | foi pintado | por Lia Fontelo",
      "O mural | é | o símbolo da cidade",
      "a firma | decidiu mudar-se | para Olinda (attributed)",
    ]),
  );
  expect(factsOf(dialect("en-ud.conllu"))).toContain("The mural | isn't | a symbol of the city");
});

describe.each(["standard", "relational", "clausal"] satisfies (typeof PROFILE_NAMES)[number][])("in %s", (profile) => {
  const placed = (text: string) =>
    extract(text, { profile, strict: true }).map((triple) => [
      triple.sent_id,
      factOf(triple),
      triple.sentence,
      triple.spans,
    ]);
  test.each(DIALECTS)("%s gives the triples, text and spans of UD v2", (name) => {
    expect(placed(dialect(name))).toEqual(placed(inUd(name)));
  });
});

const CHANGES = {
  "a byte order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "trailing tabs": (text) => text.replaceAll("\n", "\t\n"),
  "doubled blank lines": (text) => `\n\n${text.replaceAll("\n\n", "\n\n\n")}\n`,
  "no blank lines": (text) => text.replaceAll("\n\n", "\n"),
  "no final line break": (text) => text.trimEnd(),
  "upper-case labels": (text) =>
    text.replace(/(?<=\t)(nsubj|d?obj|obl|nmod|case|conj|cc|prep|pobj|Subj|Term)[\w:]*/g, (label) =>
      label.toUpperCase(),
    ),
};

test.each(Object.keys(CHANGES))("%s: every dialect gives the triples of its clean file", (change) => {
  for (const name of DIALECTS) {
    expect(extract(CHANGES[change](dialect(name)), { strict: true }), name).toEqual(extract(dialect(name)));
  }
});

test("decomposed accents give the same facts, spelled as the input spells them", () => {
  for (const name of DIALECTS) {
    const facts = factsOf(dialect(name).normalize("NFD"));
    expect(facts, name).toEqual(factsOf(dialect(name)).map((fact) => fact.normalize("NFD")));
  }
});

test.each([
  ["pt-ud.conllu", "Universal Dependencies v2. Layout: ten columns"],
  ["pt-ud1.conllu", "Universal Dependencies v1"],
  ["pt-dptoie.conll", "DptOIE"],
  ["pt-floresta.conllx", "Floresta"],
  ["pt-linguakit.conll", "LinguaKit (DepPattern). Layout: LinguaKit's"],
  ["en-spacy.conllu", "spaCy"],
  ["en-corenlp.conll", "CoreNLP's seven columns"],
])("%s is said to be %s", async (name, found) => {
  const { remarks } = await written(dialect(name));
  expect(remarks[0]).toEqual({ message: expect.stringContaining(found), warning: false });
});

test("each sentence is read in its own scheme", async () => {
  const names = ["en-ud.conllu", "en-spacy.conllu", "pt-floresta.conllx", "pt-ud1.conllu"];
  const mixed = names.map(dialect).join("");
  expect(factsOf(mixed)).toEqual(names.flatMap((name) => factsOf(dialect(name))));
  expect((await written(mixed)).remarks[0].message).toMatch(/for \d+ of 12 sentences, and others/);
});

test("a contraction that the file keeps whole has the file's id on both sides of a cut", () => {
  const triple = extract(dialect("pt-spacy.conllu"), { profile: "relational" }).find(
    ({ rel }) => rel === "doou livros a",
  );
  expect(triple).toMatchObject({
    arg2: "a escola de Rui Caldeiro",
    words: { rel: [3, 4, 7], arg2: [7, 8, 9, 10, 11] },
  });
});

describeWithData("on real parses", () => {
  const read = (path: string) => readFileSync(sharedData(path), "utf8");
  const folded = (path: string) =>
    new Set(
      extract(read(path), { strict: true, onProblem() {} }).map(({ arg1, rel, arg2 }) =>
        [arg1, rel, arg2].map((slot) => slot.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")).join(),
      ),
    );

  test.each([
    ["triples/carb/spacy-clearnlp.conllu", "triples/carb/spacy.conllu", 0.85],
    ["formats/conllx-derived.dev.conll", "chunks/npl-derived.dev.conllu", 0.6],
  ])("%s and %s share at least %d of their triples", (one, other, least) => {
    const [ours, theirs] = [folded(one), folded(other)];
    const shared = [...ours].filter((triple) => theirs.has(triple)).length;
    expect((2 * shared) / (ours.size + theirs.size)).toBeGreaterThanOrEqual(least);
  });

  test.each([
    ["conllu-plus-pt-parseme.cupt", "v1"],
    ["conllx-2006-sample.conll", "Floresta"],
    ["dptoie-pt-ceten.conll", "DptOIE"],
    ["dptoie-pt-testes.conll", "DptOIE"],
    ["freeling-tags-pt-8col.conll", "v1"],
    ["linguakit-es.conll", "LinguaKit"],
    ["linguakit-gl.conll", "LinguaKit"],
    ["linguakit-pt.conll", "LinguaKit"],
    ["made-conllu-plus-reordered.conllup", "v2"],
    ["made-corenlp-7col.conll", "v1"],
    ["palavras-pt-udep.conll", "v1"],
    ["spacy-en-ewt.conllu", "spaCy"],
    ["spacy-pt.conllu", "v2"],
    ["stanza-pt-dptoie-python.conll", "v2"],
    ["ud1-en-ewt.conllu", "v1"],
    ["ud1-pt-bosque.conllu", "v1"],
    ["ud2-gl-treegal.conllu", "v2"],
  ])("%s is read as %s, with no warning", async (name, scheme) => {
    const text = read(`formats/${name}`);
    const { remarks } = await written(text);
    expect(extract(text, { onProblem() {} }).length).toBeGreaterThan(4);
    // Two trees of the FreeLing sample have a cycle.
    expect(problemsOf(text)).toEqual(name.includes("freeling") ? ["158 cycle", "278 cycle"] : []);
    expect(remarks[0].message).toContain(scheme);
    expect(remarks.filter(({ warning }) => warning)).toEqual([]);
  });

  test.each(["corenlp-7col-unparsed.conll", "dptoie-pt-unparsed.conll"])("%s is refused as unparsed", (name) => {
    expect(() => extract(read(`formats/${name}`))).toThrow(/no dependency parse/);
  });
});
