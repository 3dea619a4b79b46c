import { argmax } from "../../nn/loss.js";
import { categoryOfTag, closes, OUTSIDE, opens, tagCount, tagIn } from "../../nn/span-tags.js";
import type { NameClass } from "../parsed.js";

/** A name among the words of a sentence, which count from 1. Both ends are included. */
export interface FoundName {
  readonly first: number;
  readonly last: number;
  readonly class: NameClass;
}

const CLASSES: readonly NameClass[] = ["person", "place", "organisation", "other"];

export const NAME_TAGS = tagCount(CLASSES.length);

const mayFollow = (before: number, tag: number): boolean =>
  closes(before) ? opens(tag) : !opens(tag) && categoryOfTag(tag) === categoryOfTag(before);

export function nameTag(name: FoundName, word: number): number {
  return tagIn({ start: name.first, end: name.last + 1 }, word, CLASSES.indexOf(name.class));
}

/** The network finds too many people, places and organisations. This cost to each raised F1 in all four languages. */
const NAME_COST = 1;
const COSTLY = Array.from({ length: NAME_TAGS }, (_, tag) => tag).filter(
  (tag) => tag !== OUTSIDE && opens(tag) && CLASSES[categoryOfTag(tag)] !== "other",
);

/** Corrects rows of scores. Treebanks tag an address as a proper noun, but it is never a name. */
export function discourageNames(scores: Float32Array, isAddress: (word: number) => boolean): void {
  for (let word = 0, row = 0; row < scores.length; word++, row += NAME_TAGS) {
    for (const tag of COSTLY) scores[row + tag] -= NAME_COST;
    if (isAddress(word)) scores[row + OUTSIDE] += 1000;
  }
}

/** The best tags that make whole names, by Viterbi's algorithm. */
function bestPath(scores: Float32Array, at: number, length: number): number[] {
  let totals = Array.from({ length: NAME_TAGS }, (_, tag) => (tag === OUTSIDE ? 0 : -Infinity));
  const sources = new Uint8Array((length + 1) * NAME_TAGS);
  // One more step, outside any name, closes the last one.
  for (let word = 0; word <= length; word++) {
    const before = totals;
    totals = before.map((_, tag) => {
      let best = -Infinity;
      for (let source = 0; source < NAME_TAGS; source++) {
        if (before[source] <= best || !mayFollow(source, tag)) continue;
        best = before[source];
        sources[word * NAME_TAGS + tag] = source;
      }
      return word < length ? best + scores[at + word * NAME_TAGS + tag] : best;
    });
  }
  const tags: number[] = new Array(length);
  for (let word = length, tag = OUTSIDE; word > 0; word--) tags[word - 1] = tag = sources[word * NAME_TAGS + tag];
  return tags;
}

/** The names of a sentence of `length` words, whose rows of `NAME_TAGS` scores start at `at`. */
export function decodeNames(scores: Float32Array, at: number, length: number): FoundName[] {
  let tags: number[] = [];
  for (let row = at; tags.length < length; row += NAME_TAGS) tags.push(argmax(scores, row, row + NAME_TAGS) - row);
  const isWhole = opens(tags[0]) && tags.every((tag, i) => mayFollow(tag, tags[i + 1] ?? OUTSIDE));
  if (!isWhole) tags = bestPath(scores, at, length);
  const names: FoundName[] = [];
  for (let word = 1, first = 1; word <= length; word++) {
    const tag = tags[word - 1];
    if (opens(tag)) first = word;
    if (tag !== OUTSIDE && closes(tag)) names.push({ first, last: word, class: CLASSES[categoryOfTag(tag)] });
  }
  return names;
}
