import { readFileSync } from "node:fs";
import { readTreebank } from "../../src/input/conll/treebank.js";
import { Trainer } from "../../src/syntax/parser/training/trainer.js";
import { inProject } from "./command.js";

export const CHALLENGE = inProject("corpora/challenge.conllu");

/** A trainer on the first few sentences of the challenge set. */
export function smallTrainer(epochs, seed = 1) {
  const treebank = readTreebank(readFileSync(CHALLENGE, "utf8")).slice(0, 12);
  return { treebank, trainer: new Trainer({ treebanks: [treebank], language: "pt", epochs, seed }) };
}
