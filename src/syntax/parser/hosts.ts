import { type TokenRules, wordSet } from "../../language/token-rules.js";
import { inCaseOf } from "./multiword.js";

/** Gives the words of a token as the network reads them. */
export type Respelling = (words: readonly string[]) => readonly string[];

/**
 * Spells a verb and its pronoun so that neither can be taken for another word: "comprá-la" is read as "comprar la", and
 * "vendeu-a" as "vendeu la".
 */
export function respelling({ hosts, contractions = {} }: TokenRules): Respelling {
  if (hosts === undefined) return (words) => words;
  const before = wordSet(hosts.before);
  const endings = Object.entries(hosts.endings ?? {});
  const pronouns = new Map(Object.entries(hosts.pronouns));
  const prepositions = new Set(Object.values(contractions).map((words) => words.split(" ")[0]));
  return (words) => {
    if (words.length < 2 || prepositions.has(words[0].toLowerCase())) return words;
    const clitic = words[1].toLowerCase();
    const pronoun = pronouns.get(clitic);
    if (pronoun !== undefined) return words.with(1, inCaseOf(words[1], [pronoun])[0]);
    const marked = `^${words[0].normalize().toLowerCase()}`;
    const found = before.has(clitic) && endings.find(([ending]) => marked.endsWith(ending));
    return found ? words.with(0, inCaseOf(words[0], [marked.slice(1, -found[0].length) + found[1]])[0]) : words;
  };
}
