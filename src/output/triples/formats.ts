import { InputError } from "../../base/problem.js";
import type { ExtractTaskOptions, FormatName } from "../../pipeline/extract/options.js";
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

/** The options that only some formats have a place for. */
const FORMAT_OPTIONS: readonly (readonly [keyof ExtractTaskOptions, string, readonly FormatName[]])[] = [
  ["lemmas", "--lemmas", ["jsonl"]],
  ["core", "--core", ["jsonl", "nt", "ttl"]],
  ["baseIri", "--base-iri", ["nt", "ttl"]],
  ["explain", "--explain", ["tsv", "csv", "jsonl", "text"]],
];

/** Refuses an option that the chosen format would ignore. */
export function checkFormatOptions(options: ExtractTaskOptions): void {
  for (const [name, flag, formats] of FORMAT_OPTIONS) {
    if (options[name] === undefined || options[name] === false || formats.includes(options.format ?? "tsv")) continue;
    throw new InputError(`${flag} needs --format ${formats.join(", ").replace(/, (?=\w+$)/, " or ")}.`);
  }
}
