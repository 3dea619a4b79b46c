import vocabularies from "../../base/generated/vocabularies.json" with { type: "json" };
import { mayHold, type WordFilter } from "./word-filter.js";

const FILTERS: Readonly<Record<string, { words: WordFilter; names: WordFilter } | undefined>> = vocabularies;

const holds = (filter: WordFilter | undefined, hash: number): boolean => filter !== undefined && mayHold(filter, hash);

/** Whether a word, given as `hashOf` its lower case, is likely among the commoner ones of a language. */
export const isWordOf = (language: string, hash: number): boolean => holds(FILTERS[language]?.words, hash);

/** Whether a word is usually written with just these capitals, as "Lisboa" and "ONU" are. */
export const isNameOf = (language: string, hash: number): boolean => holds(FILTERS[language]?.names, hash);
