import type { OpenReader, TextFormat } from "./formats.js";
import { readHtml } from "./markup/html.js";
import { readMarkdown } from "./markup/markdown.js";
import { readCsv } from "./records/csv.js";
import { readJson } from "./records/json.js";
import { readPlainText } from "./text/plain.js";

export { readRecords } from "./records/records.js";

/** The readers, for callers that cannot wait for one to load. */
export const LOADED_READERS: Record<TextFormat, OpenReader> = {
  text: readPlainText,
  markdown: readMarkdown,
  html: readHtml,
  jsonl: readJson,
  csv: readCsv,
};
