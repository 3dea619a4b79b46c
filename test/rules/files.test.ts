import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { extract, loadRules } from "../../src/index.js";
import { inProject } from "../support/command.js";
import { parsed } from "../support/parse.js";
import { workspace } from "../support/runs.js";

const read = (path) => readFileSync(inProject(path), "utf8");
const SAMPLE = read("corpora/own-rules/rules.yaml");
const NEWS = read("corpora/own-rules/news.conllu");
const load = (text) => loadRules(`version: 1\n${text}`, { file: "my.yaml" });
const statuses = (conllu, options) => extract(conllu, options).map(({ rel, status }) => `${rel} ${status}`);

test("a file that changes nothing gives the built-in triples", async () => {
  const conllu = read("corpora/challenge.conllu");
  expect(extract(conllu, { rules: await load("") })).toEqual(extract(conllu));
});

test("words are added to and removed from a list, for that call alone", async () => {
  const reported = async (change) => {
    const rules = change && (await load(`languages: {pt: {lemmas: {factive: ${change}}}}`));
    const verb = change?.includes("remove") ? NEWS.replace("\tdizer\t", "\tlamentar\t") : NEWS;
    return statuses(verb, { rules }).find((triple) => triple.startsWith("criou"));
  };
  expect(await reported("{add: [DIZER]}")).toBe("criou asserted");
  expect(await reported(undefined)).toBe("criou attributed");
  expect(await reported("{remove: lamentar}")).toBe("criou attributed");
});

test("removing a word that a list lacks gives a warning", async () => {
  const { warnings } = await load("languages:\n  pt:\n    lemmas:\n      modal: {remove: [podder]}");
  expect(warnings).toEqual(['my.yaml:5: "podder" is not in the list modal, so removing it does nothing.']);
});

const ITALIAN = "languages:\n  it:\n    name: Italian\n    forms: {definite: [il, lo, gli], hedge: [forse]}\n";
const MAYBE = parsed(
  "Forse/=/ADV/4/advmod il/=/DET/3/det fornaio/=/NOUN/4/nsubj vende/vendere/VERB/0/root/fin il/=/DET/6/det pane/=/NOUN/4/obj",
);

test("a new language is found from its words, or named", async () => {
  const rules = await load(ITALIAN);
  expect(statuses(MAYBE, {})).toEqual(["vende asserted"]);
  expect(statuses(MAYBE, { rules })).toEqual(["Forse vende modal"]);
  expect(statuses(MAYBE, { rules, lang: "it" })).toEqual(["Forse vende modal"]);
});

test("a new language can start from a built-in one", async () => {
  const rules = await load("languages: {mwl: {name: Mirandese, like: pt}}");
  expect(extract(NEWS, { rules, lang: "mwl" })).toEqual(extract(NEWS, { lang: "pt" }));
});

test("choices are laid over whichever profile is used", async () => {
  const rules = await load("profile: {preposition: relation}");
  expect(statuses(NEWS, { rules })).toContain("abriu lojas em asserted");
  expect(statuses(NEWS, {})).toContain("abriu lojas asserted");
});

/** The sample with one fault, and the line that has it. */
function spoiled(right, wrong) {
  const line = SAMPLE.slice(0, SAMPLE.indexOf(right)).split("\n").length;
  return [SAMPLE.replace(right, () => wrong), line];
}

test.each([
  ["version: 1", "version: 2", "This file has format version 2"],
  ["patterns:", "pattern:", 'There is no key "pattern". Did you mean "patterns"?'],
  ["name: such-as", "name: founder", 'An earlier pattern is also named "founder".'],
  ["lang: pt", "lang: fr", 'There is no language "fr".'],
  ["tag: Name", "tag: PROPN", 'There is no tag "PROPN". Choose from Other, Noun, Name'],
  ["lemma: [fundar, criar]", "lemmas: [fundar]", 'There is no key "lemmas". Did you mean "lemma"?'],
  ["{role: [PassiveAuxiliary, Agent]}", "{role: []}", "This list is empty."],
  ["{subjectOf: anchor}", "{tag: Noun}", "A capture needs exactly one of childOf,"],
  ["{subjectOf: anchor}", "{subjectOf: what}", 'There is no earlier capture "what".'],
  ["arg2: $who", "arg2: $whom", 'There is no capture "whom". Did you mean "who"?'],
  ["arg2: $who", "arg2: who", "arg2 must be one capture"],
  ["Vera    PROPN 2 nsubj", "Vera    PROPN 9 nsubj", "This example cannot be read. HEAD is 9"],
  ["4 det", "det", "This example cannot be read."],
  [
    "gives: []",
    "gives: [{arg1: a, rel: b, arg2: c}]",
    'The pattern "founder" should give (a | b | c) here, but gives no triple.',
  ],
  ["speech:", "speach:", 'There is no key "speach".'],
  ["{add: [tuitar]}", "[tuitar]", "Say what to do with these words"],
  ["{add: [tuitar]}", "{adds: [tuitar]}", 'There is no key "adds". Did you mean "add"?'],
  ["  pt:", "  por:", '"por" is no built-in language'],
  ["titles: none", "titles: never", 'There is no choice "never". Choose from none,'],
  ["titles: none", "maxTriples: 0", "Give a whole number from 1"],
  ["titles: none", "splitConjuncts: no", 'Expected true or false, but found "no".'],
])("a wrong file gets its line and cause: %s as %s", async (right, wrong, cause) => {
  const [text, line] = spoiled(right, wrong);
  await expect(loadRules(text, { file: "my.yaml" })).rejects.toThrow(`my.yaml:${line}: ${cause}`);
});

test("a rule file in Latin-1 is refused", () => {
  const { extract: run } = workspace({ "my.yaml": Buffer.from(SAMPLE, "latin1") });
  expect(run(["--rules", "my.yaml"], { input: NEWS }).stderr).toMatch(/^my.yaml:\d+: This is not text in UTF-8/);
});

test("rules that were not loaded are refused", () => {
  expect(() => extract(NEWS, { rules: SAMPLE })).toThrow('The option "rules" must be what loadRules gives');
});

test("the command and its workers give what the library does", async () => {
  const { extract: run } = workspace({ "my.yaml": `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}` });
  const input = NEWS.repeat(400);
  const { stdout } = run(["--rules", "my.yaml", "--format", "jsonl", "--workers", "2"], { input });
  expect(stdout.trim().split("\n").map(JSON.parse)).toEqual(extract(input, { rules: await loadRules(SAMPLE) }));
});

test("--resume does again what an edit of the rules changes, and a wrong file stops the run", () => {
  const { extract: run, write, read: readResult } = workspace({ "my.yaml": SAMPLE, "in/a.conllu": NEWS });
  const resume = () => run(["in", "--rules", "my.yaml", "--out-dir", "out", "--resume"]);
  resume();
  write("my.yaml", SAMPLE.replaceAll("tem como fundador", "deve-se a"));
  resume();
  expect(readResult("out/a.tsv")).toContain("deve-se a");
  write("my.yaml", "version: 1\nprofile: {tuple: clauses}");
  expect(resume()).toMatchObject({ status: 2, stderr: 'my.yaml:2: There is no key "tuple". Did you mean "tuples"?\n' });
});

test("the rule files in the manual are valid", async () => {
  const blocks = [...read("docs/own-rules.md").matchAll(/^```yaml\n([\s\S]*?)^```/gm)];
  expect(blocks.length).toBeGreaterThan(0);
  for (const [, text] of blocks) expect((await loadRules(text)).warnings).toEqual([]);
});
