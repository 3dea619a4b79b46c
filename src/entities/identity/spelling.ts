import lists from "../../base/generated/identity.json" with { type: "json" };
import { Feature, type Features } from "../../language/categories.js";
import { wordSet } from "../../language/token-rules.js";
import { fold } from "../gazetteer/keys.js";

const JOINERS = wordSet(lists.parts.joiners);
const LEGAL_FORMS = wordSet(lists.parts.legalForms);
const TRADES = wordSet(lists.parts.trades);
const GENERATIONS = wordSet(lists.parts.generations);

/** A name as it is compared: the words that identify it, without case, accents or joining words. */
export type Core = readonly string[];

export function coreOf(words: readonly string[]): Core {
  const folded = words.map(fold).filter((word) => word !== "");
  // The "I" of "Pedro I" and the "A" of "Serie A" join nothing.
  const core = folded.filter((word, at) => !JOINERS.has(word) || at === folded.length - 1);
  return core.length > 0 ? core : words;
}

export const keyOf = (core: Core): string => core.join("");

export const initialsOf = (core: Core): string => core.map((word) => word[0]).join("");

export const withoutLegalForm = (core: Core): Core => core.filter((word) => !LEGAL_FORMS.has(word));

export const isTrade = (word: string): boolean => TRADES.has(word) || LEGAL_FORMS.has(word);

export const generationOf = (core: Core): string | undefined => core.slice(1).find((word) => GENERATIONS.has(word));

/** "ONU", "UMinho", "U.S.". */
export const isAcronym = (words: readonly string[]): boolean => words.length === 1 && /^\p{Lu}.*\p{Lu}/u.test(words[0]);

/** Whether `short` is what remains of `long` when some items are left out. An initial stands for its word. */
export function isShortened(short: ArrayLike<string>, long: ArrayLike<string>): boolean {
  let matched = 0;
  for (let at = 0; at < long.length && matched < short.length; at++) {
    if (long[at] === short[matched] || (short.length > 1 && long[at][0] === short[matched])) matched++;
  }
  return matched === short.length;
}

/** Whether one word could be made from the letters of a name: "UMinho" from "Universidade do Minho". */
export function abbreviates(short: readonly string[], long: readonly string[]): boolean {
  if (short.length !== 1 || long.length < 2) return false;
  const letters = fold(short[0]);
  const core = coreOf(long);
  if (letters.length < 2 || core.includes(letters)) return false;
  if (letters[0] === core[0][0] && isShortened(letters, fold(long.join("")))) {
    // In "Rui Alves (Rio)" the letters happen to fit; a word made for the name takes from most of its words.
    return isAcronym(short) || isShortened(initialsOf(core.slice(0, 3)), letters);
  }
  // A translated name may keep the initials of the original, in their order: "Organização do Tratado ... (NATO)".
  return isAcronym(short) && letters.length > 2 && [...letters].sort().join() === [...initialsOf(core)].sort().join();
}

const COUNTRIES = new Set(lists.countries.names.map((name) => keyOf(coreOf(name.split(" ")))));

export const isCountry = (core: Core): boolean => COUNTRIES.has(keyOf(core));

const GIVEN_NAMES = new Map<string, Features>();
for (const name of lists["given-names"].masculine.split(" ")) GIVEN_NAMES.set(name, Feature.Masculine);
for (const name of lists["given-names"].feminine.split(" ")) GIVEN_NAMES.set(name, Feature.Feminine);
for (const name of lists["given-names"].either.split(" ")) GIVEN_NAMES.set(name, 0);

/** The gender of the given name that opens a name: 0 if it serves for both, and undefined if there is none. */
export const givenGender = (core: Core): Features | undefined => GIVEN_NAMES.get(core[0]);
