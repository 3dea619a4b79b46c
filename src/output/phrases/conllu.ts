import { literal, type Output } from "../../base/output.js";
import { afterKey } from "../../input/conll/comments.js";
import type { Sentence, Word } from "../../input/conll/sentence.js";
import { LABEL_KEY, LABELS } from "../../phrases/labels.js";

const BAR = 0x7c;
const UNDERSCORE = 0x5f;
const SPACE = 0x20;
const KEY = new TextEncoder().encode(`${LABEL_KEY}=`);
const ITEMS = LABELS.map((label) => literal(`${LABEL_KEY}=${label}`));

interface Labelled {
  readonly word: Word;
  /** Whether it is the last part of a contraction that the file has as one word. */
  readonly isSplit: boolean;
  readonly label: number;
}

/** One label for each word of the file. A contraction that it has as one word, *da*, opens a phrase if any part does. */
function labelsById(sentence: Sentence, labels: Uint8Array): Labelled[] {
  const labelled: Labelled[] = [];
  for (let word = 1; word <= sentence.length; word++) {
    const firstPart = word;
    let label = labels[word];
    while (word < sentence.length && sentence.idOf(word + 1) === sentence.idOf(word))
      label = Math.min(label, labels[++word]);
    labelled.push({ word, isSplit: word > firstPart, label });
  }
  return labelled;
}

/** The item of MISC for each word that the built-in parser found. */
export const labelItems = (sentence: Sentence, labels: Uint8Array): string[] =>
  labelsById(sentence, labels).map(({ label }) => `${LABEL_KEY}=${LABELS[label]}`);

/**
 * Copies the chunk from `from` through the sentence's last MISC cell, with each word's label in place of the one that it
 * had, or else after its other items. Returns where the copy ends.
 */
export function writeLabelled(out: Output, sentence: Sentence, labels: Uint8Array, from: number): number {
  const { table, layout } = sentence;
  const { bytes, view } = table;
  let copied = from;
  for (const { word, isSplit, label } of labelsById(sentence, labels)) {
    const cell = isSplit ? sentence.tokenCell(word, layout.misc) : sentence.cell(word, layout.misc);
    let start = table.start(cell);
    let end = table.end(cell);
    while (end > start && bytes[end - 1] <= SPACE) end--;
    if (start === end || (end === start + 1 && bytes[start] === UNDERSCORE)) {
      out.copy(view, copied, start);
      copied = end;
    } else {
      const first = start;
      while (start < end && !((start === first || bytes[start - 1] === BAR) && afterKey(bytes, start, KEY) >= 0))
        start++;
      out.copy(view, copied, start);
      if (start === end) out.byte(BAR);
      copied = start;
      while (copied < end && bytes[copied] !== BAR) copied++;
    }
    out.put(ITEMS[label]);
  }
  return copied;
}
