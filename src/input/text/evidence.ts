import others from "../../base/generated/other-languages.json" with { type: "json" };
import { LANGUAGES, type TokenRules, tokenRules, wordSet } from "../../language/token-rules.js";
import type { Token } from "./tokeniser.js";

type Signs = Pick<TokenRules, "name" | "common" | "spelling" | "letters" | "doubt"> & { readonly script?: string };

/** A language that has no rules must be plain, since its text is skipped. */
const OTHERS_DOUBT = 2.5;
const COMMON_WORD = 2;
const SPELLING = 1;
const FOREIGN_LETTER = -1.5;

/** The languages that can be told apart. Evidence is a number for each, in this order. */
export const KNOWN = [
  ...LANGUAGES.map((code): [string, Signs] => [code, tokenRules(code)]),
  ...Object.entries<Signs>(others),
].map(([code, signs]) => ({ code, doubt: OTHERS_DOUBT, ...signs }));

const COMMON = new Map<string, number[]>();
for (const [index, { common }] of KNOWN.entries()) {
  for (const word of wordSet(common)) COMMON.set(word, [...(COMMON.get(word) ?? []), index]);
}

const SPELLINGS = KNOWN.map(({ spelling, letters = "", script }) => ({
  typical: spelling === undefined ? undefined : new RegExp(spelling),
  script: script === undefined ? undefined : new RegExp(`[${script}]`),
  foreign: new RegExp(`[^\\0-~’${letters}]`),
}));

const isCapital = (form: string): boolean => {
  const code = form.charCodeAt(0);
  return code < 128 ? code >= 65 && code <= 90 : form[0] !== form[0].toLowerCase();
};

/** The words of a sentence that show its language, in lower case. Names belong to no one language. */
export function tellingWords(tokens: readonly Token[]): string[] {
  const words: string[] = [];
  let isFirst = true;
  let hasLowerCase = false;
  for (let i = 0; i < tokens.length; i++) {
    const { form } = tokens[i];
    if (form < "A" || (form.length === 1 && form > "z" && form === form.toUpperCase())) continue;
    if (!isCapital(form)) {
      hasLowerCase = true;
      words.push(form);
    } else if (isFirst && (tokens.length < 3 || COMMON.has(form.toLowerCase()))) words.push(form.toLowerCase());
    isFirst = false;
  }
  if (hasLowerCase) return words;
  // In a text of capitals, or a title, a capital marks no name.
  const isShouted = tokens.every(({ form }) => form === form.toUpperCase());
  const all = tokens.flatMap(({ form }) => (isCapital(form) ? form.toLowerCase() : []));
  return isShouted ? all : all.filter((word) => words.includes(word) || COMMON.has(word));
}

/** Adds what the commonest words show. It is quick, and enough for most sentences. */
export function weighCommonWords(words: readonly string[], evidence: number[]): void {
  for (const word of words) {
    const languages = COMMON.get(word);
    if (languages !== undefined) for (const index of languages) evidence[index] += COMMON_WORD;
  }
}

/** Adds what the other words show by their letters. */
export function weighSpellings(words: readonly string[], evidence: number[]): void {
  for (const written of words) {
    if (COMMON.has(written) || /[\d./@_]/.test(written)) continue;
    const isAscii = !/[^\0-~]/.test(written);
    const word = isAscii ? written : written.normalize();
    if (!isAscii && !/^\p{L}/u.test(word)) continue;
    if (word !== written) weighCommonWords([word], evidence);
    for (const [index, { typical, script, foreign }] of SPELLINGS.entries()) {
      if (script === undefined) {
        if (!isAscii && foreign.test(word)) evidence[index] += FOREIGN_LETTER;
        else if (typical?.test(word)) evidence[index] += SPELLING;
      } else if (!isAscii && script.test(word)) {
        // Where words have no spaces between them, a long run is many words.
        evidence[index] += Math.max(COMMON_WORD, word.length / 2) + (typical?.test(word) ? SPELLING : 0);
      }
    }
  }
}
