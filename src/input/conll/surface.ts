import { Output } from "../../base/output.js";
import type { Sentence, Word } from "./sentence.js";
import { Joining, type Spelling, TokenSpelling } from "./spelling.js";

const SPACE = 0x20;
const NOWHERE = -1;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The sentence as it was written, and where each word lies in it. This is the `# text` comment if the tokens spell it
 * out; otherwise it is made from the tokens. The words of a multiword token share its place.
 */
export class Surface {
  /** The text lies in these bytes from `start` to `end`. They may be read a few bytes past it. */
  bytes: Uint8Array;
  view: DataView;
  start = 0;
  end = 0;
  readonly spelling: Spelling;

  private readonly sentence: Sentence;
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly spelled = new Output();

  constructor(sentence: Sentence, spelling: Spelling = new TokenSpelling(sentence)) {
    this.sentence = sentence;
    this.spelling = spelling;
    this.bytes = sentence.table.bytes;
    this.view = sentence.table.view;
    this.starts = sentence.column();
    this.ends = sentence.column();
  }

  /** Call once for each sentence whose text is needed. */
  update(): void {
    const { table, textComment, length } = this.sentence;
    this.starts[0] = this.starts[length + 1] = NOWHERE;
    if (!this.alignTokens()) {
      this.spelling.begin();
      if (!this.alignRestored()) {
        this.spell();
        return;
      }
    }
    this.bytes = table.bytes;
    this.view = table.view;
    this.start = textComment.start;
    this.end = textComment.end;
  }

  startOf(word: Word): number {
    return this.starts[word];
  }

  endOf(word: Word): number {
    return this.ends[word];
  }

  /** Whether a word and the next are written as one token, as `de` and `a` are in `da`. */
  joinsNext(word: Word): boolean {
    return this.starts[word] === this.starts[word + 1];
  }

  text(start: number = this.start, end: number = this.end): string {
    return decoder.decode(this.bytes.subarray(start, end));
  }

  /** How many code points of the text come before one of its bytes. */
  codePointsBefore(byte: number): number {
    let count = 0;
    for (let at = this.start; at < byte; at++) if ((this.bytes[at] & 0xc0) !== 0x80) count++;
    return count;
  }

  private alignTokens(): boolean {
    const { sentence } = this;
    const { table } = sentence;
    let at = sentence.textComment.start;
    for (let word = 1; word <= sentence.length; ) {
      const cell = sentence.tokenCell(word, sentence.layout.form);
      const length = table.end(cell) - table.start(cell);
      at = this.find(table.view, table.start(cell), length, at);
      if (at === NOWHERE) return false;
      word = this.place(word, sentence.lastOfToken(word), at, at + length);
      at += length;
    }
    return true;
  }

  /** Aligns a text that has contractions with words that have no range lines. */
  private alignRestored(): boolean {
    const { sentence, spelled, spelling } = this;
    let at = sentence.textComment.start;
    if (at === sentence.textComment.end) return false;
    for (let word = 1; word <= sentence.length; ) {
      let start = NOWHERE;
      let last = word;
      for (let joining: number = Joining.Always; joining <= Joining.Verbatim && start === NOWHERE; joining++) {
        spelled.length = 0;
        last = spelling.writeToken(spelled, word, joining);
        start = this.find(spelled.view, 0, spelled.length, at);
      }
      if (start === NOWHERE) return false;
      at = start + spelled.length;
      word = this.place(word, last, start, at);
    }
    return true;
  }

  /** Where the text comment has these bytes, if only spaces lie between `from` and them. */
  private find(view: DataView, start: number, length: number, from: number): number {
    const { table, textComment } = this.sentence;
    const { bytes } = table;
    for (let at = from; ; at += 2) {
      while (bytes[at] === SPACE) at++;
      if (at + length > textComment.end) return NOWHERE;
      if (sameBytes(view, start, table.view, at, length)) return at;
      if (bytes[at] !== 0xc2 || bytes[at + 1] !== 0xa0) return NOWHERE; // a no-break space
    }
  }

  private spell(): void {
    const { sentence, spelled, spelling } = this;
    spelled.length = 0;
    for (let word = 1; word <= sentence.length; ) {
      if (word > 1 && spelling.hasSpaceAfter(word - 1)) spelled.byte(SPACE);
      const start = spelled.length;
      const last = spelling.writeToken(spelled, word, Joining.Usually);
      word = this.place(word, last, start, spelled.length);
    }
    this.bytes = spelled.bytes;
    this.view = spelled.view;
    this.start = 0;
    this.end = spelled.length;
  }

  /** Places a token's words, and returns the word after it. */
  private place(first: Word, last: Word, start: number, end: number): Word {
    for (let word = first; word <= last; word++) {
      this.starts[word] = start;
      this.ends[word] = end;
    }
    return last + 1;
  }
}

function sameBytes(one: DataView, a: number, other: DataView, b: number, length: number): boolean {
  let done = 0;
  for (; done + 4 < length; done += 4)
    if (one.getInt32(a + done, true) !== other.getInt32(b + done, true)) return false;
  return (one.getInt32(a + done, true) ^ other.getInt32(b + done, true)) << ((4 - length + done) << 3) === 0;
}
