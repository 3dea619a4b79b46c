import type { FormatName } from "../extract/options.js";
import type { Format, FormatOptions } from "./format.js";
import { jsonlFormat } from "./jsonl.js";
import { textFormat } from "./text.js";
import { carbFormat, tsvFormat } from "./tsv.js";

/** A format that needs a library imports it when it is asked for. */
export const FORMATS: Readonly<Record<FormatName, (options: FormatOptions) => Format | Promise<Format>>> = {
  tsv: tsvFormat,
  jsonl: jsonlFormat,
  text: textFormat,
  carb: carbFormat,
};
