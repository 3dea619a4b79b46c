import type { Range } from "../base/range.js";
import type { Word } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";
import type { WordRange } from "./parsed.js";
import type { Tree } from "./tree/tree.js";

const encoder = new TextEncoder();

/** The word of a stretch that heads the most. */
export function headOf(tree: Tree, { first, last }: WordRange): Word {
  let head = first;
  for (let word = first; word <= last; word++) {
    if (tree.marks.kind(word) === 0 && (tree.marks.kind(head) !== 0 || tree.weight(word) > tree.weight(head)))
      head = word;
  }
  return head;
}

/** The words that a range of a sentence's text touches. The range counts UTF-16 units of `surface.text()`. */
export function wordsAt(tree: Tree, surface: Surface, { start, end }: Range): WordRange {
  const text = surface.text();
  const [from, to] = [start, end].map((at) => surface.start + encoder.encode(text.slice(0, at)).length);
  let first = 1;
  while (first < tree.length && surface.endOf(first) <= from) first++;
  let last = first;
  while (last < tree.length && surface.startOf(last + 1) < to) last++;
  return { first, last };
}
