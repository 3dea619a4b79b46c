import { type Literal, literal, type Output } from "../../base/output.js";
import type { Word } from "../../input/conll/sentence.js";
import { balance } from "../../openie/clause/phrase.js";
import { lemmaOf } from "../../openie/lemmas.js";
import { type Written, writePhrase } from "../../openie/slot.js";
import type { Labeller } from "../../phrases/labeller.js";
import type { TreeSentence } from "../../syntax/parsed.js";
import { CodePoints } from "../code-points.js";
import { escapeFrom, field, writeSentenceId, writeSpans, writeWords } from "../json-bytes.js";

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

/** Writes a line of JSON for each phrase of a sentence. What its lines share is copied from the first. */
export class PhraseWriter {
  private readonly out: Output;
  private readonly places = new CodePoints();
  private written!: TreeSentence;
  /** The fields of the last document written. */
  private origin: { file: string; docId: string | null; fields: Literal } | undefined;

  constructor(out: Output) {
    this.out = out;
  }

  write(written: TreeSentence, labeller: Labeller): void {
    const { out } = this;
    this.written = written;
    this.places.count(written.surface);
    const start = out.length;
    out.put(SENT_ID);
    writeSentenceId(out, written.tree.sentence);
    out.put(TEXT);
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
    writeSpans(out, this.places, words);
    out.put(WORDS);
    writeWords(out, sentence, words);
    out.put(HEAD);
    out.integer(sentence.idOf(head));
  }

  private writeSentence(): void {
    const { out } = this;
    const { surface, tree, file } = this.written;
    const { docId, offset } = tree.sentence;
    if (offset !== null) out.text(`,"offset":${offset}`);
    if (this.origin?.file !== file || this.origin.docId !== docId) {
      this.origin = { file, docId, fields: literal(`${field("file", file)}${field("doc_id", docId)},"sentence":"`) };
    }
    out.put(this.origin.fields);
    const start = out.length;
    out.copy(surface.view, surface.start, surface.end);
    escapeFrom(out, start);
    out.put(END);
  }
}
