import { Parser } from "htmlparser2";
import { InputError } from "../../base/problem.js";
import type { Range } from "../../base/range.js";
import type { OpenReader } from "../formats.js";
import { type Attributes, BLOCKS, CODE, dateIn, isUnread } from "./elements.js";
import { isNameInCode, OMISSION, VisibleText } from "./visible-text.js";

/** How many elements may be open at once. Old pages leave many unclosed. */
export const MAX_DEPTH = 2000;
/** The most characters in one tag or comment, which may hold a whole picture. */
export const MAX_TAG = 64 << 20;

/** White space that a browser shows as other than it is written. */
const LOOSE_SPACE = /[ \t\n\r\f\u00a0]{2,}|[\t\n\r\f\u00a0]|^ | $/g;
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const RAISED_SIGNS: Readonly<Record<string, string>> = { "-": "⁻", "−": "⁻", o: "º", a: "ª" };

/** Text, or with none a space. */
interface Piece extends Range {
  readonly text: string;
  readonly isVerbatim: boolean;
}

/** Inline code or raised text, which is judged as a whole once it closes. */
interface Inset {
  readonly depth: number;
  readonly isCode: boolean;
  readonly pieces: Piece[];
  isLink: boolean;
}

/** Follows the elements of HTML, and passes on the text that a reader of the page would see. */
export class HtmlWalker {
  private readonly file: string;
  private readonly visible: VisibleText;
  private readonly parser: Parser;
  /** How much the parser has been given, and what to add to an index in that to get an offset in the source. */
  private written = 0;
  private shift = 0;
  private depth = 0;
  /** The depth of the outermost open element that is left out, or 0. */
  private unreadFrom = 0;
  private inset: Inset | undefined;

  constructor(file: string, visible: VisibleText) {
    this.file = file;
    this.visible = visible;
    this.parser = new Parser({
      onopentag: (name, attributes) => this.open(name, attributes),
      onclosetag: (name) => this.close(name),
      ontext: (text) => this.read(text),
    });
  }

  /** Takes HTML that starts at `offset` in the source. */
  write(html: string, offset: number): void {
    this.shift = offset - this.written;
    this.written += html.length;
    this.parser.write(html);
    if (this.written - this.parser.startIndex > MAX_TAG) {
      this.refuse(`This tag or comment is longer than the limit of ${MAX_TAG >> 20} million characters.`);
    }
  }

  /** Takes text that stands at a range of the source, just so or in another spelling. */
  text(text: string, { start, end }: Range, isVerbatim: boolean): void {
    if (this.unreadFrom > 0) return;
    if (this.inset !== undefined) this.inset.pieces.push({ text, start, end, isVerbatim });
    else if (text === "") this.visible.separate(" ");
    else if (isVerbatim) this.visible.copy(text, start);
    else this.visible.put(text, { start, end });
  }

  end(): void {
    this.parser.end();
  }

  private read(text: string): void {
    if (this.unreadFrom > 0) return;
    const end = this.parser.endIndex + 1 + this.shift;
    const written = this.parser.startIndex + this.shift;
    if (end - written !== text.length && text.length <= 2 && !/^[ \t\n\r\f\u00a0]/.test(text)) {
      // An entity. The second character of one that stands for two has no range of its own.
      this.text(text, { start: written, end }, false);
      return;
    }
    const start = end - text.length;
    let from = 0;
    for (const { index, 0: space } of text.matchAll(LOOSE_SPACE)) {
      if (index > from) this.text(text.slice(from, index), { start: start + from, end: start + index }, true);
      this.text("", { start: start + index, end: start + index }, true);
      from = index + space.length;
    }
    if (from < text.length) this.text(text.slice(from), { start: start + from, end }, true);
  }

  private open(name: string, attributes: Attributes): void {
    if (++this.depth > MAX_DEPTH) this.refuse(`Elements nest deeper than the limit of ${MAX_DEPTH}.`);
    if (this.unreadFrom > 0) return;
    const start = this.parser.startIndex + this.shift;
    const date = dateIn(name, attributes);
    if (date !== undefined) this.visible.setDate(date, start);
    if (BLOCKS.has(name)) this.endBlock();
    if (isUnread(name, attributes)) this.unreadFrom = this.depth;
    else if (name === "br") this.visible.separate("\n");
    else if (name === "q") this.text("“", { start, end: this.parser.endIndex + 1 + this.shift }, false);
    else if (this.inset !== undefined) this.inset.isLink ||= name === "a";
    else if (name === "sup" || CODE.has(name)) {
      this.inset = { depth: this.depth, isCode: name !== "sup", pieces: [], isLink: false };
    }
  }

  private close(name: string): void {
    const depth = this.depth--;
    if (depth === this.unreadFrom) this.unreadFrom = 0;
    else if (this.unreadFrom > 0) return;
    else if (name === "q") {
      this.text("”", { start: this.parser.startIndex + this.shift, end: this.parser.endIndex + 1 + this.shift }, false);
    }
    if (BLOCKS.has(name)) this.endBlock();
    else if (depth === this.inset?.depth) this.endInset();
  }

  private endBlock(): void {
    if (!this.inset?.isCode || this.depth < this.inset.depth) this.endInset();
    this.visible.separate("\n\n");
  }

  private endInset(): void {
    const { inset } = this;
    this.inset = undefined;
    if (inset === undefined) return;
    const { pieces, isCode, isLink } = inset;
    const words = pieces.filter(({ text }) => text !== "");
    const whole = pieces
      .map(({ text }) => text || " ")
      .join("")
      .trim();
    const shown = isCode ? (isNameInCode(whole) ? whole : OMISSION) : isLink ? "" : raised(whole);
    if (shown === whole || words.length === 0)
      for (const piece of pieces) this.text(piece.text, piece, piece.isVerbatim);
    else {
      if (pieces[0] !== words[0]) this.visible.separate(" ");
      if (shown !== "") this.visible.put(shown, { start: words[0].start, end: words[words.length - 1].end });
      if (pieces.at(-1) !== words.at(-1)) this.visible.separate(" ");
    }
  }

  private refuse(reason: string): never {
    throw new InputError(reason, { file: this.file, line: this.visible.lineAt(this.parser.startIndex + this.shift) });
  }
}

/** Raised digits stay raised, so that "10³" is not 103, and a footnote's mark is known as one. */
const raised = (text: string): string =>
  /^(?:[-−]?\d[\d,]{0,20}|[oa])$/.test(text)
    ? text.replace(/[^,]/g, (sign) => RAISED_SIGNS[sign] ?? RAISED[+sign])
    : text;

export const readHtml: OpenReader = (options, sink) => {
  const visible = new VisibleText(options, sink);
  const walker = new HtmlWalker(options.file, visible);
  return {
    push(html) {
      const offset = visible.source.length;
      visible.source.add(html);
      walker.write(html, offset);
    },
    pause: () => visible.pause(),
    end() {
      walker.end();
      visible.end();
    },
  };
};
