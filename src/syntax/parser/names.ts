import { argmax } from "../../nn/loss.js";
import type { NameClass } from "../parsed.js";

/** A name among the words of a sentence, which count from 1. Both ends are included. */
export interface FoundName {
  readonly first: number;
  readonly last: number;
  readonly class: NameClass;
}

const CLASSES: readonly NameClass[] = ["person", "place", "organisation", "other"];

/** A word's tag is `OUTSIDE`, or a class together with one of four places in a name. */
export const OUTSIDE = 0;
const [FIRST, INNER, LAST, ONLY] = [0, 1, 2, 3];
export const NAME_TAGS = 1 + 4 * CLASSES.length;

const placeOf = (tag: number): number => (tag === OUTSIDE ? ONLY : (tag - 1) & 3);
const classOf = (tag: number): number => (tag - 1) >> 2;
const opens = (tag: number): boolean => placeOf(tag) === FIRST || placeOf(tag) === ONLY;
const closes = (tag: number): boolean => placeOf(tag) >= LAST;
const mayFollow = (before: number, tag: number): boolean =>
  closes(before) ? opens(tag) : !opens(tag) && classOf(tag) === classOf(before);

export function nameTag(name: FoundName, word: number): number {
  const { first, last } = name;
  const place = first === last ? ONLY : word === first ? FIRST : word === last ? LAST : INNER;
  return 1 + 4 * CLASSES.indexOf(name.class) + place;
}

/** The network finds too many people, places and organisations. This cost to each raised F1 in all four languages. */
const NAME_COST = 1;
const COSTLY = Array.from({ length: NAME_TAGS }, (_, tag) => tag).filter(
  (tag) => tag !== OUTSIDE && opens(tag) && CLASSES[classOf(tag)] !== "other",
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
    if (tag !== OUTSIDE && closes(tag)) names.push({ first, last: word, class: CLASSES[classOf(tag)] });
  }
  return names;
}
