import others from "../../base/generated/other-languages.json" with { type: "json" };
import { hashOf } from "../../base/hash.js";
import { LANGUAGES, type TokenRules, tokenRules, wordSet } from "../../language/token-rules.js";
import type { Token } from "./tokeniser.js";
import { isWordOf } from "./vocabulary.js";

type Signs = Pick<TokenRules, "name" | "common" | "spelling" | "letters" | "doubt"> & { readonly script?: string };

/** A language that has no rules must be plain, since its text is skipped. */
const OTHERS_DOUBT = 2.5;
/** What a word says for a language in which it is common, or just known; or by its spelling alone. */
const COMMON_WORD = 2;
const KNOWN_WORD = 1.25;
const SPELLING = 0.5;
const FOREIGN_LETTER = -1.5;
/** Added for a word that is common only in languages without rules, since the others know it from quotations. */
const ONLY_THEIRS = 1;
/** Of the other languages only the common words are known, so any rarer word may be theirs. */
const MAYBE_THEIRS = { known: 0.4, unknown: 0.6 };

/** The languages that can be told apart. Evidence is a number for each, in this order. */
export const KNOWN = [
  ...LANGUAGES.map((code): [string, Signs] => [code, tokenRules(code)]),
  ...Object.entries<Signs>(others),
].map(([code, signs]) => ({ code, doubt: OTHERS_DOUBT, ...signs }));

const COMMON = new Map<string, number[]>();
for (const [index, { common }] of KNOWN.entries()) {
  for (const word of wordSet(common)) COMMON.set(word, [...(COMMON.get(word) ?? []), index]);
}

export const isCommonWord = (word: string): boolean => (COMMON.get(word)?.[0] ?? Infinity) < LANGUAGES.length;

interface Spelling {
  readonly typical: RegExp | undefined;
  readonly script: RegExp | undefined;
  /** A letter that the language does not have. */
  readonly foreign: RegExp;
}

const SPELLINGS: readonly Spelling[] = KNOWN.map(({ spelling, letters = "", script }) => ({
  typical: spelling === undefined ? undefined : new RegExp(spelling),
  script: script === undefined ? undefined : new RegExp(`[${script}]`),
  foreign: new RegExp(`[^\\0-~’${letters}]`),
}));

const isCapital = (form: string): boolean => {
  const code = form.charCodeAt(0);
  return code < 128 ? code >= 65 && code <= 90 : form[0] !== form[0].toLowerCase();
};

const LONGEST_WORD = 40;
/** The most letters in a word that may be part of a name. */
const PARTICLE = 3;

/** The words of a sentence that show its language, in lower case. Names belong to no one language. */
export function tellingWords(tokens: readonly Token[]): string[] {
  const words: string[] = [];
  let isFirst = true;
  let hasLowerCase = false;
  /** How many words have come since the last name, if all were short. */
  let particles = Infinity;
  for (let i = 0; i < tokens.length; i++) {
    const { form } = tokens[i];
    if (form < "A" || (form.length === 1 && form > "z" && form === form.toUpperCase())) continue;
    if (!isCapital(form)) {
      hasLowerCase = true;
      words.push(form);
      if (form.length > PARTICLE) particles = Infinity;
      else particles++;
    } else if (isFirst) {
      if (tokens.length < 4 || COMMON.has(form.toLowerCase())) words.push(form.toLowerCase());
    } else {
      // "Rio de Janeiro", "Lord of the Rings"
      if (particles <= 2 && particles < words.length) words.length -= particles;
      particles = form === form.toUpperCase() ? Infinity : 0;
    }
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

/** Adds what the words show to the languages in which they are not common. */
export function weighRarerWords(words: readonly string[], evidence: number[]): void {
  for (const written of words) {
    if (/[\d./@_]/.test(written)) continue;
    const isAscii = !/[^\0-~]/.test(written);
    const word = (isAscii ? written : written.normalize()).slice(0, LONGEST_WORD);
    if (!isAscii && !/^\p{L}/u.test(word)) continue;
    if (word !== written) weighCommonWords([word], evidence);
    const commonIn = COMMON.get(word);
    if (isAscii && word.length === 1) continue;
    const hash = hashOf(word);
    const knownIn = LANGUAGES.map((language) => isWordOf(language, hash));
    const isKnown = knownIn.includes(true);
    for (let index = 0; index < LANGUAGES.length; index++) {
      if (commonIn?.includes(index)) continue;
      const { foreign, typical } = SPELLINGS[index];
      if (!isAscii && foreign.test(word)) evidence[index] += FOREIGN_LETTER;
      else {
        if (knownIn[index]) evidence[index] += KNOWN_WORD;
        if (commonIn === undefined && typical?.test(word)) evidence[index] += isKnown ? SPELLING : 2 * SPELLING;
      }
    }
    if (commonIn !== undefined) {
      if (commonIn[0] >= LANGUAGES.length) for (const index of commonIn) evidence[index] += ONLY_THEIRS;
      continue;
    }
    for (let index = LANGUAGES.length; index < KNOWN.length; index++) {
      evidence[index] += weighAsOther(SPELLINGS[index], word, isAscii, isKnown);
    }
  }
}

function weighAsOther(
  { typical, script, foreign }: Spelling,
  word: string,
  isAscii: boolean,
  isKnown: boolean,
): number {
  if (script !== undefined) {
    if (isAscii || !script.test(word)) return 0;
    // Where words have no spaces between them, a long run is many words.
    return Math.max(COMMON_WORD, word.length / 2) + (typical?.test(word) ? SPELLING : 0);
  }
  if (!isAscii && foreign.test(word)) return FOREIGN_LETTER;
  return isKnown ? MAYBE_THEIRS.known : MAYBE_THEIRS.unknown + (typical?.test(word) ? SPELLING : 0);
}
