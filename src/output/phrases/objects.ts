import { balance } from "../../openie/clause/phrase.js";
import { lemmaOf } from "../../openie/lemmas.js";
import { textOf } from "../../openie/slot.js";
import type { Labeller } from "../../phrases/labeller.js";
import type { TreeSentence } from "../../syntax/parsed.js";
import { CodePoints } from "../code-points.js";
import { idsOf, spansOf } from "../places.js";

/** A lexical noun phrase, as a line of `tripla chunks` has it. */
export interface NounPhrase {
  sent_id: string;
  /** As written. */
  text: string;
  /** The lemma of its head or, if the parse has none, the form. */
  head_lemma: string;
  /** Where it lies in `sentence`, in Unicode code points, end exclusive. */
  spans: [number, number][];
  /** The ids of its words, and that of its head. */
  words: number[];
  head: number;
  /** For text that the built-in parser read: where `sentence` starts in it, in code points. */
  offset?: number;
  file: string;
  doc_id: string | null;
  sentence: string;
}

/** Adds a sentence's phrases to `records`, for the library. */
export function phraseMaker(): (written: TreeSentence, labeller: Labeller, records: unknown[]) => void {
  const places = new CodePoints();
  return (written, labeller, records) => {
    const { sentence, marks } = written.tree;
    const id = sentence.id();
    const text = written.surface.text();
    places.count(written.surface);
    for (let index = 0; index < labeller.count; index++) {
      const words = balance(marks, [labeller.first(index), labeller.last(index)]);
      const head = labeller.head(index);
      const phrase: NounPhrase = {
        sent_id: id,
        text: textOf(written, words),
        head_lemma: lemmaOf(written, head),
        spans: spansOf(places, words),
        words: idsOf(sentence, words),
        head: sentence.idOf(head),
        file: written.file,
        doc_id: sentence.docId,
        sentence: text,
      };
      if (sentence.offset !== null) phrase.offset = sentence.offset;
      records.push(phrase);
    }
  };
}
