import type { Treebank } from "../../../input/conll/treebank.js";
import { readParserModel } from "../model.js";
import { Parser } from "../parser.js";
import { networkForms } from "./examples.js";

export type Accuracy = Record<"UPOS" | "features" | "lemmas" | "UAS" | "LAS", number>;

const universal = (label: string): string => label.split(":")[0];

/** The share of words that a model gets right, given the treebank's own sentences and words. */
export function checkModel(model: Uint8Array, treebank: Treebank): Accuracy {
  const passages = treebank.map((sentence) => ({ forms: networkForms(sentence) }));
  const found = new Parser(readParserModel(model)).parse(passages).flat(2);
  const gold = treebank.flatMap((sentence) => sentence.words);
  const share = (isRight: (i: number) => boolean): number => gold.filter((_, i) => isRight(i)).length / gold.length;
  return {
    UPOS: share((i) => found[i].upos === gold[i].upos),
    features: share((i) => found[i].features === gold[i].features),
    lemmas: share((i) => found[i].lemma === gold[i].lemma),
    UAS: share((i) => found[i].head === gold[i].head),
    LAS: share((i) => found[i].head === gold[i].head && universal(found[i].label) === universal(gold[i].label)),
  };
}
