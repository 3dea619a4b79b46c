import type { Problem } from "../base/problem.js";
import { START } from "../input/chunk.js";
import { ParsedInput } from "../syntax/from-parses.js";
import { type Dialect, TreeReader } from "../syntax/tree/tree-reader.js";
import { Extractor } from "./extractor.js";
import type { Findings } from "./findings.js";
import type { Settings } from "./settings.js";

/** Shows `visit` the findings of each sentence of some parses, read alone, and returns the problems. */
export type EachSentence = (parses: Uint8Array, visit: (findings: Findings) => void, dialect?: Dialect) => Problem[];

/** For work on a whole file that needs no document, such as checking a rule's example. */
export function sentenceWalker(settings: Settings): EachSentence {
  const trees = new TreeReader(settings.lexicon, settings.language, { splitsTokens: true });
  const input = new ParsedInput(trees);
  const extractor = new Extractor(settings);
  return (bytes, visit, dialect) => {
    const chunk = { bytes, file: "-", position: START };
    input.visit(chunk, dialect ?? trees.settle(chunk), {
      sentence: (sentence) => visit(extractor.extract(sentence, trees.reader.problems)),
    });
    return trees.reader.problems;
  };
}
