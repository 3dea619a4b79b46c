import { hashOf } from "../../base/hash.js";
import { LANGUAGES, tokenRules, wordSet } from "../../language/token-rules.js";
import { findTextLanguage } from "./language.js";
import { isWordOf } from "./vocabulary.js";

/** Shorter pieces of words are too often words themselves. */
const SHORTEST_HALF = 3;

const isWordOfAny = (word: string): boolean => LANGUAGES.some((language) => isWordOf(language, hashOf(word)));

/** For each language, whether it would write two pieces with a hyphen. */
const JUDGES = LANGUAGES.map((language) => {
  const { after, notAfter, notBefore, always, usually = [] } = tokenRules(language).compounds ?? {};
  const [prefixes, boundPrefixes, endings] = [after, notAfter, notBefore].map(wordSet);
  const [sure, likely] = [always, usually.join("|")].map((pattern) => new RegExp(pattern || "^$"));
  const isWord = (word: string): boolean => isWordOf(language, hashOf(word));
  return (left: string, right: string): boolean => {
    const hyphenated = `${left}-${right}`;
    if (sure.test(hyphenated)) return true;
    if (isWord(left + right)) return false;
    if (likely.test(hyphenated)) return true;
    if (right.length < SHORTEST_HALF || endings.has(right) || boundPrefixes.has(left)) return false;
    if (prefixes.has(left)) return left.length >= SHORTEST_HALF || (right.length > SHORTEST_HALF && isWord(right));
    if (after === undefined || left.length < SHORTEST_HALF || !isWord(left) || !isWord(right)) return false;
    return left.length + right.length >= 2 * (SHORTEST_HALF + 1) || isWord(hyphenated);
  };
});

/**
 * Whether a hyphen at the end of a line belongs to the word, as in "segunda-feira", or only breaks it, as in
 * "ex-portou". Where that depends on the language, the text before it decides.
 */
export function keepsHyphen(before: string, after: string, context: string): boolean {
  if (/\d$/.test(before) || /^\d/.test(after)) return true;
  if (/^Ma?c$/.test(before)) return false;
  // "Grã-Bretanha", "anti-NATO", "EUA-based"
  if (/^\p{Lu}/u.test(after) ? /\p{Ll}/u.test(before + after) : /\p{Lu}{2}$/u.test(before)) return true;
  const lefts = before.normalize().toLowerCase().split("-");
  const rights = after.normalize().toLowerCase().split("-");
  const [left, right] = [lefts[lefts.length - 1], rights[0]];
  // No word is broken after its first letter or before its last.
  if (left.length === 1 || right.length === 1) return true;
  // A word that has a hyphen already is broken there, if anywhere: "pé-de-meia", "state-of-the-art".
  const isChain = lefts.length + rights.length > 2;
  if (isChain && !isWordOfAny(left + right) && isWordOfAny(left) && isWordOfAny(right)) return true;
  const verdicts = JUDGES.map((judge) => judge(left, right));
  if (!verdicts.includes(true)) return false;
  return verdicts[LANGUAGES.indexOf(findTextLanguage(`${context} ${left} ${right}`).language)] ?? false;
}
