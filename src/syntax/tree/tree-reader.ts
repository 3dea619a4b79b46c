import { InputError } from "../../base/problem.js";
import type { Chunk } from "../../input/chunk.js";
import { findLayout } from "../../input/conll/find-layout.js";
import { type Layout, layoutOf } from "../../input/conll/layout.js";
import { Reader } from "../../input/conll/reader.js";
import type { Sentence } from "../../input/conll/sentence.js";
import { Surface } from "../../input/conll/surface.js";
import type { Language, Lexicon } from "../../language/lexicon.js";
import { findLanguage } from "./language-finder.js";
import type { SchemeData } from "./scheme.js";
import { SchemeFinder } from "./scheme-finder.js";
import { Speller } from "./spelling/speller.js";
import { splitTokens } from "./spelling/splitting.js";
import { Tree } from "./tree.js";

/** What is settled once for each file. It rests on the first sentence alone, so that no split of the input changes it. */
export interface Dialect {
  readonly layout: Layout;
  /** The code of the first sentence's language. */
  readonly language: string;
}

export interface TreeOptions {
  /** By default, that of each sentence is found from its labels. */
  readonly scheme?: string | SchemeData;
  /** Whether a contraction that the file has as one word becomes two. `sentence.idOf` then gives the file's ids. */
  readonly splitsTokens?: boolean;
}

/** A file whose first sentence has one of these problems is of no use. */
const FATAL = ["unparsed", "unknown-labels"];

/** Reads a chunk as trees, each with its scheme applied and its language known. */
export class TreeReader {
  readonly reader = new Reader();
  readonly tree: Tree;
  /** The text of the sentence at hand, once its `update` is called. */
  readonly surface: Surface;
  readonly schemes: SchemeFinder;
  private readonly lexicon: Lexicon;
  private readonly language: Language | null;
  private readonly layout: Layout | undefined;
  private readonly splitsTokens: boolean;
  private usual: Language;

  /** With no `language`, that of each sentence is found from its words. */
  constructor(lexicon: Lexicon, language: Language | null, { scheme, splitsTokens = false }: TreeOptions = {}) {
    this.lexicon = lexicon;
    this.language = language;
    this.layout = typeof scheme === "object" && scheme.columns ? layoutOf(scheme.columns) : undefined;
    this.splitsTokens = splitsTokens;
    this.usual = lexicon.languages[0];
    this.schemes = new SchemeFinder(scheme);
    this.tree = new Tree(this.reader.sentence, lexicon, this.schemes.schemes[0]);
    this.surface = new Surface(this.reader.sentence, new Speller(this.tree));
  }

  settle(first: Chunk): Dialect {
    const { sentence } = this.reader;
    const dialect = { layout: this.layout ?? findLayout(first.bytes), language: this.lexicon.languages[0].code };
    this.open(first, dialect);
    const isRead = this.next() && sentence.number === first.position.sentences + 1;
    if (isRead) return { ...dialect, language: this.tree.words.language.code };
    const problem = this.reader.problems.find(({ code }) => code !== "stray-line");
    if (problem && FATAL.includes(problem.code)) throw new InputError(problem.message, { line: problem.line });
    return dialect;
  }

  open(chunk: Chunk, { layout, language }: Dialect): void {
    this.expect(language);
    this.schemes.takeCensus();
    this.reader.open(chunk, layout);
  }

  /** Names the language that wins a tie from now on. */
  expect(language: string): void {
    this.usual = this.lexicon.languages.find(({ code }) => code === language) ?? this.lexicon.unknown;
  }

  /** Moves `tree` to the next well-formed sentence. False at the end of the chunk. */
  next(): boolean {
    while (this.reader.next()) if (this.build(this.tree)) return true;
    return false;
  }

  /** A tree and a text of its own for a sentence that is not the reader's. Nothing if `build` fails. */
  grow(sentence: Sentence): { tree: Tree; surface: Surface } | undefined {
    const tree = new Tree(sentence, this.lexicon, this.schemes.schemes[0]);
    if (!this.build(tree)) return undefined;
    const surface = new Surface(sentence, new Speller(tree));
    surface.update();
    return { tree, surface };
  }

  /** Builds a tree from its sentence. If no scheme has most of its labels, the reader is told, and this is false. */
  build(tree: Tree): boolean {
    const { reader, schemes } = this;
    const { arcs, words, sentence } = tree;
    tree.scheme = schemes.label(arcs);
    if (schemes.strangeLabels !== null) {
      reader.report({ code: "unknown-labels", labels: schemes.strangeLabels }, reader.lineOf(1));
      return false;
    }
    tree.length = sentence.length;
    words.reset();
    words.language = this.language ?? findLanguage(tree, this.usual);
    if (this.splitsTokens && !sentence.hasMultiwordTokens) splitTokens(arcs);
    tree.scheme.rewrite(arcs);
    tree.build();
    return true;
  }
}
