import patterns from "../../base/generated/entities.json" with { type: "json" };
import { keyOf } from "../excerpt.js";
import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { Class, isUnder, type Mention, type Span } from "../mention.js";
import { Shape, type WordForm } from "../word.js";
import { LONGEST_MATCH, listed, longestMatch, type Window } from "./pattern.js";
import type { Scene } from "./scene.js";
import { TIME_RULES } from "./times.js";
import { VALUE_RULES } from "./values.js";

const lists = patterns.times;
const RULES = [...TIME_RULES, ...VALUE_RULES];
const IDIOM = listed(lists.idioms);
const NUMBERING = new Set(lists.numbering);

/** Every match holds a number or one of these words, at most `LEAD` tokens after its start. */
const ANCHORS = new Set(
  [
    ...[lists.numberWords, lists.multipliers, lists.months, lists.weekdays, lists.recurringDays, lists.units],
    ...[lists.century, lists.noon, lists.dayParts, lists.seasons, lists.periods, lists.adverbs, lists.frequencies],
    ...[lists.fixedDates, lists.shortWeekdays],
  ]
    .flat()
    .map((entry) => entry.slice(entry.lastIndexOf(" ") + 1)),
);
const LEAD = 6;

const isAnchor = ({ shape, lower }: WordForm): boolean =>
  shape === Shape.Number || shape === Shape.Numeric || ANCHORS.has(lower);

function matchAt(window: Window): Mention | undefined {
  let best: Mention | undefined;
  let longest = 0;
  for (const { label, pattern } of RULES) {
    const length = longestMatch(pattern, window);
    if (length <= longest) continue;
    longest = length;
    best = { start: window.start, end: window.start + length, labels: [label] };
  }
  return best;
}

/** "n.º 4", and the "1" that opens an item of a list, count nothing. */
function isNumbering(words: readonly WordForm[], { start, end, labels }: Mention, sentence: Span): boolean {
  if (start > sentence.start && NUMBERING.has(words[start - 1].lower)) return !words[start].capitalised;
  if (end - start > 1 || !isUnder(labels[0], Class.Value)) return false;
  return start === sentence.start && (end === sentence.end || words[end].shape !== Shape.Lower);
}

/** "Rio de Janeiro" */
const endsPlaceName = (words: readonly WordForm[], at: number, gazetteer: Gazetteer): boolean =>
  at >= 2 &&
  words[at].capitalised &&
  words[at - 2].capitalised &&
  gazetteer.labelsOf(keyOf(words, at - 2, at + 1)).length > 0;

export function findTimesAndValues({ words, sentence, gazetteer }: Scene): Mention[] {
  const found: Mention[] = [];
  const window: Window = { words, start: sentence.start, limit: 0 };
  for (let anchor = sentence.start; anchor < sentence.end; anchor++) {
    if (!isAnchor(words[anchor])) continue;
    if (endsPlaceName(words, anchor, gazetteer)) window.start = Math.max(window.start, anchor + 1);
    window.start = Math.max(window.start, anchor - LEAD);
    while (window.start <= anchor) {
      window.limit = Math.min(sentence.end, window.start + LONGEST_MATCH);
      window.start += longestMatch(IDIOM, window);
      const mention = matchAt(window);
      if (mention !== undefined && !isNumbering(words, mention, sentence)) found.push(mention);
      window.start = mention?.end ?? window.start + 1;
    }
  }
  return found;
}
