import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extract, loadRules } from "../../src/index.js";
import { CASES, parseOf, tripleKey } from "../support/corpora.js";
import { parsed } from "../support/parse.js";
import { written } from "../support/tasks.js";

const slotsIn = (conllu, options = {}) => extract(conllu, options).map(({ arg1, rel, arg2 }) => [arg1, rel, arg2]);

/** Records that the words with these ids have no space after them. */
const glued = (conllu, ...ids) =>
  ids.reduce((text, id) => text.replace(new RegExp(`^(${id}\t.*\t)_$`, "m"), "$1SpaceAfter=No"), conllu);

describe("a mark before a number", () => {
  const balance = (mark, number, head) =>
    parsed(
      `O/o/DET/2/det saldo/=/NOUN/3/nsubj atingiu/atingir/VERB/0/root/fin ${mark}/=/PUNCT/${head}/punct ${number}/=/NUM/6/nummod euros/euro/NOUN/3/obj ././PUNCT/3/punct`,
    );

  test("is its sign or point, wherever the parser hung it and whether or not the file records spaces", () =>
    fc.assert(
      fc.property(
        fc.constantFrom("-", "−", "–", "."),
        fc.nat(9999),
        fc.constantFrom(2, 3, 5, 6),
        fc.boolean(),
        (mark, number, head, isSpaced) => {
          const conllu = balance(mark, number, head);
          expect(slotsIn(isSpaced ? glued(conllu, 4, 6) : conllu, { lang: "pt" })).toEqual([
            ["O saldo", "atingiu", `${mark}${number} euros`],
          ]);
        },
      ),
    ));

  test("is a dash if a space follows it", () => {
    expect(slotsIn(glued(balance("-", 250, 3), 6), { lang: "pt" })).toEqual([["O saldo", "atingiu", "250 euros"]]);
  });
});

describe("--intransitives", () => {
  test("only adds triples, each with an empty arg2", () => {
    const conllu = CASES.map((item) => item.conllu).join("");
    const all = extract(conllu, { intransitives: true });
    const events = all.filter(({ arg2 }) => arg2 === "");
    expect(events.length).toBeGreaterThan(5);
    expect(new Set(events.map(({ structure }) => structure))).toEqual(new Set(["SV"]));
    expect(all.filter(({ arg2 }) => arg2 !== "").map(tripleKey)).toEqual(extract(conllu).map(tripleKey));
  });

  test("gives nothing for a verb whose object is missing", () => {
    const said = (verb) =>
      slotsIn(parsed(`A/o/DET/2/det fábrica/=/NOUN/3/nsubj ${verb}/VERB/0/root/fin`), {
        intransitives: true,
        lang: "pt",
      });
    expect(said("fechou/fechar")).toEqual([["A fábrica", "fechou", ""]]);
    expect(said("comprou/comprar")).toEqual([]);
  });
});

test.each([
  ["parece que chove", "Parece/parecer/VERB/0/root/fin que/=/SCONJ/3/mark chove/chover/VERB/1/ccomp/fin"],
  ["faz dois anos", "Faz/fazer/VERB/0/root/fin dois/=/NUM/3/nummod anos/ano/NOUN/1/obj"],
  ["deve haver um erro", "Deve/dever/VERB/0/root/fin haver/=/VERB/1/xcomp/inf um/=/DET/4/det erro/=/NOUN/2/obj"],
  ["trabalha-se na mina", "Trabalha/trabalhar/VERB/0/root/fin se/=/PRON/1/expl em/=/ADP/4/case Faro/=/PROPN/1/obl"],
])("no subject is supplied in: %s", (_, words) => {
  expect(slotsIn(parsed(words), { implicitSubjects: true, lang: "pt" })).toEqual([]);
});

test("a subject is supplied for a verb whose reflexive is its own", () => {
  const married = parsed("Casou/casar/VERB/0/root/fin se/=/PRON/1/expl em/=/ADP/4/case Faro/=/PROPN/1/obl");
  expect(slotsIn(married, { implicitSubjects: true, lang: "pt" })).toEqual([["ele", "Casou-se", "em Faro"]]);
});

test("--explain says which words were left out of a slot, and by which rule", async () => {
  const input = parseOf("A polícia deteve Edna Marvão, 52.") + parseOf("A encomenda chegou ontem.");
  const { output } = await written("extract", input, { format: "text", explain: true });
  expect(output.match(/left out.*/g)).toEqual(["left out by trim.set-off: 52"]);
});

describe("a grammar switch", () => {
  const relations = async (change) => {
    const rules = await loadRules(`version: 1\nlanguages: {en: ${change}}`);
    return extract(parseOf("The museum bought the portrait Hal Brindlow painted."), { rules }).map(({ rel }) => rel);
  };

  test("is set alone", async () => {
    expect(await relations("{grammar: {clefts: true}}")).toContain("painted");
    expect(await relations("{grammar: {bareRelatives: false}}")).not.toContain("painted");
  });

  test("follows dropsSubjects where a file sets only that", async () => {
    expect(await relations("{dropsSubjects: true}")).not.toContain("painted");
    expect(await relations("{dropsSubjects: true, grammar: {bareRelatives: true}}")).toContain("painted");
  });
});
