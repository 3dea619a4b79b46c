import { NONE, type Word } from "../../input/conll/sentence.js";
import { BRACKETS, PAUSES, type Punctuation, QUOTES } from "../../syntax/tree/punctuation.js";

/**
 * Runs of words in reading order, as pairs of first and last word: `[1, 2, 6, 8]`. A run holds the marks that lie
 * inside it. The pair `SUPPLIED, n` is a word that the sentence lacks, `n` being one of `Supplied`.
 */
export type Phrase = readonly number[];

export const SUPPLIED = -1;
export const EMPTY: Phrase = [];

export const supplied = (word: number): Phrase => [SUPPLIED, word];

/** Adds a run to a phrase. It continues the last run if nothing lies between them but marks that are no pause. */
export function extend(marks: Punctuation, phrase: number[], first: Word, last: Word): void {
  const size = phrase.length;
  if (size > 0 && first !== SUPPLIED && phrase[size - 2] !== SUPPLIED && continues(marks, phrase[size - 1], first)) {
    phrase[size - 1] = last;
  } else {
    phrase.push(first, last);
  }
}

function continues(marks: Punctuation, last: Word, next: Word): boolean {
  if (next === last + 1) return true;
  return next > last && marks.rank(next) === marks.rank(last) + 1 && (marks.after(last) & (PAUSES | BRACKETS)) === 0;
}

export function join(marks: Punctuation, first: Phrase, second: Phrase): Phrase {
  if (second.length === 0) return first;
  if (first.length === 0) return second;
  const joined = first.slice();
  for (let at = 0; at < second.length; at += 2) extend(marks, joined, second[at], second[at + 1]);
  return joined;
}

/** The part of a phrase that lies from one word to another. It has no supplied words, and no mark at an edge. */
export function clip(marks: Punctuation, phrase: Phrase, from: Word, to: Word): Phrase {
  const clipped: number[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    let first = Math.max(phrase[at], from);
    let last = Math.min(phrase[at + 1], to);
    while (first <= last && marks.kind(first) !== 0) first++;
    while (first <= last && marks.kind(last) !== 0) last--;
    if (first <= last) clipped.push(first, last);
  }
  return clipped;
}

export function holds(phrase: Phrase, word: Word): boolean {
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] !== SUPPLIED && phrase[at] <= word && word <= phrase[at + 1]) return true;
  }
  return false;
}

export function wordCount(phrase: Phrase): number {
  let count = 0;
  for (let at = 0; at < phrase.length; at += 2) count += phrase[at] === SUPPLIED ? 1 : phrase[at + 1] - phrase[at] + 1;
  return count;
}

export function wordsOf(phrase: Phrase): Word[] {
  const words: Word[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] !== SUPPLIED) for (let word = phrase[at]; word <= phrase[at + 1]; word++) words.push(word);
  }
  return words;
}

/** Leaves no quote or bracket without its other half: takes that in if it borders the run, or else leaves the mark out. */
export function balance(marks: Punctuation, phrase: Phrase): Phrase {
  if ((marks.present & (QUOTES | BRACKETS)) === 0) return phrase;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    for (let word = phrase[at]; word <= phrase[at + 1]; word++) {
      if (marks.kind(word) & (QUOTES | BRACKETS) && !holds(phrase, marks.partner(word))) {
        return balance(marks, mend(marks, phrase, at, word));
      }
    }
  }
  return phrase;
}

function mend(marks: Punctuation, phrase: Phrase, at: number, mark: Word): Phrase {
  const first = phrase[at];
  const last = phrase[at + 1];
  const partner = marks.partner(mark);
  let run: Phrase;
  if (partner === last + 1) run = [first, partner];
  else if (partner === first - 1 && partner !== NONE) run = [partner, last];
  else run = [...clip(marks, [first, last], first, mark), ...clip(marks, [first, last], mark, last)];
  return phrase.toSpliced(at, 2, ...run);
}
