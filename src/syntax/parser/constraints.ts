// What a tree may not do, written into the scores of a sentence's arcs: `arcs[word * length + head]`.
import type { Scores } from "./decoder.js";
import type { FoundName } from "./names.js";

/** The score of an arc that no tree takes while there is another. */
const FORBIDDEN = -1e4;

/** Nothing depends on punctuation, and it is not the root. */
export function makePunctuationLeaves(arcs: Float32Array, isPunctuation: readonly boolean[]): void {
  const { length } = isPunctuation;
  if (!isPunctuation.includes(false)) return;
  for (let head = 0; head < length; head++) {
    if (isPunctuation[head]) for (let word = 0; word < length; word++) arcs[word * length + head] = FORBIDDEN;
  }
}

/** A pronoun that is written as part of a verb. */
export interface Enclitic {
  readonly word: number;
  readonly verb: number;
}

/** Leaves the pronoun no head but its verb, and no label but one that a pronoun can have. */
export function bindEnclitic(scores: Scores, labels: readonly string[], { word, verb }: Enclitic): void {
  const { length } = scores.isPunctuation;
  for (let other = 0; other < length; other++) if (other !== verb) scores.arcs[word * length + other] = FORBIDDEN;
  const row = scores.labelsFor(new Int32Array(length).fill(verb))[word];
  for (const [i, label] of labels.entries()) if (!/^(obj|iobj|expl)/.test(label)) row[i] = FORBIDDEN;
}

/** Makes a name one phrase. Only the word that gains most by it may be joined to the rest of the sentence. */
export function keepWhole(arcs: Float32Array, isPunctuation: readonly boolean[], name: FoundName): void {
  const { length } = isPunctuation;
  const [start, end] = [name.first - 1, name.last];
  const isInner = (word: number, head: number) => head >= start && head < end && head !== word;
  let top = -1;
  for (let word = start, most = -Infinity; word < end; word++) {
    let [inner, outer] = [FORBIDDEN, FORBIDDEN];
    for (let head = 0; head < length; head++) {
      if (isInner(word, head)) inner = Math.max(inner, arcs[word * length + head]);
      else outer = Math.max(outer, arcs[word * length + head]);
    }
    if (!isPunctuation[word] && outer - inner > most) [top, most] = [word, outer - inner];
  }
  if (top < 0) return;
  for (let word = 0, row = 0; word < length; word++, row += length) {
    if (word >= start && word < end) {
      for (let head = 0; head < length; head++)
        if (isInner(word, head) === (word === top)) arcs[row + head] = FORBIDDEN;
      continue;
    }
    let best = FORBIDDEN;
    for (let head = start; head < end; head++) best = Math.max(best, arcs[row + head]);
    arcs.fill(FORBIDDEN, row + start, row + end);
    arcs[row + top] = best;
  }
}

/** Whether the arc of a punctuation mark crosses another, or passes over the root. */
export function punctuationCrosses(heads: Int32Array, isPunctuation: readonly boolean[]): boolean {
  for (let mark = 0; mark < heads.length; mark++) {
    if (!isPunctuation[mark]) continue;
    const [left, right] = [Math.min(mark, heads[mark]), Math.max(mark, heads[mark])];
    for (let word = 0; word < heads.length; word++) {
      const head = heads[word];
      const crosses =
        word > left && word < right
          ? head < left || head > right || head === word
          : word !== mark && head > left && head < right;
      if (crosses) return true;
    }
  }
  return false;
}
