import { InputError } from "../../base/problem.js";
import type { DocumentHeader, DocumentReader, DocumentSink } from "../document.js";
import type { HaremDocument } from "./document.js";
import { readHarem } from "./reader.js";

/** A `<DOC>` without its markup. */
export interface HaremPart extends DocumentHeader, Pick<HaremDocument, "text" | "paragraphs"> {
  readonly format: "harem";
}

const MAX_CHARACTERS = 8 << 20;
const END = /<\/DOC\s{0,20}>/g;
const LONGEST_END = 26;
/** White space, comments, a DTD and any tag but `<DOC>`. */
const AROUND = /^(?:\s+|<!--[\s\S]*?(?:-->|$)|<(?!DOC[\s>])[^<>]*>|<!DOCTYPE[^[<>]*\[|\]\s*>)*/;

const countBreaks = (text: string): number => text.split("\n").length - 1;

/** Whether a text opens as XML does. */
export const looksLikeXml = (start: string): boolean =>
  /^\s*<(?:\?xml|!DOCTYPE colHAREM|colHAREM|DOC\s|!--[\s\S]*<(?:colHAREM|DOC\s))/.test(start);

/** Reads HAREM XML one `<DOC>` at a time, so that a fault costs only its document. What stands around them is not read. */
export class HaremDocuments implements DocumentReader {
  readonly #header: Pick<DocumentHeader, "file" | "date">;
  readonly #sink: DocumentSink<HaremPart>;
  #held: string[] = [];
  #length = 0;
  /** The end of what is held, in case the next text completes a `</DOC>`. */
  #tail = "";
  #lines = 0;
  #sent = false;

  constructor({ file, date }: { file: string; date?: string }, sink: DocumentSink<HaremPart>) {
    this.#header = { file, date: date ?? null };
    this.#sink = sink;
  }

  push(text: string): void {
    const tail = this.#tail;
    let from = 0;
    for (const { index, 0: tag } of (tail + text).matchAll(END)) {
      const end = index + tag.length - tail.length;
      this.#hold(text.slice(from, end));
      this.#send();
      from = end;
    }
    this.#hold(text.slice(from));
  }

  pause(): void {}

  end(): void {
    if (!this.#sent && this.#length > 0 && !/<(DOC|colHAREM)[\s>/]/.test(this.#held.join(""))) {
      throw new InputError("This XML is not HAREM's: it has no <DOC>. To read it as plain text, pass --from text.", {
        line: 1,
      });
    }
    this.#send();
  }

  #hold(text: string): void {
    this.#held.push(text);
    this.#length += text.length;
    this.#tail = (this.#tail + text.slice(-LONGEST_END)).slice(-LONGEST_END);
    if (this.#length > MAX_CHARACTERS) {
      throw new InputError("No </DOC> comes within 8 million characters. Divide the document.", {
        line: this.#lines + 1,
      });
    }
  }

  #send(): void {
    const xml = this.#held.join("");
    const around = AROUND.exec(xml)?.[0] ?? "";
    const linesBefore = this.#lines + countBreaks(around);
    [this.#held, this.#length, this.#tail] = [[], 0, ""];
    this.#lines += countBreaks(xml);
    if (around.length === xml.length) return;
    this.#sent = true;
    for (const { id, text, paragraphs } of this.#read(xml.slice(around.length), linesBefore)) {
      this.#sink.document({ ...this.#header, format: "harem", id, opens: true, closes: true, text, paragraphs });
    }
  }

  #read(xml: string, linesBefore: number): HaremDocument[] {
    try {
      if (!xml.startsWith("<DOC")) throw new InputError("There is text outside any <DOC>.");
      return readHarem(xml, { onProblem: () => {} });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const line = linesBefore + (error.place.line ?? 1);
      this.#sink.problem({ code: "bad-document", unit: "Document", line, message: error.reason, skipped: true });
      return [];
    }
  }
}
