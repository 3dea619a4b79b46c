// JSON written byte by byte. With an object and JSON.stringify for each record, `jsonl` is three times slower.

import type { Output } from "../base/output.js";
import { NONE, type Sentence } from "../input/conll/sentence.js";
import { type Phrase, SUPPLIED } from "../openie/clause/phrase.js";
import type { CodePoints } from "./code-points.js";
import { toJson } from "./controls.js";

const COMMA = 0x2c;
const OPEN = 0x5b;
const CLOSE = 0x5d;
const QUOTE = 0x22;
const EACH_BYTE = 0x01010101;

/** Whether what was written from `start` on has a control character, a quote or a backslash. Tests four bytes at a time. */
function needsEscape({ view, length }: Output, start: number): boolean {
  view.setInt32(length, 0x20 * EACH_BYTE);
  let borrows = 0;
  for (let at = start; at < length; at += 4) {
    const bytes = view.getInt32(at, true);
    const control = bytes - 0x20 * EACH_BYTE;
    const quote = (bytes ^ (QUOTE * EACH_BYTE)) - EACH_BYTE;
    const backslash = (bytes ^ (0x5c * EACH_BYTE)) - EACH_BYTE;
    // U+0080 to U+009F are controls too: 0xc2, and then a byte with bit 5 clear.
    const upper = ((bytes ^ (0xc2 * EACH_BYTE)) - EACH_BYTE) & (~view.getInt32(at + 1, true) << 2);
    borrows |= ((control | quote | backslash) & ~bytes) | (upper & bytes);
  }
  return (borrows & 0x80808080) !== 0;
}

export function escapeFrom(out: Output, start: number): void {
  if (needsEscape(out, start)) out.text(toJson(out.takeText(start)).slice(1, -1));
}

export function writeSpans(out: Output, places: CodePoints, phrase: Phrase): void {
  let isFirst = true;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    if (!isFirst) out.byte(COMMA);
    isFirst = false;
    out.byte(OPEN);
    out.integer(places.startOf(phrase[at]));
    out.byte(COMMA);
    out.integer(places.endOf(phrase[at + 1]));
    out.byte(CLOSE);
  }
}

export function writeWords(out: Output, sentence: Sentence, phrase: Phrase): void {
  let previous = NONE;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    for (let word = phrase[at]; word <= phrase[at + 1]; word++) {
      const id = sentence.idOf(word);
      if (id === previous) continue;
      if (previous !== NONE) out.byte(COMMA);
      previous = id;
      out.integer(id);
    }
  }
}

/** A further field of an object, with the comma before it. */
export const field = (name: string, value: unknown): string => `,"${name}":${toJson(value)}`;

/** The sentence's id, or else its number, as the inside of a string. */
export function writeSentenceId(out: Output, { table, idComment, number }: Sentence): void {
  const start = out.length;
  if (idComment.start < idComment.end) out.copy(table.view, idComment.start, idComment.end);
  else out.integer(number);
  escapeFrom(out, start);
}
