import type { Range } from "../../base/range.js";
import { describeDateFault, readDate } from "../dates.js";
import type { DocumentSink } from "../document.js";
import type { ReadOptions } from "../formats.js";
import { SourceIndex } from "../source-index.js";
import { Input, Prose } from "../text/prose.js";

/** What may stand between two pieces of text, from the weakest to the strongest. */
const GAPS = ["", " ", "\n", "\n\n"] as const;
export type Gap = (typeof GAPS)[number];

/** Puts together the prose of a marked-up source. Ranges are offsets in the source, and come in its order. */
export class VisibleText {
  readonly source = new SourceIndex();
  private readonly input: Input;
  private prose: Prose | undefined;
  private date: string | undefined | null;
  private gap: Gap = "";
  /** The position at which the last text ended. */
  private position = 0;

  constructor(options: ReadOptions, sink: DocumentSink) {
    this.input = new Input(options, sink);
  }

  /** Takes the date that the source gives itself, if that is its first and comes before any prose. */
  setDate(written: string, offset: number): void {
    if (this.prose !== undefined || this.date !== undefined || written.trim() === "") return;
    const reading = readDate(written);
    this.date = "date" in reading ? reading.date : null;
    if ("date" in reading) return;
    const message = describeDateFault(written, reading.fault);
    this.input.sink.problem({ code: "bad-date", line: this.lineAt(offset), message, skipped: false });
  }

  lineAt(offset: number): number {
    return this.source.lineOf(this.source.positionOf(offset));
  }

  /** Parts the text so far from any that follows. Two line breaks make a paragraph. */
  separate(gap: Gap): void {
    if (gap === "\n" && this.gap === "\n") this.gap = "\n\n";
    else if (GAPS.indexOf(gap) > GAPS.indexOf(this.gap)) this.gap = gap;
  }

  /** Adds text that stands in the source just so. */
  copy(text: string, start: number): void {
    if (text === "") return;
    const position = this.source.positionOf(start);
    this.goOnAt(position).copy(text, position);
    this.position = this.source.positionOf(start + text.length);
  }

  /** Adds text that stands for a range of the source. */
  put(text: string, range: Range): void {
    const start = this.source.positionOf(range.start);
    const end = Math.max(start, this.source.positionOf(range.end));
    this.goOnAt(start).put(text, { start, end });
    this.position = end;
  }

  pause(): void {
    this.prose?.pause();
  }

  end(): void {
    this.gap = "";
    this.goOnAt(this.position).end();
  }

  private goOnAt(position: number): Prose {
    if (this.prose === undefined) {
      const date = this.date === undefined ? (this.input.options.date ?? null) : this.date;
      this.prose = new Prose(this.input, null, date, (at) => this.source.lineOf(at));
    } else if (this.gap !== "") this.prose.put(this.gap, { start: this.position, end: position });
    this.gap = "";
    return this.prose;
  }
}

/** A name in code, such as `git`, is a word of its sentence. Other code leaves a gap that shows. */
export const isNameInCode = (code: string): boolean => /^[\p{L}\d][\p{L}\d._-]{0,60}$/u.test(code);
export const OMISSION = "…";
