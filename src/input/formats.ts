import type { DocumentReader, DocumentSink } from "./document.js";

export const TEXT_FORMATS = ["text", "markdown", "html", "jsonl", "csv"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** The format of a file by its ending, in lower case and without the dot. */
export const TEXT_ENDINGS: Record<string, TextFormat> = {
  txt: "text",
  text: "text",
  md: "markdown",
  markdown: "markdown",
  mdown: "markdown",
  mkd: "markdown",
  html: "html",
  htm: "html",
  xhtml: "html",
  jsonl: "jsonl",
  ndjson: "jsonl",
  jsonlines: "jsonl",
  json: "jsonl",
  csv: "csv",
  tsv: "csv",
  tab: "csv",
};

/** The formats that hold many documents, each with an id. */
export const RECORD_FORMATS: readonly TextFormat[] = ["jsonl", "csv"];

export interface ReadOptions {
  readonly file: string;
  /** The languages that have a model. Text in any other is skipped. */
  readonly languages: readonly string[];
  /** The language of all the text. Without it, each paragraph's is found from its words. */
  readonly lang?: string;
  /** Each line is one sentence. */
  readonly lines?: boolean;
  /** The date of the documents that have none. */
  readonly date?: string;
  readonly textField?: string;
  readonly idField?: string;
  readonly dateField?: string;
  /** Keeps a document in one part if it can, and otherwise divides it at places that depend on its content alone. */
  readonly whole?: boolean;
  /** Never ends a part within a quotation. */
  readonly keepsQuotations?: boolean;
  /** Leaves footnote marks, ligatures and the like in the text. */
  readonly verbatim?: boolean;
}

export type OpenReader = (options: ReadOptions, sink: DocumentSink) => DocumentReader;

/** Each reader is loaded, with its library, only when an input needs it. */
export const READERS: Record<TextFormat, () => Promise<OpenReader>> = {
  text: async () => (await import("./text/plain.js")).readPlainText,
  markdown: async () => (await import("./markup/markdown.js")).readMarkdown,
  html: async () => (await import("./markup/html.js")).readHtml,
  jsonl: async () => (await import("./records/json.js")).readJson,
  csv: async () => (await import("./records/csv.js")).readCsv,
};
