import { literal, type Output } from "../../base/output.js";
import type { Word } from "../../input/conll/sentence.js";
import { balance } from "../../openie/clause/phrase.js";
import { lemmaOf } from "../../openie/lemmas.js";
import { type Written, writePhrase } from "../../openie/slot.js";
import type { Labeller } from "../../phrases/labeller.js";
import { countCodePoints, escapeFrom, offsetField, writeSpans, writeWords } from "../triples/jsonl.js";

const SENT_ID = literal('{"sent_id":"');
const TEXT = literal('","text":"');
const HEAD_LEMMA = literal('","head_lemma":"');
const SPANS = literal('","spans":[');
const WORDS = literal('],"words":[');
const HEAD = literal('],"head":');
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

/** Writes a line of JSON for each phrase of one chunk's sentences. What lines share is copied from the first. */
export class PhraseWriter {
  private readonly out: Output;
  private readonly written: Written;
  private readonly file: string;
  /** The last document written, and where its fields lie in the output. */
  private origin: { docId: string | null; start: number; end: number } | undefined;

  constructor(out: Output, written: Written, file: string) {
    this.out = out;
    this.written = written;
    this.file = file;
  }

  write(labeller: Labeller): void {
    const { out, written } = this;
    countCodePoints(written);
    const start = out.length;
    this.writeId();
    const afterId = out.length;
    this.writePhrase(labeller, 0);
    const afterPhrase = out.length;
    this.writeSentence();
    const end = out.length;
    for (let phrase = 1; phrase < labeller.count; phrase++) {
      out.repeat(start, afterId);
      this.writePhrase(labeller, phrase);
      out.repeat(afterPhrase, end);
    }
  }

  private writeId(): void {
    const { out } = this;
    const { table, idComment, number } = this.written.tree.sentence;
    out.put(SENT_ID);
    const start = out.length;
    if (idComment.start < idComment.end) out.copy(table.view, idComment.start, idComment.end);
    else out.integer(number);
    escapeFrom(out, start);
    out.put(TEXT);
  }

  private writePhrase(labeller: Labeller, phrase: number): void {
    const { out, written } = this;
    const { sentence, marks } = written.tree;
    const words = balance(marks, [labeller.first(phrase), labeller.last(phrase)]);
    const head = labeller.head(phrase);
    let start = out.length;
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

  private writeSentence(): void {
    const { out, origin } = this;
    const { surface, tree } = this.written;
    const { docId } = tree.sentence;
    const offset = offsetField(tree);
    if (offset !== "") out.text(offset);
    if (origin?.docId === docId) out.repeat(origin.start, origin.end);
    else {
      const start = out.length;
      out.text(`,"file":${JSON.stringify(this.file)},"doc_id":${JSON.stringify(docId)},"sentence":"`);
      this.origin = { docId, start, end: out.length };
    }
    const start = out.length;
    out.copy(surface.view, surface.start, surface.end);
    escapeFrom(out, start);
    out.put(END);
  }
}
