import { Usage } from "./gazetteer/gazetteer.js";
import type { Span } from "./mention.js";
import { Part, Shape, type WordForm } from "./word.js";

/** The words that identify a name: no title, and no joining word. */
export function coreWords(words: readonly WordForm[], { start, end }: Span): WordForm[] {
  let first = start;
  while (first < end - 1 && words[first].parts & (Part.titles | Part.offices) && !(words[first + 1].parts & Part.of))
    first++;
  const core = words
    .slice(first, end)
    .filter((word) => word.folded !== "" && !(word.parts & (Part.functionWords | Part.particles)));
  return core.length > 0 ? core : words.slice(start, end);
}

export const spelling = (core: readonly WordForm[]): string => core.map((word) => word.folded).join(" ");

export const initials = (core: readonly WordForm[]): string => core.map((word) => word.folded[0]).join("");

export const isAcronym = (core: readonly WordForm[]): boolean =>
  core.length === 1 && core[0].folded.length > 1 && /^\p{Lu}.*\p{Lu}/u.test(core[0].text);

/** Whether `short` is what remains of `long` when some items are left out. */
export function isShortened<T>(short: ArrayLike<T>, long: ArrayLike<T>): boolean {
  let matched = 0;
  for (let i = 0; i < long.length && matched < short.length; i++) if (long[i] === short[matched]) matched++;
  return matched === short.length;
}

/** "Universidade do Minho (UMinho)": an acronym in brackets that is made of the letters of the name before it. */
export function definesAcronym(words: readonly WordForm[], name: Span, next: Span): boolean {
  if (next.start !== name.end + 1 || next.end !== next.start + 1 || !["(", "-", "–"].includes(words[name.end].text))
    return false;
  const acronym = words[next.start];
  const full = spelling(coreWords(words, name));
  const looksShort = acronym.shape === Shape.Upper || !(acronym.usage & Usage.Ordinary);
  return looksShort && name.end - name.start > 1 && acronym.folded[0] === full[0] && isShortened(acronym.folded, full);
}
