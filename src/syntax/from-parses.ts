import type { Problem } from "../base/problem.js";
import type { Chunk } from "../input/chunk.js";
import type { ParsePart } from "../input/conll/documents.js";
import { findRuns } from "../input/conll/runs.js";
import type { Sentence } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";
import type { Analysis, Name, TreeSentence } from "./parsed.js";
import type { Tree } from "./tree/tree.js";
import type { Dialect, TreeReader } from "./tree/tree-reader.js";

const NO_NAMES: readonly Name[] = [];

/** `start` is its position if it has no `# offset`. */
function treeSentence(tree: Tree, surface: Surface, file: string, start: number): TreeSentence {
  const { sentence } = tree;
  return {
    tree,
    surface,
    file,
    isFromText: false,
    opensParagraph: sentence.opensParagraph,
    unfinished: false,
    names: NO_NAMES,
    locate: (first, last) => ({
      start: (sentence.offset ?? start) + surface.codePointsBefore(surface.startOf(first)),
      end: (sentence.offset ?? start) + surface.codePointsBefore(surface.endOf(last)),
    }),
  };
}

/** Takes the sentences of a chunk, in order. */
export interface SentenceVisitor {
  /** One that stands alone. Its buffers are used again for the next, and its `surface` is not yet up to date. */
  sentence(sentence: TreeSentence): void;
  /** If it has this, it gets the sentences that a quotation runs through all together. */
  run?(sentences: Analysis<TreeSentence>): void;
}

/** Reads parses as sentences with trees. */
export class ParsedInput {
  private readonly trees: TreeReader;
  /** Where the next sentence of the document starts, if its sentences are joined by one space. */
  private position = 0;

  constructor(trees: TreeReader) {
    this.trees = trees;
  }

  visit(chunk: Chunk, dialect: Dialect, visitor: SentenceVisitor): void {
    const { trees } = this;
    const { reader, tree, surface } = trees;
    const { sentence } = reader;
    const { file } = chunk;
    trees.open(chunk, dialect);
    const reused = treeSentence(tree, surface, file, 0);
    const runs = visitor.run ? findRuns(sentence.table).runs : [];
    let next = 0;
    let held: TreeSentence[] = [];
    const release = (): void => {
      const id = held[0]?.tree.sentence.docId ?? null;
      if (held.length > 0) visitor.run?.({ file, id, date: null, opens: true, closes: true, sentences: held });
      held = [];
    };
    while (reader.next()) {
      // Lines count from 1 here, so this is the index of the sentence's last line.
      const line = sentence.endLine - 2;
      for (; next < runs.length && line >= runs[next].end; next++) release();
      if (next < runs.length && line >= runs[next].first) {
        if (sentence.docId !== held[0]?.tree.sentence.docId) release();
        this.keep(sentence, file, held);
      } else if (trees.build(tree)) visitor.sentence(reused);
    }
    release();
  }

  /** The sentences of a document, and its problems with their lines in the file. */
  read(part: ParsePart, dialect: Dialect): { document: Analysis<TreeSentence>; problems: Problem[] } {
    const { reader } = this.trees;
    const { file, id, date, opens, closes, linesBefore } = part;
    const sentences: TreeSentence[] = [];
    if (opens) this.position = 0;
    this.trees.open(part, dialect);
    while (reader.next()) this.keep(reader.sentence, file, sentences);
    for (const { tree } of sentences) tree.sentence.line += linesBefore;
    return {
      document: { file, id, date, opens, closes, sentences },
      problems: reader.problems.map((problem) => ({ ...problem, line: linesBefore + problem.line })),
    };
  }

  private keep(sentence: Sentence, file: string, kept: TreeSentence[]): void {
    const grown = this.trees.grow(sentence.copy());
    if (grown === undefined) return;
    const { tree, surface } = grown;
    kept.push(treeSentence(tree, surface, file, this.position));
    this.position += surface.codePointsBefore(surface.end) + 1;
  }
}
