import type { Treebank } from "../../../input/conll/treebank.js";
import { tokenRules } from "../../../language/token-rules.js";
import { baseOf } from "../../tree/scheme.js";
import { respelling } from "../hosts.js";
import { readParserModel } from "../model.js";
import type { FoundName } from "../names.js";
import { type Analysis, Parser } from "../parser.js";
import { networkForms } from "./examples.js";
import { hasNames, hasTree, namesOf } from "./labels.js";

/** A measure is absent if the treebank has nothing to measure it by. */
export type Accuracy = Partial<Record<"UPOS" | "features" | "lemmas" | "UAS" | "LAS" | "names", number>>;

/** People, places and organisations. Corpora disagree too much on what other names there are. */
const nameKeys = (names: readonly FoundName[], sentence: number): string[] =>
  names.filter((name) => name.class !== "other").map((name) => `${sentence} ${name.first} ${name.last} ${name.class}`);

/** The share of words that a model gets right, and the F1 of its names, given the treebank's own sentences and words. */
export function checkModel(bytes: Uint8Array, treebank: Treebank): Accuracy {
  const model = readParserModel(bytes);
  const respell = respelling(tokenRules(model.settings.language));
  const passages = treebank.map((sentence) => ({ forms: networkForms(sentence, respell) }));
  const parses = new Parser(model).parse(passages).flat();
  const found: Analysis[] = parses.flatMap((parse, i) => (hasTree(treebank[i]) ? parse.words : []));
  const gold = treebank.filter(hasTree).flatMap((sentence) => sentence.words);
  const share = (isRight: (i: number) => boolean): number => gold.filter((_, i) => isRight(i)).length / gold.length;
  const wanted = new Set(treebank.flatMap((sentence, i) => nameKeys(namesOf(sentence), i)));
  const given = parses.flatMap((parse, i) => (hasNames(treebank[i]) ? nameKeys(parse.names, i) : []));
  const scores: Accuracy = {
    UPOS: share((i) => found[i].upos === gold[i].upos),
    features: share((i) => found[i].features === gold[i].features),
    lemmas: share((i) => found[i].lemma === gold[i].lemma),
    UAS: share((i) => found[i].head === gold[i].head),
    LAS: share((i) => found[i].head === gold[i].head && baseOf(found[i].label) === baseOf(gold[i].label)),
    names: (2 * given.filter((key) => wanted.has(key)).length) / (given.length + wanted.size),
  };
  return Object.fromEntries(Object.entries(scores).filter(([, score]) => !Number.isNaN(score)));
}
