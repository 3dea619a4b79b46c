// Whether a sentence's words stop before its `# text` comment does, as in a file that was cut off.

import type { Sentence } from "./sentence.js";

/** Letters, digits and the question mark. Tools rewrite or drop other marks, and that changes no fact. */
const skeleton = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/-[LR][RSC]B-|[^\p{L}\p{N}?]/gu, "")
    .toLowerCase();

/** A quick test that nearly every whole sentence passes: its last word and its text end in the same byte. */
export function endsAsItsText(sentence: Sentence): boolean {
  const { start, end } = sentence.textComment;
  return start === end || sentence.length === 0 || sentence.final(sentence.length) === sentence.table.bytes[end - 1];
}

export function lacksItsEnd(sentence: Sentence): boolean {
  const { table, layout, textComment, length } = sentence;
  if (textComment.start === textComment.end) return false;
  const tokens: string[] = [];
  for (let word = 1; word <= length; word++) {
    if (sentence.lastOfToken(word) === word) tokens.push(table.cellText(sentence.tokenCell(word, layout.form)));
  }
  const [written, read] = [table.text(textComment.start, textComment.end), tokens.join("")].map(skeleton);
  if (written.startsWith(read)) return read.length < written.length;
  // The words may spell the text otherwise, as "de o" for "do". They are then no shorter than it, and end as it does.
  const last = skeleton(tokens.findLast((token) => skeleton(token) !== "") ?? "");
  return written.slice(0, 3) === read.slice(0, 3) && read.length < written.length && !written.endsWith(last.slice(-3));
}
