import { InputError, type Problem } from "../../base/problem.js";
import { START } from "../../input/chunk.js";
import type { Sentence, Word } from "../../input/conll/sentence.js";
import { builtInLexicon } from "../../language/registry.js";
import { TreeReader } from "../../syntax/tree/tree-reader.js";
import { Clues, ROW } from "../clues.js";
import { LABEL_KEY, LABEL_NAMES, Label, type LabelName } from "../labels.js";
import type { Examples } from "./examples.js";

const LABEL = new RegExp(`(?:^|\\|)\\s*${LABEL_KEY}\\s*=([^|]*)`, "i");

const labelOf = (sentence: Sentence, word: Word): string | undefined =>
  LABEL.exec(sentence.field(word, sentence.layout.misc))?.[1].trim().toUpperCase();

/** The labelled sentences of a CoNLL-U text. Malformed and unlabelled ones go to `onProblem`. */
export function readExamples(
  text: string,
  file: string | undefined,
  onProblem: (problem: Problem) => void,
): Examples[] {
  const chunk = { bytes: new TextEncoder().encode(text.replace(/^\uFEFF/, "")), file: file ?? "-", position: START };
  const trees = new TreeReader(builtInLexicon(), null);
  const { reader, tree } = trees;
  const { sentence } = reader;
  const clues = new Clues();
  const sentences: Examples[] = [];
  try {
    trees.open(chunk, trees.settle(chunk));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { ...error.place, file }) : error;
  }
  while (trees.next()) {
    const names = Array.from({ length: sentence.length }, (_, index) => labelOf(sentence, index + 1));
    const wrong = names.findIndex((name) => !LABEL_NAMES.includes(name as LabelName));
    if (wrong >= 0) {
      const found = names[wrong] === undefined ? "no label" : `${LABEL_KEY}=${names[wrong]}`;
      const message = `This word has ${found}. Each needs ${LABEL_KEY}=B, I or O in MISC.`;
      reader.problems.push({ code: "no-label", line: reader.lineOf(wrong + 1), message, skipped: true });
      continue;
    }
    clues.read(tree);
    const labels = Uint8Array.from(names, (name) => Label[name as LabelName]);
    sentences.push({ rows: clues.rows.slice(ROW, (sentence.length + 1) * ROW), labels });
  }
  if (sentences.length === 0) {
    const [first] = reader.problems;
    throw new InputError(`No sentence can be learned from. ${first?.message ?? ""}`.trim(), {
      file,
      line: first?.line,
    });
  }
  for (const problem of reader.problems) onProblem(problem);
  return sentences;
}
