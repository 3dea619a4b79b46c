import { Cursor, isCapitalised, isListed, isWord } from "./cursor.js";
import type { Expression, Meaning, Relation } from "./expression.js";
import { pointOrRange, slashedYears } from "./points.js";
import { distanceOrDuration, frequency } from "./shifts.js";
import { type List, type Token, tokenise, vocabularyOf } from "./tokens.js";

const vague = (cursor: Cursor): Meaning | undefined =>
  cursor.take("vague") ? { kind: "point", point: {} } : undefined;

const MEANINGS = [frequency, slashedYears, pointOrRange, distanceOrDuration, vague];
const RELATIONS: readonly Relation[] = ["since", "until", "after", "before", "towards", "in", "of"];

/** How many tokens after its start a time has an anchor, at most. */
const LEAD = 7;

/** Whether what was read from the token `first` is part of a code or a name: "A380", "Rua 5 de Outubro", "60 Minutes". */
function isInName(cursor: Cursor, first: number): boolean {
  const back = first - cursor.at;
  const before = cursor.peek(back - 1);
  if (cursor.isGlued(back) && isWord(before) && !before.senses.portion && !before.senses.in) return true;
  if (before.senses.street && isCapitalised(before)) return true;
  const last = cursor.peek(-1);
  const isCommonNoun = (last.senses.unit ?? last.senses.units ?? last.senses.dayPart) !== undefined;
  return isCommonNoun && back < -1 && /^\p{Lu}\p{Ll}/u.test(last.text);
}

/** "in *Friday*'s game", "in the *1950* film": the words before the time belong to the noun after it. */
function modifiesNoun(cursor: Cursor, first: number, meaning: Meaning): boolean {
  if (!cursor.vocabulary.monthFirst || meaning.kind === "frequency") return false;
  if (cursor.sees("decadeEnding") && cursor.isGlued()) return true;
  const { digits, senses } = cursor.tokens[first];
  const isBare =
    meaning.kind !== "duration" && meaning.point.years === undefined && (digits > 999 || senses.month !== undefined);
  return isBare && cursor.sees("article", first - cursor.at - 1) && isWord(cursor.peek());
}

/** The first token of the preposition and article before the token `first`, and what they say. Neither lies before `floor`. */
function introduction(tokens: readonly Token[], floor: number, first: number): [number, Relation | null] {
  let start = first;
  const has = (list: List, back = 1): boolean =>
    start - back >= floor && tokens[start - back].senses[list] !== undefined;
  // "a" is an article after a preposition, and may be a preposition elsewhere.
  if (has("article") && (!has("in") || RELATIONS.some((list) => has(list, 2)))) start--;
  const relation = RELATIONS.find((list) => has(list)) ?? (has("at") ? "in" : null);
  return [relation !== null || has("between") ? start - 1 : start, relation];
}

/** For each token, whether it is in brackets. */
function bracketed(tokens: readonly Token[]): boolean[] {
  let isInside = false;
  return tokens.map(({ text }) => {
    if (text === "(" || text === ")") isInside = text === "(";
    return isInside;
  });
}

/** The times of a sentence, in order. A language with no file in `patterns/times/` has none. */
export function findExpressions(text: string, language: string): Expression[] {
  const vocabulary = vocabularyOf(language);
  if (!vocabulary?.anchors.test(text)) return [];
  const tokens = tokenise(text, vocabulary);
  const cursor = new Cursor(tokens, vocabulary);
  const found: Expression[] = [];
  let brackets: boolean[] | undefined;
  let floor = 0;
  for (let anchor = 0; anchor < tokens.length; anchor++) {
    if (anchor < cursor.at || !tokens[anchor].isAnchor) continue;
    cursor.at = Math.max(cursor.at, anchor - LEAD);
    while (cursor.at <= anchor) {
      const first = cursor.at;
      const meaning = isListed(tokens[first]) || tokens[first].isAnchor ? cursor.first(MEANINGS) : undefined;
      if (meaning === undefined) cursor.at++;
      if (meaning === undefined || isInName(cursor, first)) continue;
      const isOfNoun = modifiesNoun(cursor, first, meaning);
      const [start, relation] = isOfNoun ? [first, "of" as const] : introduction(tokens, floor, first);
      brackets ??= bracketed(tokens);
      found.push({
        start: tokens[start].start,
        end: cursor.peek(-1).end,
        core: tokens[first].start,
        relation: meaning.kind === "range" && !isOfNoun ? "in" : relation,
        place: brackets[first] ? "brackets" : start === 0 || (start === 1 && !isWord(tokens[0])) ? "opening" : "inside",
        meaning,
      });
      floor = cursor.at;
    }
  }
  return found;
}
