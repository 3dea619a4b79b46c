import { InputError } from "../../base/problem.js";
import type { Format, FormatOptions } from "../../output/triples/format.js";
import { jsonlFormat } from "../../output/triples/jsonl.js";
import { objectsFormat } from "../../output/triples/objects.js";
import { textFormat } from "../../output/triples/text.js";
import { carbFormat, linguakitFormat, tsvFormat } from "../../output/triples/tsv.js";
import { type Loading, use } from "../modules.js";
import { flagOf } from "../options/kinds.js";
import type { Options, TripleFormat } from "../options/schema.js";
import type { Setup } from "../setup.js";

export const loadCores = () => import("../../openie/cores.js");
const loadCsv = () => import("../../output/triples/csv.js");
const loadRdf = () => import("../../output/triples/rdf.js");

/** The options that only some formats have a place for. */
const FORMAT_OPTIONS: readonly (readonly [keyof Options<"extract">, readonly TripleFormat[]])[] = [
  ["lemmas", ["jsonl"]],
  ["core", ["jsonl", "nt", "ttl"]],
  ["baseIri", ["nt", "ttl"]],
  ["explain", ["tsv", "csv", "jsonl", "text"]],
];

function* formatNamed(name: TripleFormat, options: FormatOptions): Loading<Format> {
  if (name === "csv") return (yield* use(loadCsv)).csvFormat(options);
  if (name === "nt" || name === "ttl") return (yield* use(loadRdf)).rdfFormat(name, options);
  return { tsv: tsvFormat, jsonl: jsonlFormat, text: textFormat, carb: carbFormat, linguakit: linguakitFormat }[name](
    options,
  );
}

/** Refuses an option that the chosen format would ignore. */
export function* formatFor({ options, hasIds, givesObjects }: Setup<"extract">, entities: boolean): Loading<Format> {
  const name = givesObjects ? "jsonl" : (options.format ?? "tsv");
  for (const [option, formats] of FORMAT_OPTIONS) {
    if (!options[option] || formats.includes(name)) continue;
    throw new InputError(`${flagOf(option)} needs --format ${formats.join(", ").replace(/, (?=\w+$)/, " or ")}.`);
  }
  const coreOf = options.core ? (yield* use(loadCores)).coreFinder() : undefined;
  const settings: FormatOptions = { ...options, coreOf, entities, hasIds };
  const format = givesObjects ? objectsFormat(settings) : yield* formatNamed(name, settings);
  return options.header === false ? { ...format, header: "" } : format;
}
