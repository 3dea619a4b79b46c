import { FIRST_LABEL_CLUE, LABEL_OFFSETS, ROW } from "../clues.js";
import { Label } from "../labels.js";

/** Rows with no word and the label `None` part the sentences, so that no clue reaches from one into another. */
export const PADDING = 2;

/** Labelled sentences end to end: a row of clues and a label for each word. */
export interface Examples {
  readonly rows: Uint8Array;
  readonly labels: Uint8Array;
}

/** The indices of the rows that are words. */
export const wordsOf = ({ labels }: Examples): Int32Array =>
  Int32Array.from(labels.keys()).filter((word) => labels[word] !== Label.None);

/** Tells a word's neighbours its label. */
export function showLabel(rows: Uint8Array, word: number, label: number): void {
  for (let index = 0; index < LABEL_OFFSETS.length; index++) {
    rows[(word - LABEL_OFFSETS[index]) * ROW + FIRST_LABEL_CLUE + index] = label;
  }
}

export function joinExamples(sentences: readonly Examples[]): Examples {
  const size = sentences.reduce((sum, { labels }) => sum + labels.length + PADDING, PADDING);
  const joined = { rows: new Uint8Array(size * ROW), labels: new Uint8Array(size) };
  let at = PADDING;
  for (const { rows, labels } of sentences) {
    joined.rows.set(rows, at * ROW);
    joined.labels.set(labels, at);
    at += labels.length + PADDING;
  }
  return joined;
}
