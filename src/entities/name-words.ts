import { Usage } from "./gazetteer/gazetteer.js";
import { isShortened } from "./identity/spelling.js";
import { Class, hasLabel, type Mention, type Span } from "./mention.js";
import { Part, Shape, type WordForm } from "./word.js";

/** Where a person's name starts once its titles are left out: "[o presidente da República] Ana Lima", "[Dr.] Rui Costa". */
export function afterTitles(words: readonly WordForm[], { start, end }: Span): number {
  const isTitle = (word: WordForm): boolean => (word.parts & (Part.titles | Part.offices | Part.officePlurals)) !== 0;
  let first = start;
  while (first < end && (isTitle(words[first]) || !words[first].capitalised)) first++;
  // A title is the only name in "Conde de Ferreira".
  const isPeerage = first > start && first < end && words[first - 1].parts & Part.of && words[start].capitalised;
  return isPeerage ? start : first;
}

/** A mention without the titles of a person or the preposition of a time, unless nothing else remains. */
export function properName(words: readonly WordForm[], mention: Mention): Span {
  let start = hasLabel(mention, Class.Individual) ? afterTitles(words, mention) : mention.start;
  while (hasLabel(mention, Class.Time) && start < mention.end && words[start].parts & Part.prepositions) start++;
  return start < mention.end ? { start, end: mention.end } : mention;
}

/** The words by which the rules know a name again. The tagger was trained on what they then decide. */
export function coreWords(words: readonly WordForm[], { start, end }: Span): WordForm[] {
  let first = start;
  while (first < end - 1 && words[first].parts & (Part.titles | Part.offices) && !(words[first + 1].parts & Part.of))
    first++;
  const core = words
    .slice(first, end)
    .filter((word) => word.folded !== "" && !(word.parts & (Part.functionWords | Part.particles)));
  return core.length > 0 ? core : words.slice(start, end);
}

/** Whether `next` follows `name` in brackets or after a dash. */
export const glosses = (words: readonly WordForm[], name: Span, next: Span): boolean =>
  next.start === name.end + 1 && ["(", "-", "–"].includes(words[name.end].text);

/** "Universidade do Minho (UMinho)": an acronym that is made of the letters of the name before it. */
export function definesAcronym(words: readonly WordForm[], name: Span, next: Span): boolean {
  if (next.end !== next.start + 1 || !glosses(words, name, next)) return false;
  const acronym = words[next.start];
  const full = coreWords(words, name)
    .map((word) => word.folded)
    .join("");
  const looksShort = acronym.shape === Shape.Upper || !(acronym.usage & Usage.Ordinary);
  return looksShort && name.end - name.start > 1 && acronym.folded[0] === full[0] && isShortened(acronym.folded, full);
}
