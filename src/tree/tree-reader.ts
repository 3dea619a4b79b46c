import { type Layout, TEN_COLUMNS } from "../conll/layout.js";
import { Reader } from "../conll/reader.js";
import schemes from "../generated/schemes.json" with { type: "json" };
import type { Language, Lexicon } from "../patterns/lexicon.js";
import type { Chunk } from "../task/task.js";
import { findLanguage } from "./language-finder.js";
import { Scheme } from "./scheme.js";
import { Tree } from "./tree.js";

/** What is settled once for each file. It rests on the first sentence alone, so that no split of the input changes it. */
export interface Dialect {
  readonly layout: Layout;
  /** The code of the first sentence's language. */
  readonly language: string;
}

/** Reads a chunk as trees, each with its scheme applied and its language known. */
export class TreeReader {
  readonly reader = new Reader();
  readonly tree: Tree;
  private readonly scheme = new Scheme(schemes.ud);
  private readonly lexicon: Lexicon;
  private readonly language: Language | null;
  private usual: Language;

  /** With no `language`, that of each sentence is found from its words. */
  constructor(lexicon: Lexicon, language: Language | null) {
    this.lexicon = lexicon;
    this.language = language;
    this.usual = lexicon.languages[0];
    this.tree = new Tree(this.reader.sentence, lexicon, this.scheme);
  }

  settle(first: Chunk): Dialect {
    const dialect = { layout: TEN_COLUMNS, language: this.lexicon.languages[0].code };
    this.open(first, dialect);
    const isFirst = this.next() && this.reader.problems.length === 0;
    return isFirst ? { ...dialect, language: this.tree.words.language.code } : dialect;
  }

  open(chunk: Chunk, { layout, language }: Dialect): void {
    this.usual = this.lexicon.languages.find(({ code }) => code === language) ?? this.lexicon.unknown;
    this.reader.open(chunk, layout);
  }

  /** Moves `tree` to the next well-formed sentence. False at the end of the chunk. */
  next(): boolean {
    const { tree } = this;
    if (!this.reader.next()) return false;
    tree.build(this.scheme);
    tree.words.language = this.language ?? findLanguage(tree, this.usual);
    return true;
  }
}
