import { balance } from "../clause/phrase.js";
import type { Word } from "../conll/sentence.js";
import { countCodePoints, escapeFrom, offsetField, writeSpans, writeWords } from "../format/jsonl.js";
import { lemmaOf } from "../format/lemmas.js";
import { literal, type Output } from "../format/output.js";
import { type Written, writePhrase } from "../format/slot.js";
import type { Labeller } from "./labeller.js";

const SENT_ID = literal('{"sent_id":"');
const TEXT = literal('","text":"');
const HEAD_LEMMA = literal('","head_lemma":"');
const SPANS = literal('","spans":[');
const WORDS = literal('],"words":[');
const HEAD = literal('],"head":');
const NULL = literal("null");
const SENTENCE = literal(',"sentence":"');
const END = literal('"}\n');

/** Nearly every lemma can be copied as it is, with no string made. */
function writeLemma(out: Output, written: Written, word: Word): void {
  const { sentence, scheme } = written.tree;
  const { table, layout } = sentence;
  const cell = sentence.cell(word, layout.lemma);
  const joiner = scheme.joiner.charCodeAt(0);
  let isPlain = !sentence.lacks(word, layout.lemma);
  for (let at = table.start(cell); isPlain && at < table.end(cell); at++) isPlain = table.bytes[at] !== joiner;
  if (isPlain) out.copy(table.view, table.start(cell), table.end(cell));
  else out.text(lemmaOf(written, word));
}

/** Writes a line of JSON for each phrase of a sentence. */
export function phraseWriter(out: Output, written: Written, labeller: Labeller): (file: string) => void {
  const { sentence } = written.tree;
  const { table, idComment } = sentence;
  let knownFile: string | undefined;
  let fileField = literal("");

  function writeOwnFields(phrase: number): void {
    const words = balance(written.tree.marks, [labeller.first(phrase), labeller.last(phrase)]);
    const head = labeller.head(phrase);
    out.put(SENT_ID);
    let start = out.length;
    if (idComment.start < idComment.end) out.copy(table.view, idComment.start, idComment.end);
    else out.integer(sentence.number);
    escapeFrom(out, start);
    out.put(TEXT);
    start = out.length;
    writePhrase(out, written, words);
    escapeFrom(out, start);
    out.put(HEAD_LEMMA);
    start = out.length;
    writeLemma(out, written, head);
    escapeFrom(out, start);
    out.put(SPANS);
    writeSpans(out, words);
    out.put(WORDS);
    writeWords(out, sentence, words);
    out.put(HEAD);
    out.integer(sentence.idOf(head));
  }

  return (file) => {
    const { surface } = written;
    const { docId } = sentence;
    if (knownFile !== file) fileField = literal(`,"file":${JSON.stringify(file)},"doc_id":`);
    knownFile = file;
    countCodePoints({ sentence, surface });
    writeOwnFields(0);
    const shared = out.length;
    const offset = offsetField({ sentence });
    if (offset !== "") out.text(offset);
    out.put(fileField);
    if (docId === null) out.put(NULL);
    else out.text(JSON.stringify(docId));
    out.put(SENTENCE);
    const start = out.length;
    out.copy(surface.view, surface.start, surface.end);
    escapeFrom(out, start);
    out.put(END);
    const end = out.length;
    for (let phrase = 1; phrase < labeller.count; phrase++) {
      writeOwnFields(phrase);
      out.repeat(shared, end);
    }
  };
}
