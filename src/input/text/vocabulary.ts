import vocabularies from "../../base/generated/vocabularies.json" with { type: "json" };
import { mayHold, type WordFilter } from "./word-filter.js";

const FILTERS: Readonly<Record<string, WordFilter | undefined>> = vocabularies;

/** Whether a word, given as `hashOf` its lower case, is likely among the commoner ones of a language. */
export function isWordOf(language: string, hash: number): boolean {
  const filter = FILTERS[language];
  return filter !== undefined && mayHold(filter, hash);
}
