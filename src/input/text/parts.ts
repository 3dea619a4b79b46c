import type { DocumentHeader, DocumentSink, Paragraph, TextSentence } from "../document.js";
import type { MappedText } from "../source-map.js";
import type { FoundSentence } from "./sentences.js";

export type Identity = Omit<DocumentHeader, "opens" | "closes">;

/** A sentence that waits to be handed on. */
export interface Placed {
  readonly found: FoundSentence;
  readonly language: string;
  readonly opensParagraph: boolean;
  readonly number: number;
  readonly line: number;
}

/** Gathers the sentences of one document into parts. Offsets are those of the text that the reader holds. */
export class Parts {
  /** Where the part that is being gathered starts. */
  start = 0;
  private readonly identity: Identity;
  private readonly sink: DocumentSink;
  private paragraphs: (Paragraph & { sentences: TextSentence[] })[] = [];
  private opens = true;

  constructor(identity: Identity, sink: DocumentSink) {
    this.identity = identity;
    this.sink = sink;
  }

  add({ found, language, opensParagraph, number, line }: Placed): void {
    if (opensParagraph || this.paragraphs.length === 0) {
      this.paragraphs.push({ language, continues: !opensParagraph, sentences: [] });
    }
    const tokens: number[] = [];
    for (const { start, end } of found.tokens) tokens.push(start - this.start, end - this.start);
    const [start, end] = [found.start - this.start, found.end - this.start];
    this.paragraphs[this.paragraphs.length - 1].sentences.push({
      start,
      end,
      number,
      line,
      tokens,
      overlong: found.overlong,
    });
  }

  /** Hands on the part, which ends at `end`. */
  handOn(from: MappedText, end: number, closes: boolean): void {
    const { text, map } = this.start === 0 && closes ? from : from.slice(this.start, end);
    const { identity, opens, paragraphs } = this;
    this.paragraphs = [];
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
}
