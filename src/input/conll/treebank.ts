import { InputError } from "../../base/problem.js";
import { START } from "../chunk.js";
import { TEN_COLUMNS } from "./layout.js";
import { Reader } from "./reader.js";
import type { Sentence } from "./sentence.js";
import { Surface } from "./surface.js";

export interface TreebankWord {
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly features: string;
  readonly head: number;
  readonly label: string;
  readonly misc: string;
}

export interface TreebankToken {
  readonly form: string;
  readonly words: readonly TreebankWord[];
  readonly spaceAfter: boolean;
}

export interface TreebankSentence {
  readonly tokens: readonly TreebankToken[];
  readonly words: readonly TreebankWord[];
  /** Its first line in the file. */
  readonly line: number;
}

export type Treebank = readonly TreebankSentence[];

export const textOf = ({ tokens }: TreebankSentence): string =>
  tokens
    .map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form))
    .join("")
    .trimEnd();

function copy(sentence: Sentence, surface: Surface): TreebankSentence {
  const { layout, length, line } = sentence;
  const words = Array.from({ length }, (_, i) => ({
    form: sentence.field(i + 1, layout.form),
    lemma: sentence.field(i + 1, layout.lemma),
    upos: sentence.field(i + 1, layout.upos),
    features: sentence.field(i + 1, layout.feats),
    head: sentence.head(i + 1),
    label: sentence.field(i + 1, layout.deprel),
    misc: sentence.field(i + 1, layout.misc),
  }));
  surface.update();
  const tokens: TreebankToken[] = [];
  for (let first = 1, last = 0; first <= length; first = last + 1) {
    last = sentence.lastOfToken(first);
    tokens.push({
      form: sentence.table.cellText(sentence.tokenCell(first, layout.form)),
      words: words.slice(first - 1, last),
      spaceAfter: last === length || surface.startOf(last + 1) > surface.endOf(last),
    });
  }
  return { tokens, words, line };
}

/** A whole file as plain objects, for training and scoring. A malformed sentence is an `InputError`. */
export function readTreebank(text: string, file?: string): Treebank {
  const chunk = { bytes: new TextEncoder().encode(text), file: file ?? "-", position: START };
  const reader = new Reader();
  const surface = new Surface(reader.sentence);
  const sentences: TreebankSentence[] = [];
  reader.open(chunk, TEN_COLUMNS);
  while (reader.next()) sentences.push(copy(reader.sentence, surface));
  for (const { message, line } of reader.problems) throw new InputError(message, { file, line });
  if (sentences.length === 0) throw new InputError("There are no parsed sentences in this file.", { file });
  return sentences;
}
