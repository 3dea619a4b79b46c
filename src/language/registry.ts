import languages from "../base/generated/languages.json" with { type: "json" };
import { Lexicon } from "./lexicon.js";
import type { LanguageData } from "./word-lists.js";

/** The languages that come with word lists, token rules and a parser. The first wins a tie between them. */
export const LANGUAGES = ["pt", "en", "es", "gl"] as const;

export const BUILT_IN_LANGUAGES: Readonly<Record<string, LanguageData>> = Object.fromEntries(
  LANGUAGES.map((code) => [code, languages[code]]),
);

export const nameOfLanguage = (code: string): string => BUILT_IN_LANGUAGES[code]?.name ?? code;

let lexicon: Lexicon | undefined;

export function builtInLexicon(): Lexicon {
  lexicon ??= new Lexicon(BUILT_IN_LANGUAGES);
  return lexicon;
}
