import type { Range } from "../base/range.js";
import type { Word } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";
import type { WordRange } from "./parsed.js";
import type { Tree } from "./tree/tree.js";

/** The word of a stretch that heads the most. */
export function headOf(tree: Tree, { first, last }: WordRange): Word {
  let head = first;
  for (let word = first; word <= last; word++) {
    if (tree.marks.kind(word) === 0 && (tree.marks.kind(head) !== 0 || tree.weight(word) > tree.weight(head)))
      head = word;
  }
  return head;
}

/** For each UTF-16 unit of a sentence's text, the first word that ends after it. The words of one token share a place. */
function wordsByUnit({ length }: Tree, surface: Surface): Word[] {
  const words: Word[] = [];
  let word: Word = 1;
  for (let at = surface.start; at < surface.end; at++) {
    while (word < length && surface.endOf(word) <= at) word++;
    const byte = surface.bytes[at];
    if ((byte & 0xc0) !== 0x80) words.push(word);
    if (byte >= 0xf0) words.push(word);
  }
  return words;
}

/** Makes the function that finds the words in a range of `surface.text()`. The range starts and ends with no space. */
export function wordFinder(tree: Tree, surface: Surface): (range: Range) => WordRange {
  let words: Word[] | undefined;
  return ({ start, end }) => {
    words ??= wordsByUnit(tree, surface);
    const first = words[start] ?? tree.length;
    let last = words[end - 1] ?? tree.length;
    while (last < tree.length && surface.joinsNext(last)) last++;
    return { first, last };
  };
}
