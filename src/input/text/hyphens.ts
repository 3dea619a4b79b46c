import { LANGUAGES, tokenRules, wordSet } from "../../language/token-rules.js";

const inAny = (key: "compoundStarts" | "compoundEnds"): Set<string> =>
  wordSet(LANGUAGES.flatMap((language) => tokenRules(language)[key] ?? []).join(" "));

const STARTS = inAny("compoundStarts");
const ENDS = inAny("compoundEnds");

/** Whether a hyphen at the end of a line belongs to the word, as in "segunda-feira", or only breaks it, as in "ex-portou". */
export function keepsHyphen(before: string, after: string): boolean {
  if (/\d$/.test(before) || /^\d/.test(after)) return true;
  if (/^\p{Lu}/u.test(after) ? /\p{Ll}/u.test(before + after) : /\p{Lu}{2}$/u.test(before)) return true;
  const left = before.normalize().toLowerCase().split("-").at(-1) ?? "";
  const [right] = after.normalize().toLowerCase().split("-");
  return left.length === 1 || right.length === 1 || STARTS.has(left) || ENDS.has(right);
}
