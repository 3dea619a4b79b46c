import { addCounts, type Counts } from "../base/counts.js";
import type { Problem, Remark } from "../base/problem.js";
import type { Chunk, Position } from "../input/chunk.js";
import type { ParsePart } from "../input/conll/documents.js";
import type { Document, DocumentHeader, DocumentReader, DocumentSink } from "../input/document.js";
import type { LabelCensus } from "../syntax/tree/scheme-finder.js";
import type { Loading } from "./modules.js";

/** What a task made of some input. */
export interface Outcome {
  /** May be a view of a buffer that the task's next run writes over. */
  readonly output: Uint8Array;
  /** Plain data: the library's objects, or what `Task.gather` takes. */
  readonly records?: readonly unknown[];
  readonly problems: readonly Problem[];
  readonly counts: Counts;
  readonly census?: LabelCensus;
}

export interface ChunkResult extends Outcome {
  /** How many line feeds the chunk has. */
  readonly lines: number;
  /** The position of the next chunk, if that of this one was right. */
  readonly next: Position;
  /** Whether the output would differ at another position, as when a sentence has no id of its own. */
  readonly usedPosition: boolean;
}

/** The sum of the outcomes of one file. */
export class Totals {
  readonly counts: Counts = {};
  readonly census: LabelCensus = { fits: {}, unknown: {} };

  add({ counts, census }: Pick<Outcome, "counts" | "census">): void {
    addCounts(this.counts, counts);
    addCounts(this.census.fits, census?.fits ?? {});
    addCounts(this.census.unknown, census?.unknown ?? {});
  }
}

/** A document in a format that only one task reads, such as HAREM's XML. */
export interface TextPart extends DocumentHeader {
  readonly text: string;
}

/** What a reader finds, in the order of its file. */
export type Item = Document | ParsePart | TextPart | Problem;

export const isProblem = (item: Item): item is Problem => "code" in item;

export interface ItemsResult extends Outcome {
  /** How many bytes of the output come before the first input that was skipped. */
  readonly soundBytes: number;
}

/** Reads the objects `{ id, text, date }` of a caller in the same program. */
export interface ObjectReader {
  add(record: unknown): void;
  end(): void;
}

/** How a task works on documents. They are read on the main thread, and run on any. */
export interface DocumentWork<Dialect, Format extends string = string> {
  /** Whether a part of a long document needs what was found in the parts before it, and so the same thread. */
  readonly looksBack: boolean;
  /** The format of an input that is text. Nothing if it is to be cut and settled as chunks are. */
  formatOf(file: string, start: string): Format | undefined;
  openText(format: Format, file: string, sink: DocumentSink<Document | TextPart>): Loading<DocumentReader>;
  openObjects(file: string, sink: DocumentSink<Document | TextPart>): Loading<ObjectReader>;
  /** If the task has this, it takes parses as whole documents too, and its `run` is not called. */
  openParses?(file: string, sink: DocumentSink<ParsePart>): DocumentReader;
  /** `dialect` is that of the parses among the items. */
  run(items: readonly Item[], dialect: Dialect | undefined): ItemsResult;
}

/** Builds one result from the records of all that goes into it, such as a ranking or a graph. */
export interface Gatherer {
  add(records: readonly unknown[]): void;
  /** The text of the result, or of one of its `Task.files`, piece by piece. */
  finish(file?: string): Iterable<string>;
  /** What the user should know of the result as a whole. */
  remarks?(): Remark[];
}

/** How a task's input is best divided, which depends on what a byte costs it. */
export interface Pace {
  /** The size of a chunk: 1 to 50 ms of work. */
  readonly chunkBytes: number;
  /** The input size from which worker threads repay their start. */
  readonly poolBytes: number;
}

/** A thread spends as long compiling the extractor as it then takes over about 90 MB, so a second one pays late. */
export const DEFAULT_PACE: Pace = { chunkBytes: 256 << 10, poolBytes: 96 << 20 };

/**
 * One command's work, which the main thread, the workers, the library and the server share. An input reaches it as
 * chunks of bytes, which is fastest, or as documents. `Dialect` is what is settled once for each file of chunks. It is
 * plain data, since it is sent to workers.
 */
export interface Task<Dialect = unknown> {
  /** What opens each result, such as the header row, and what closes it. */
  readonly header: string;
  readonly footer?: string;
  /** The ending of a result's file name, without the dot. */
  readonly extension: string;
  /** The names of its files, if a gathered result has several. */
  readonly files?: readonly string[];
  /** By default, that of extraction. */
  readonly pace?: Pace;
  /** The encoding that an input names in its first line, as XML does. `--encoding` overrides it. */
  readonly declaredEncoding?: (start: Uint8Array) => string | undefined;
  readonly documents?: DocumentWork<Dialect>;
  gather?(): Gatherer;
  /** The length of the longest prefix that is known to hold only whole sentences; 0 if there is none. */
  cut(bytes: Uint8Array): number;
  /** Looks at the first chunk of a file. Throws an `InputError` if the file is of no use. */
  settle(first: Chunk): Dialect;
  /**
   * A cheap guess at `ChunkResult.next`, so that the next chunk can start before this one ends. It is asked for only
   * while results use their position. Each wrong guess has a few chunks done again on the main thread.
   */
  guessNext(chunk: Chunk): Position;
  run(chunk: Chunk, dialect: Dialect): ChunkResult;
  /** What the user should know once a file is done, such as the scheme and language found, or why nothing came out. */
  remarks(totals: Totals, dialect: Dialect | undefined): Remark[];
}
