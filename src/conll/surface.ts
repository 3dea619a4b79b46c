import { ABSENT } from "./layout.js";
import { type Sentence, type Word, wordColumn } from "./sentence.js";

const SPACE = 0x20;
const NO_SPACE_AFTER = /(?:^|\|)SpaceAfter=No\s*(?:\||$)/i;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The sentence as it was written, and where each word lies in it. This is the `# text` comment if the tokens spell it
 * out; otherwise it is made from the tokens and `SpaceAfter`. The words of a multiword token share its place.
 */
export class Surface {
  /** The text lies in these bytes from `start` to `end`. They may be read a few bytes past it. */
  bytes: Uint8Array = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  start = 0;
  end = 0;

  private readonly sentence: Sentence;
  private readonly starts = wordColumn();
  private readonly ends = wordColumn();
  private spelled = new Uint8Array(0);
  private spelledView = new DataView(this.spelled.buffer);

  constructor(sentence: Sentence) {
    this.sentence = sentence;
  }

  /** Call once for each sentence whose text is needed. */
  update(): void {
    if (!this.alignWithComment()) this.spellFromTokens();
  }

  startOf(word: Word): number {
    return this.starts[word];
  }

  endOf(word: Word): number {
    return this.ends[word];
  }

  text(start: number = this.start, end: number = this.end): string {
    return decoder.decode(this.bytes.subarray(start, end));
  }

  private alignWithComment(): boolean {
    const { sentence } = this;
    const { table, textComment } = sentence;
    const { bytes, view } = table;
    let at = textComment.start;
    for (let word = 1; word <= sentence.length; ) {
      const cell = sentence.tokenCell(word, sentence.layout.form);
      const form = table.start(cell);
      const length = table.end(cell) - form;
      while (bytes[at] === SPACE) at++;
      if (at + length > textComment.end) return false;
      if (!sameBytes(view, form, at, length)) {
        if (bytes[at] !== 0xc2 || bytes[at + 1] !== 0xa0) return false;
        at += 2; // a no-break space
        continue;
      }
      word = this.place(word, at, at + length);
      at += length;
    }
    this.bytes = bytes;
    this.view = view;
    this.start = textComment.start;
    this.end = textComment.end;
    return true;
  }

  private spellFromTokens(): void {
    const { sentence } = this;
    const { table, layout } = sentence;
    if (this.spelled.length < table.bytes.length) {
      this.spelled = new Uint8Array(table.bytes.length);
      this.spelledView = new DataView(this.spelled.buffer);
    }
    const { spelled } = this;
    let at = 0;
    for (let word = 1; word <= sentence.length; ) {
      const cell = sentence.tokenCell(word, layout.form);
      const start = at;
      for (let from = table.start(cell); from < table.end(cell); from++) spelled[at++] = table.bytes[from];
      const spaced = this.hasSpaceAfter(word);
      word = this.place(word, start, at);
      this.end = at;
      if (spaced) spelled[at++] = SPACE;
    }
    this.bytes = spelled;
    this.view = this.spelledView;
    this.start = 0;
  }

  private hasSpaceAfter(word: Word): boolean {
    const { table, layout } = this.sentence;
    if (layout.misc === ABSENT) return true;
    const cell = this.sentence.tokenCell(word, layout.misc);
    return table.end(cell) - table.start(cell) < 13 || !NO_SPACE_AFTER.test(table.cellText(cell));
  }

  /** Places the token that starts at `first`, and returns the word after it. */
  private place(first: Word, start: number, end: number): Word {
    const last = this.sentence.lastOfToken(first);
    for (let word = first; word <= last; word++) {
      this.starts[word] = start;
      this.ends[word] = end;
    }
    return last + 1;
  }
}

function sameBytes(view: DataView, a: number, b: number, length: number): boolean {
  let done = 0;
  for (; done + 4 < length; done += 4)
    if (view.getInt32(a + done, true) !== view.getInt32(b + done, true)) return false;
  return (view.getInt32(a + done, true) ^ view.getInt32(b + done, true)) << ((4 - length + done) << 3) === 0;
}
