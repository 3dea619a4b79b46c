import { expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { factsOf, parse, problemsOf } from "../support/dialects.js";
import { extremes, extremeTree } from "../support/extreme-trees.js";

test.each([
  [
    "there is: the attribute is the subject",
    "There/PRON/2/expl is/VERB/0/ROOT/be a/DET/4/det dog/NOUN/2/attr in/ADP/2/prep the/DET/7/det yard/NOUN/5/pobj",
    "There/PRON/2/expl is/VERB/0/root/be a/DET/4/det dog/NOUN/2/nsubj in/ADP/7/case the/DET/7/det yard/NOUN/2/obl",
  ],
  [
    "a preposition of two words stays whole",
    "Ann/PROPN/2/nsubj left/VERB/0/ROOT because/SCONJ/2/prep of/ADP/3/pcomp the/DET/6/det rain/NOUN/3/pobj",
    "Ann/PROPN/2/nsubj left/VERB/0/root because/ADP/6/case of/ADP/3/fixed the/DET/6/det rain/NOUN/2/obl",
  ],
  [
    "a chain of auxiliaries goes under its main verb",
    "Rui/prop/2/SUBJ pode/v-fin/0/STA/poder ter/v-inf/2/AUX vendido/v-pcp/3/MV a/art/6/>N loja/n/4/ACC",
    "Rui/PROPN/4/nsubj pode/AUX/4/aux/poder ter/AUX/4/aux vendido/VERB/0/root a/DET/6/det loja/NOUN/4/obj",
  ],
  [
    "the attribute of a verb that is no copula stays its complement",
    "Rui/prop/2/SUBJ ficou/v-fin/0/STA/ficar rico/adj/2/SC em/prp/2/ADVL 1990/num/4/P<",
    "Rui/PROPN/2/nsubj ficou/VERB/0/root/ficar rico/ADJ/2/xcomp em/ADP/5/case 1990/NUM/2/obl",
  ],
  [
    "a conjunction that heads a verbless clause gives way",
    "Rui/prop/2/SUBJ trabalha/v-fin/0/STA como/adv/2/ADVL guia/n/3/SC",
    "Rui/PROPN/2/nsubj trabalha/VERB/0/root como/ADP/4/case guia/NOUN/2/obl",
  ],
  [
    "a clause that hangs from its conjunction is headed by its verb",
    "Ana/prop/2/SUBJ disse/v-fin/0/STA/dizer que/conj-s/2/ACC Rui/prop/3/SUBJ vendeu/v-fin/3/? tudo/pron-indp/5/ACC",
    "Ana/PROPN/2/nsubj disse/VERB/0/root/dizer que/SCONJ/5/mark Rui/PROPN/5/nsubj vendeu/VERB/2/ccomp tudo/PRON/5/obj",
  ],
  [
    "in v1 a nominal before the copula belongs to the clause",
    "Em/ADP/2/case 2019/NUM/5/nmod Ana/PROPN/5/nsubjpass era/AUX/5/cop/ser diretora/NOUN/0/root",
    "Em/ADP/2/case 2019/NUM/5/obl Ana/PROPN/5/nsubj era/AUX/5/cop/ser diretora/NOUN/0/root",
  ],
  [
    "a stray conjunction makes the next root a condition",
    "Se/CONJ/0/_ Rui/NOUN/3/SubjL vende/VERB/0/ROOT tudo/PRO/3/DobjR ,/Fc/0/_ Ana/NOUN/7/SubjL compra/VERB/0/ROOT tudo/PRO/7/DobjR",
    "Se/SCONJ/3/mark Rui/NOUN/3/nsubj vende/VERB/7/advcl tudo/PRON/3/obj ,/PUNCT/3/punct Ana/NOUN/7/nsubj compra/VERB/0/root tudo/PRON/7/obj",
  ],
  [
    "a stray coordinator joins two roots",
    "Rui/NOUN/2/SubjL vendeu/VERB/0/ROOT vacas/NOUN/2/DobjR e/CONJ/0/_ comprou/VERB/0/ROOT cabras/NOUN/5/DobjR",
    "Rui/NOUN/2/nsubj vendeu/VERB/0/root vacas/NOUN/2/obj e/CCONJ/5/cc comprou/VERB/2/conj cabras/NOUN/5/obj",
  ],
  [
    "a relative possessive is no object",
    "Ana/NOUN/2/SubjL viu/VERB/0/ROOT Rui/NOUN/2/DobjR cuja/PRO/6/DobjL irmã/NOUN/6/SubjL vende/VERB/3/AdjnR/_/mode:I mel/NOUN/6/DobjR",
    "Ana/NOUN/2/nsubj viu/VERB/0/root Rui/NOUN/2/obj cuja/DET/5/det irmã/NOUN/6/nsubj vende/VERB/3/acl:relcl/_/VerbForm=Fin mel/NOUN/6/obj",
  ],
  [
    "words with no tags get them from the tree",
    "Rui/_/2/nsubj mora/_/0/root em/_/4/case Faro/_/2/obl",
    "Rui/PROPN/2/nsubj mora/VERB/0/root em/ADP/4/case Faro/PROPN/2/obl",
  ],
])("%s", (_, foreign, ud) => {
  const expected = factsOf(parse(ud), { scheme: "ud" });
  expect(expected).not.toEqual([]);
  expect(factsOf(parse(foreign))).toEqual(expected);
});

const LIMITS = ["triple-cap", "long-argument"];

test("a chain 5,000 words deep and a list of 2,000 end without a crash, under every label", () => {
  for (const extreme of extremes(["Verb"])) {
    const text = extremeTree(extreme, extreme.shape.includes("chain") ? 5000 : 2000);
    const skipped = [];
    extract(text, {
      scheme: extreme.scheme,
      lang: "pt",
      onProblem: (problem) => problem.skipped && skipped.push(problem.code),
    });
    expect(
      skipped.filter((code) => !LIMITS.includes(code)),
      JSON.stringify(extreme),
    ).toEqual([]);
  }
});

test("a long list that as many verbs share is walked a few times only, and a notice says so", () => {
  const pairs = Array.from({ length: 1000 }, (_, index) => ` vendido/VERB/1/conj Rui/PROPN/${2 * index + 3}/obl`);
  const text = parse(`Rui/PROPN/2/nsubj vendeu/VERB/0/root${pairs.join("")}`);
  expect(problemsOf(text, { lang: "pt" })).toContain("1 long-argument");
});
