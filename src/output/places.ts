// Where a phrase lies, as plain lists.

import type { Sentence } from "../input/conll/sentence.js";
import { type Phrase, SUPPLIED } from "../openie/clause/phrase.js";
import type { TreeSentence } from "../syntax/parsed.js";
import type { CodePoints } from "./code-points.js";

/** A start and an end, in code points, end exclusive. */
export type Span = [number, number];

/** In the sentence. */
export function spansOf(places: CodePoints, phrase: Phrase): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] !== SUPPLIED) spans.push([places.startOf(phrase[at]), places.endOf(phrase[at + 1])]);
  }
  return spans;
}

/** In the source. */
export function sourceSpansOf({ locate }: TreeSentence, phrase: Phrase): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    const { start, end } = locate(phrase[at], phrase[at + 1]);
    spans.push([start, end]);
  }
  return spans;
}

/** The ids that its words have in the file. */
export function idsOf(sentence: Sentence, phrase: Phrase): number[] {
  const ids: number[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    for (let word = phrase[at]; word <= phrase[at + 1]; word++) {
      const id = sentence.idOf(word);
      if (id !== ids[ids.length - 1]) ids.push(id);
    }
  }
  return ids;
}
