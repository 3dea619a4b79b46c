import { Output } from "../../base/output.js";
import type { Stated } from "../../discourse/statement.js";
import { writeArg1, writeArg2, writeRel, writeSource } from "../../discourse/wording.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { CodePoints } from "../code-points.js";
import { idsOf, spansOf } from "../places.js";
import type { Format, FormatOptions } from "./format.js";
import { extrasOf, type Triple, unresolvedOf, wholeArg2 } from "./record.js";

const LINE_FEED = 0x0a;

/** Makes the records of a sentence's facts as objects. */
export function tripleMaker(options: FormatOptions): (sentence: Stated) => Triple[] {
  const addExtras = extrasOf(options);
  const places = new CodePoints();
  const scratch = new Output();

  /** The id, the text, then four slots for each fact. None holds a line feed, and one call to the decoder is cheapest. */
  function textsOf(stated: Stated): string[] {
    const { sentence, surface } = stated;
    scratch.copy(sentence.table.view, sentence.idComment.start, sentence.idComment.end);
    scratch.byte(LINE_FEED);
    scratch.copy(surface.view, surface.start, surface.end);
    for (const fact of stated.facts) {
      scratch.byte(LINE_FEED);
      writeArg1(scratch, stated, fact);
      scratch.byte(LINE_FEED);
      writeRel(scratch, stated, fact);
      scratch.byte(LINE_FEED);
      writeArg2(scratch, stated, fact);
      scratch.byte(LINE_FEED);
      writeSource(scratch, stated, fact);
    }
    return scratch.takeText(0).split("\n");
  }

  return (stated) => {
    const { sentence } = stated;
    const texts = textsOf(stated);
    places.count(stated.surface);
    return stated.facts.map((fact, index) => {
      const at = 2 + 4 * index;
      const arg2 = wholeArg2(fact);
      const triple: Triple = {
        sent_id: texts[0] || String(sentence.number),
        arg1: texts[at],
        rel: texts[at + 1],
        arg2: texts[at + 2],
        status: STATUSES[fact.status],
        source: texts[at + 3] || null,
        structure: STRUCTURES[fact.structure],
        confidence: Math.round(100 * fact.confidence) / 100,
        negated: fact.clause.negated,
        file: stated.file,
        doc_id: sentence.docId,
        sentence: texts[1],
        spans: { arg1: spansOf(places, fact.arg1), rel: spansOf(places, fact.rel), arg2: spansOf(places, arg2) },
        words: { arg1: idsOf(sentence, fact.arg1), rel: idsOf(sentence, fact.rel), arg2: idsOf(sentence, arg2) },
        unresolved: [...unresolvedOf(stated, fact)],
      };
      if (sentence.offset !== null) triple.offset = sentence.offset;
      addExtras(triple, stated, fact);
      return triple;
    });
  };
}

/** The records of `jsonl`, for the library. */
export function objectsFormat(options: FormatOptions): Format {
  const triplesOf = tripleMaker(options);
  return {
    header: "",
    extension: "jsonl",
    showsSentenceId: true,
    showsDocumentId: true,
    showsEverySentence: false,
    write(_out, sentence, records) {
      for (const triple of triplesOf(sentence)) records.push(triple);
    },
  };
}
