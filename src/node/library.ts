// The package's entry point under Node: the core, and what reads the shipped models from disk.
import { type ParseText, parseWith } from "../pipeline/parse/library.js";
import { shippedModels } from "./parser-models.js";

export * from "../index.js";
export { entities } from "./entity-models.js";
export { type EntityExtraction, extract, extractStream } from "./extract-entities.js";

/** Parses Portuguese or English text with the shipped models. `extract(parse(text))` gives its triples. */
export const parse: ParseText = (text, options) => parseWith(shippedModels, text, options);
