import type { DocumentHeader, DocumentSink, Paragraph, TextSentence } from "../document.js";
import type { MappedText } from "../source-map.js";
import type { FoundSentence } from "./sentences.js";

type Identity = Omit<DocumentHeader, "opens" | "closes">;

/** Where a sentence stands in its input. */
interface Setting {
  readonly language: string;
  readonly opensParagraph: boolean;
  readonly number: number;
  readonly line: number;
}

/** A sentence that waits to be handed on. Its offsets count from the start of the document. */
interface Waiting {
  readonly setting: Setting;
  readonly tokens: number[];
  readonly overlong: boolean;
}

/** Gathers the sentences of one document into parts. Offsets are those of the text that the reader still holds. */
export class Parts {
  /** Where the part that is being gathered starts. */
  start = 0;
  private readonly identity: Identity;
  private readonly sink: DocumentSink;
  private readonly waiting: Waiting[] = [];
  private forgotten = 0;
  private opens = true;

  constructor(identity: Identity, sink: DocumentSink) {
    this.identity = identity;
    this.sink = sink;
  }

  add(found: FoundSentence, setting: Setting): void {
    const tokens: number[] = [];
    for (const { start, end } of found.tokens) tokens.push(start + this.forgotten, end + this.forgotten);
    this.waiting.push({ setting, tokens, overlong: found.overlong });
  }

  /** Hears that the reader has dropped so much from the start of its text. */
  forget(length: number): void {
    this.start -= length;
    this.forgotten += length;
  }

  /** Hands on the part, which ends at `end`. */
  handOn(from: MappedText, end: number, closes: boolean): void {
    const { text, map } = this.start === 0 && closes ? from : from.slice(this.start, end);
    const paragraphs = this.paragraphsBefore(end);
    const { opens, identity } = this;
    this.opens = false;
    this.start = end;
    this.sink.document({
      file: identity.file,
      id: identity.id,
      date: identity.date,
      opens,
      closes,
      text,
      map,
      paragraphs,
    });
  }

  private paragraphsBefore(end: number): Paragraph[] {
    const count = 1 + this.waiting.findLastIndex(({ tokens }) => tokens[0] < end + this.forgotten);
    const shift = this.start + this.forgotten;
    const paragraphs: Paragraph[] = [];
    let sentences: TextSentence[] = [];
    for (const { setting, tokens, overlong } of this.waiting.splice(0, count)) {
      const { language, opensParagraph, number, line } = setting;
      if (opensParagraph || paragraphs.length === 0) {
        sentences = [];
        paragraphs.push({ language, continues: !opensParagraph, sentences });
      }
      for (let i = 0; i < tokens.length; i++) tokens[i] -= shift;
      sentences.push({ start: tokens[0], end: tokens[tokens.length - 1], number, line, tokens, overlong });
    }
    return paragraphs;
  }
}
