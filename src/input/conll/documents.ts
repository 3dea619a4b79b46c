import { InputError } from "../../base/problem.js";
import { type Position, START } from "../chunk.js";
import { countLines, MAX_SENTENCE_BYTES, noSentenceEnd } from "../chunker.js";
import type { DocumentHeader, DocumentReader, DocumentSink } from "../document.js";
import { guessPositionAfter } from "./boundaries.js";

/** A document of parses, or a part of a long one. */
export interface ParsePart extends DocumentHeader {
  readonly bytes: Uint8Array;
  readonly position: Position;
  /** How many lines of the file come before it. */
  readonly linesBefore: number;
}

/** A longer document goes in parts. That is about 40,000 words. */
const PART_CHARACTERS = 2 << 20;
const NEW_DOCUMENT = /^# *newdoc/gim;
const WORD_LINE = /^\d/m;
const DATE = /^# *(?:date|meta::dateCreated) *= *(\d{4}-\d\d-\d\d)/im;
/** Enough to hold a `# newdoc` that the last text ended within. */
const OVERLAP = 64;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Divides a file of parses at each `# newdoc`. Where else it is cut depends on its content alone. */
export class ParseDocuments implements DocumentReader {
  private readonly sink: DocumentSink<ParsePart>;
  private readonly cut: (bytes: Uint8Array) => number;
  private readonly file: string;
  private readonly defaultDate: string | null;
  private text = "";
  /** No document starts in `text` before this. */
  private searched = 0;
  private opens = true;
  private date: string | null = null;
  private position = START;
  private lines = 0;

  constructor(
    { file, date }: { file: string; date?: string },
    cut: (bytes: Uint8Array) => number,
    sink: DocumentSink<ParsePart>,
  ) {
    this.file = file;
    this.defaultDate = date ?? null;
    this.cut = cut;
    this.sink = sink;
  }

  push(text: string): void {
    this.text += text;
    for (;;) {
      const next = this.nextDocument();
      if (next > 0 && next <= PART_CHARACTERS) this.send(next, true);
      else if (next > 0 || this.text.length > 2 * PART_CHARACTERS) this.send(this.endOfPart(next), false);
      else return;
    }
  }

  pause(): void {}

  end(): void {
    while (this.text.length > 2 * PART_CHARACTERS) this.send(this.endOfPart(0), false);
    if (this.text !== "" || !this.opens) this.send(this.text.length, true);
  }

  /** Where the comments of the next document's first sentence start, or 0 if that is not within two parts. */
  private nextDocument(): number {
    const { text } = this;
    NEW_DOCUMENT.lastIndex = this.searched;
    for (let match = NEW_DOCUMENT.exec(text); match !== null; match = NEW_DOCUMENT.exec(text)) {
      if (match.index > 2 * PART_CHARACTERS - OVERLAP) return 0;
      let start = match.index;
      for (let above = start; above > 0; start = above) {
        above = text.lastIndexOf("\n", start - 2) + 1;
        if (text[above] !== "#") break;
      }
      if (WORD_LINE.test(text.slice(0, start))) return start;
    }
    this.searched = Math.max(0, text.length - OVERLAP);
    return 0;
  }

  /** After the last sentence that ends within the size of a part or, for a sentence longer than that, of two. */
  private endOfPart(next: number): number {
    for (const size of [PART_CHARACTERS, 2 * PART_CHARACTERS]) {
      const bytes = encoder.encode(this.text.slice(0, Math.min(size, next || size)));
      const length = this.cut(bytes);
      if (length > 0) return decoder.decode(bytes.subarray(0, length)).length;
    }
    if (next > 0) return next;
    throw new InputError(noSentenceEnd(MAX_SENTENCE_BYTES / 2), { line: this.lines + 1 });
  }

  private send(length: number, closes: boolean): void {
    const { file, opens, position } = this;
    const text = this.text.slice(0, length);
    const bytes = encoder.encode(text);
    this.text = this.text.slice(length);
    this.searched = 0;
    this.position = guessPositionAfter({ bytes, file, position });
    if (opens) this.date = DATE.exec(text.slice(0, Math.max(0, text.search(WORD_LINE))))?.[1] ?? this.defaultDate;
    const header = { file, id: this.position.docId, date: this.date, opens, closes };
    this.sink.document({ ...header, bytes, position, linesBefore: this.lines });
    this.lines += countLines(bytes);
    this.opens = closes;
  }
}
