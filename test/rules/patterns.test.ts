import fc from "fast-check";
import { expect, test } from "vitest";
import { extract, loadRules } from "../../src/index.js";
import { PROFILE_NAMES } from "../../src/openie/settings.js";
import { parsed } from "../support/parse.js";
import { mislabelledTree, randomTree } from "../support/random-trees.js";

/** A file with one pattern and no built-in rules. Its example is the sentence given, and the triple that it must give. */
function rulesOf(pattern, words, [arg1, rel, arg2]) {
  const examples = [{ parse: parsed(words), gives: [{ arg1, rel, arg2 }] }];
  return loadRules(JSON.stringify({ version: 1, builtIn: false, patterns: [{ name: "p", ...pattern, examples }] }));
}

const show = ({ arg1, rel, arg2, status, negated, source }) =>
  [`${arg1} | ${rel} | ${arg2}`, status, negated && "negated", source].filter(Boolean).join(", ");
const found = (rules, words, options = {}) => extract(parsed(words), { rules, lang: "pt", ...options }).map(show);

const SELLS = "Rui/=/PROPN/2/nsubj vendeu/vender/VERB/0/root/fin pão/=/NOUN/2/obj";
const captures = { who: { subjectOf: "anchor" }, what: { objectOf: "anchor" } };
const selling = (rel, anchor = { lemma: "vender" }) => ({
  anchor,
  captures,
  triple: { arg1: "$who", rel, arg2: "$what" },
});
const own = await rulesOf(selling("fornece"), SELLS, ["Rui", "fornece", "pão"]);
const verb = await rulesOf(selling("$anchor"), SELLS, ["Rui", "vendeu", "pão"]);

const NOT = "Rui/=/PROPN/3/nsubj não/=/ADV/3/advmod vendeu/vender/VERB/0/root/fin pão/=/NOUN/3/obj";
const SAID =
  "Ana/=/PROPN/2/nsubj disse/dizer/VERB/0/root/fin que/=/SCONJ/5/mark Rui/=/PROPN/5/nsubj vendeu/vender/VERB/2/ccomp/fin pão/=/NOUN/5/obj";
const DECIDED = "Rui/=/PROPN/2/nsubj decidiu/decidir/VERB/0/root/fin vender/=/VERB/2/xcomp/inf pão/=/NOUN/3/obj";

test.each([
  ["a claim is attributed", own, SAID, ["Rui | fornece | pão, attributed, Ana"]],
  ["a negation outside the slots denies", own, NOT, ["Rui | fornece | pão, denied"]],
  ["a negation inside them is asserted", verb, NOT, ["Rui | não vendeu | pão, asserted, negated"]],
  ["a negated verb drops no complement", verb, `${NOT} a/=/ADP/6/case Ana/=/PROPN/3/obl`, []],
  ["a question is one", own, `${SELLS} ?/=/PUNCT/2/punct`, ["Rui | fornece | pão, question"]],
  ["a governing verb that is left out leaves the fact open", own, DECIDED, ["Rui | fornece | pão, modal"]],
  ["a captured verb brings its governing verb", verb, DECIDED, ["Rui | decidiu vender | pão, asserted"]],
  ["what nearly happened is not asserted", own, NOT.replace("não", "quase"), ["Rui | fornece | pão, modal"]],
  [
    "conjuncts are split, and a repeated triple is given once",
    own,
    `${SELLS} ,/=/PUNCT/5/punct mel/=/NOUN/3/conj e/=/CCONJ/7/cc pão/=/NOUN/3/conj`,
    ["Rui | fornece | pão, asserted", "Rui | fornece | mel, asserted"],
  ],
  [
    "a relative pronoun gives way to its antecedent",
    own,
    "Rui/=/PROPN/0/root ,/=/PUNCT/4/punct que/=/PRON/4/nsubj vendeu/vender/VERB/1/acl:relcl/fin pão/=/NOUN/4/obj",
    ["Rui | fornece | pão, asserted"],
  ],
  ["a lemma matches in any letter case", own, SELLS.replace("vender", "VENDER"), ["Rui | fornece | pão, asserted"]],
  ["another verb does not match", own, SELLS.replace("vender", "comer"), []],
])("%s", (_, rules, words, expected) => {
  expect(found(rules, words)).toEqual(expected);
});

test("filters and --explain treat a pattern's triples as any others", () => {
  expect(found(own, SAID, { status: ["asserted"] })).toEqual([]);
  expect(found(own, SELLS, { minConfidence: 1 })).toEqual([]);
  const [{ rules, words }] = extract(parsed(SAID), { rules: own, explain: true });
  expect(rules).toEqual(expect.arrayContaining(["own.p", "status.claim"]));
  expect(words).toEqual({ arg1: [4], rel: [], arg2: [6] });
});

test("a pattern can set its triples' confidence, and a status of its own", async () => {
  const pattern = selling("fornece");
  const rules = await rulesOf({ ...pattern, confidence: 0.97 }, SELLS, ["Rui", "fornece", "pão"]);
  expect(extract(parsed(SELLS), { rules, minConfidence: 0.95 })).toMatchObject([{ confidence: 0.97 }]);
  const open = { ...pattern, triple: { ...pattern.triple, status: "modal" } };
  await expect(rulesOf(open, SELLS, ["Rui", "fornece", "pão"])).rejects.toThrow(
    "but gives (Rui | fornece | pão) modal",
  );
});

const LIVES = "Rui/=/PROPN/2/nsubj mora/morar/VERB/0/root/fin em/=/ADP/4/case Faro/=/PROPN/2/obl";
const living = (rel) => ({
  anchor: { lemma: "morar" },
  captures: { who: { subjectOf: "anchor" }, place: { complementOf: "anchor", preposition: "em" } },
  triple: { arg1: "$who", rel, arg2: "$place" },
});

test("a preposition goes where the profile wants it, unless the pattern's own words end the relation", async () => {
  const kept = await rulesOf(living("$anchor"), LIVES, ["Rui", "mora", "em Faro"]);
  expect(found(kept, LIVES, { profile: "relational" })).toEqual(["Rui | mora em | Faro, asserted"]);
  const replaced = await rulesOf(living("é morador de"), LIVES, ["Rui", "é morador de", "Faro"]);
  expect(found(replaced, LIVES, { profile: "relational" })).toEqual(["Rui | é morador de | Faro, asserted"]);
  expect(found(replaced, LIVES.replace("em/", "com/"))).toEqual([]);
});

const SUCH_AS = {
  anchor: { preposition: "como" },
  captures: { kind: { headOf: "anchor", tag: "Noun" } },
  triple: { arg1: "$anchor", rel: "está entre", arg2: "$kind" },
};
const CITIES = "cidades/cidade/NOUN/0/root/pl como/=/ADP/3/case Faro/=/PROPN/1/nmod";

test("a pattern on a noun takes the status of its clause, unless its fact is presupposed", async () => {
  const words =
    "Rui/=/PROPN/3/nsubj não/=/ADV/3/advmod visitou/visitar/VERB/0/root/fin cidades/cidade/NOUN/3/obj/pl como/=/ADP/6/case Faro/=/PROPN/4/nmod";
  const triple = ["Faro", "está entre", "cidades"];
  expect(found(await rulesOf(SUCH_AS, CITIES, triple), words)).toEqual(["Faro | está entre | cidades, denied"]);
  const presupposed = await rulesOf({ ...SUCH_AS, presupposed: true }, CITIES, triple);
  expect(found(presupposed, words)).toEqual(["Faro | está entre | cidades, asserted"]);
});

test("a pattern that reaches into a reported clause takes that clause's status", async () => {
  const pattern = {
    anchor: { role: "Loose" },
    captures: { act: { childOf: "anchor", role: "Clause" }, who: { subjectOf: "act" }, what: { objectOf: "act" } },
    triple: { arg1: "$who", rel: "$act", arg2: "$what" },
  };
  const rules = await rulesOf(pattern, SAID.replace("disse/dizer", "lamentou/lamentar"), ["Rui", "vendeu", "pão"]);
  expect(found(rules, SAID)).toEqual(["Rui | vendeu | pão, attributed, Ana"]);
});

test("neighbours, word lists and exclusions can be asked for", async () => {
  const pattern = {
    anchor: { list: "title", without: { role: "Adjective" } },
    captures: { person: { after: "anchor", tag: "Name", not: { form: "Sombra" } } },
    triple: { arg1: "$person", rel: "tem o cargo de", arg2: "$anchor" },
  };
  const words = "ministro/=/NOUN/0/root Ivo/=/PROPN/1/appos";
  const rules = await rulesOf(pattern, words, ["Ivo", "tem o cargo de", "ministro"]);
  expect(found(rules, words.replace("Ivo", "Sombra"))).toEqual([]);
  expect(found(rules, words.replace("ministro", "rio"))).toEqual([]);
  expect(found(rules, `${words} cessante/=/ADJ/1/amod`)).toEqual([]);
});

const loose = await rulesOf(
  {
    anchor: {},
    captures: {
      a: { childOf: "anchor", role: ["Subject", "Oblique"] },
      b: { childOf: "anchor", not: { role: "Subject" } },
    },
    triple: { arg1: "$a", rel: "$anchor", arg2: "$b" },
  },
  SELLS,
  ["Rui", "vendeu", "pão"],
);

test("a pattern that fits in too many ways stops, with a notice", () => {
  const notices = [];
  const words = `mora/morar/VERB/0/root/fin${" aqui/=/NOUN/1/obl".repeat(3000)}`;
  extract(parsed(words), { rules: loose, onProblem: ({ code }) => notices.push(code) });
  expect(notices).toContain("pattern-cap");
});

test.each(PROFILE_NAMES)("on any tree, a pattern's triples have three slots: %s", (profile) => {
  const property = fc.property(fc.oneof(randomTree, mislabelledTree), (tree) => {
    for (const { arg1, rel, arg2 } of extract(tree, { rules: loose, profile, onProblem: () => {} })) {
      expect([arg1, rel, arg2]).not.toContain("");
    }
  });
  fc.assert(property, { numRuns: 150 });
});
