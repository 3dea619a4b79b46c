import type { Problem } from "../base/problem.js";
import type { Range } from "../base/range.js";
import type { SourceMap } from "./source-map.js";

/** What is known of a document before its words are read. A long one travels in parts, each with these fields. */
export interface DocumentHeader {
  /** `-` for standard input. */
  readonly file: string;
  /** A record's id, or the `# newdoc id` of a parse. */
  readonly id: string | null;
  /** When it was written, in ISO 8601: a day, or only a month or a year. */
  readonly date: string | null;
  /** Whether this is the first part of its document, and whether it is the last. */
  readonly opens: boolean;
  readonly closes: boolean;
}

/** A sentence as the rules of punctuation find it. The parser may divide it further. Its range is in `Document.text`. */
export interface TextSentence extends Range {
  /** Counted from 1 in its file. The pieces of an overlong line share a number. */
  readonly number: number;
  /** The line of the file on which it starts, or that of its record. */
  readonly line: number;
  /** The start and the end of each of its tokens in turn. */
  readonly tokens: readonly number[];
  /** Whether it ends only because it reached the limit of tokens, so that the next one is the rest of it. */
  readonly overlong: boolean;
}

export interface Paragraph {
  /** The code of a language that has a model. Text in any other language is in no paragraph. */
  readonly language: string;
  /** Whether it goes on with the last paragraph of the part before. */
  readonly continues: boolean;
  readonly sentences: readonly TextSentence[];
}

/** A document of raw text, or a part of one. It is plain data, since it is sent to other threads. */
export interface Document extends DocumentHeader {
  /**
   * The prose, without markup and footnote marks, and with broken words joined. Ranges in it count UTF-16 units.
   * Between two sentences lies only white space, or text that was skipped for its language.
   */
  readonly text: string;
  /** Leads from `text` back to the source. */
  readonly map: SourceMap;
  readonly paragraphs: readonly Paragraph[];
}

/** Takes what a reader finds, in the order of the input. A problem's line counts from the start of the file. */
export interface DocumentSink<Part = Document> {
  document(part: Part): void;
  problem(problem: Problem): void;
}

/** Reads one input, however its text is split. Any method throws an `InputError` if the rest of it is of no use. */
export interface DocumentReader {
  /** Takes more of the text, which has no byte order mark and never ends within a character. */
  push(text: string): void;
  /** Hears that no more text is at hand for now, and hands on the sentences that are complete. */
  pause(): void;
  end(): void;
}
