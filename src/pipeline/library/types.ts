import type { Problem } from "../../base/problem.js";
import type { Graph } from "../../graph/graph.js";
import type { CommandName, Options as CommandOptions } from "../options/schema.js";

/** A document of raw text. Its fields may have other names, if `textField`, `idField` and `dateField` say so. */
export interface InputDocument {
  readonly text: string;
  readonly id?: string | number | null;
  /** When it was written, as `YYYY-MM-DD`. */
  readonly date?: string | Date | null;
}

type AnyDocument = InputDocument | Graph | Readonly<Record<string, unknown>>;

/** All of an input: the text or the UTF-8 bytes of a file, or documents. */
export type Input = string | Uint8Array | Iterable<AnyDocument>;

/** An input that arrives bit by bit: text or UTF-8 bytes, split anywhere, or documents. */
export type Parts = AsyncIterable<Uint8Array | string | AnyDocument> | Iterable<Uint8Array | string | AnyDocument>;

/** The options that all library functions share. */
export interface LibraryOptions {
  /** What results and messages call the input. Its ending tells its format. By default, `-`. */
  readonly file?: string;
  /** Throw an `InputError` at the first bad sentence or record. By default it is reported and skipped. */
  readonly strict?: boolean;
  /** Hears of all that is skipped, and of each notice. By default they go to `console.warn`. */
  readonly onProblem?: (problem: Problem) => void;
}

/** A command's options in camel case, less those about files of output. */
export type OptionsOf<Name extends CommandName> = Omit<CommandOptions<Name>, "format" | "header" | "baseIri" | "top"> &
  LibraryOptions;

/** A function that gives its results at once, or as a promise if its input is a stream. */
export interface Analyser<Name extends CommandName, Result> {
  (input: Input, options?: OptionsOf<Name>): Result;
  (input: AsyncIterable<Uint8Array | string | AnyDocument>, options?: OptionsOf<Name>): Promise<Result>;
}

/** A function that gives each result as soon as its input has arrived. */
export type Streamer<Name extends CommandName, Item> = (
  parts: Parts,
  options?: OptionsOf<Name>,
) => AsyncGenerator<Item>;

export type { FoundEntity } from "../../output/entities/writers.js";
