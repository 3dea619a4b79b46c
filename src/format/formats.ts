import type { FormatName } from "../extract/options.js";
import type { Format, FormatOptions } from "./format.js";
import { jsonlFormat } from "./jsonl.js";
import { textFormat } from "./text.js";
import { carbFormat, linguakitFormat, tsvFormat } from "./tsv.js";

/** A format that needs a library imports it when it is asked for. */
export const FORMATS: Readonly<Record<FormatName, (options: FormatOptions) => Format | Promise<Format>>> = {
  tsv: tsvFormat,
  jsonl: jsonlFormat,
  text: textFormat,
  carb: carbFormat,
  linguakit: linguakitFormat,
  csv: async (options) => (await import("./csv.js")).csvFormat(options),
  nt: async (options) => (await import("./rdf.js")).rdfFormat("nt", options),
  ttl: async (options) => (await import("./rdf.js")).rdfFormat("ttl", options),
};
