import type { Range } from "../base/range.js";
import type { Word } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";
import type { DocumentHeader } from "../input/document.js";
import type { Doubt } from "./parser/doubt.js";
import type { Tree } from "./tree/tree.js";

/** Words of a sentence, both ends included. */
export interface WordRange {
  readonly first: Word;
  readonly last: Word;
}

export type NameClass = "person" | "place" | "organisation" | "other";

/** A proper name, without its article or title. */
export interface Name extends WordRange {
  readonly class: NameClass;
}

/** A sentence with its tree, from a parse or from raw text. It holds while its part of the document is worked on. */
export interface TreeSentence {
  readonly tree: Tree;
  readonly surface: Surface;
  /** `-` for standard input. */
  readonly file: string;
  /** Whether the built-in parser made its tree, so that `locate` leads to the very source. */
  readonly isFromText: boolean;
  readonly opensParagraph: boolean;
  /** Whether it ends only because it is too long to parse whole, so that the next sentence goes on with it. */
  readonly unfinished: boolean;
  /** In order. For parsed input, they are found only if a stage needs them. */
  readonly names: readonly Name[];
  /** How unsure the built-in parser was of each word, at `sentence.idOf(word) - 1`. Only where a stage needs it. */
  readonly doubts?: readonly Doubt[];
  /**
   * The position of some of its words in the source. A parse has no source, so there it counts from the sentence's
   * `# offset` or, without one, in the document's sentences joined by one space.
   */
  locate(first: Word, last: Word): Range;
}

/** A document, or a part of a long one, with what the stages so far have found in each sentence. */
export interface Analysis<Sentence> extends DocumentHeader {
  readonly sentences: readonly Sentence[];
}
