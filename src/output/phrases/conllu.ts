import { literal, type Output } from "../../base/output.js";
import { afterKey } from "../../input/conll/comments.js";
import type { Sentence } from "../../input/conll/sentence.js";
import { LABEL_KEY, LABELS } from "../../phrases/labels.js";

const BAR = 0x7c;
const UNDERSCORE = 0x5f;
const SPACE = 0x20;
const KEY = new TextEncoder().encode(`${LABEL_KEY}=`);
const ITEMS = LABELS.map((label) => literal(`${LABEL_KEY}=${label}`));

/**
 * Copies the chunk from `from` through the sentence's last MISC cell, with each word's label in place of the one that it
 * had, or else after its other items. Returns where the copy ends.
 */
export function writeLabelled(out: Output, sentence: Sentence, labels: Uint8Array, from: number): number {
  const { table, layout } = sentence;
  const { bytes, view } = table;
  let copied = from;
  for (let word = 1; word <= sentence.length; word++) {
    // A contraction that the file has as one word, *da*, opens a phrase if any part of it does.
    const firstPart = word;
    let label = labels[word];
    while (word < sentence.length && sentence.idOf(word + 1) === sentence.idOf(word))
      label = Math.min(label, labels[++word]);
    const cell = word > firstPart ? sentence.tokenCell(word, layout.misc) : sentence.cell(word, layout.misc);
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
