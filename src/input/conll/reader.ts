import type { Problem } from "../../base/problem.js";
import type { Chunk, Position } from "../chunk.js";
import { closesSentence } from "./boundaries.js";
import { isMarkup, readComment, readMarkup } from "./comments.js";
import { endsAsItsText, lacksItsEnd } from "./cut-off.js";
import { type Fault, problemOf } from "./faults.js";
import type { Layout } from "./layout.js";
import { isBlank, NOT_A_NUMBER, numberIn } from "./numbers.js";
import { MAX_WORDS, NONE, Sentence, type Word, wordColumn } from "./sentence.js";

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const ZERO = 0x30;
const LESS = 0x3c;
const NO_LABEL = /^(?:_|null|none)$/i;
const PUNCTUATION = /^(?:[\p{P}\p{S}]+|-[LR][RSC]B-)$/u;

/** Files joined by `cat` keep their byte order marks. */
const afterByteOrderMark = (bytes: Uint8Array, at: number): number =>
  bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf ? at + 3 : at;

/** Where FORM is the last column, what ends a line must not become part of a word. */
function withoutTrailingSpace(bytes: Uint8Array): Uint8Array {
  const text = new TextDecoder().decode(bytes.slice());
  return new TextEncoder().encode(text.replace(/(?<![ \r])[ \r]+(?=\n|$)/g, ""));
}

/**
 * Reads the sentences of a chunk one by one into `sentence`. Malformed ones go to `problems` and are passed over.
 *
 * A sentence ends at a blank line. Since some tools drop those, it also ends before a comment that follows a word
 * line, and where the ids start again at 1.
 */
export class Reader {
  readonly sentence = new Sentence();
  problems: Problem[] = [];
  /** How many line feeds the chunk has. */
  lineFeeds = 0;
  /** Whether the chunk has named its own document by now, so that `sentence.docId` does not rest on its position. */
  knowsDocument = false;

  private line = 0;
  private lastStray = -1;
  private fault: Problem | null = null;
  /** Whether the last word read ends its sentence. */
  private isClosed = false;
  private readonly wordLines = wordColumn();
  private readonly visits = wordColumn();

  open({ bytes, position }: Chunk, layout: Layout): void {
    const { sentence } = this;
    sentence.table.load(layout.form === layout.columns - 1 ? withoutTrailingSpace(bytes) : bytes);
    sentence.layout = layout;
    sentence.number = position.sentences;
    sentence.docId = position.docId;
    this.lineFeeds = sentence.table.lines - (bytes.length > 0 && bytes[bytes.length - 1] !== LINE_FEED ? 1 : 0);
    this.problems = [];
    this.knowsDocument = false;
    this.line = 0;
    this.lastStray = -1;
  }

  /** Moves to the next well-formed sentence. False at the end of the chunk. */
  next(): boolean {
    while (this.readLines()) {
      this.sentence.number++;
      if (this.fault === null || this.fault.code === "bad-head") this.checkParsed();
      if (this.fault === null) this.checkEnd();
      if (this.fault === null) this.checkTree();
      if (this.fault === null) return true;
      this.problems.push(this.fault);
    }
    return false;
  }

  /** Where the next chunk stands, once this one is read to its end. */
  position(): Position {
    return { sentences: this.sentence.number, docId: this.sentence.docId };
  }

  /** The line of one of the sentence's words, counted from 1 in the chunk. */
  lineOf(word: Word): number {
    return this.wordLines[word];
  }

  /** Notes that the sentence at hand is passed over. */
  report(fault: Fault, line: number): void {
    this.problems.push(problemOf(fault, line));
  }

  private readLines(): boolean {
    const { sentence } = this;
    const { table, layout } = sentence;
    const { bytes } = table;
    let inBody = false;
    let line = this.line;
    this.fault = null;
    this.isClosed = false;
    sentence.clear(line + 1);

    for (; line < table.lines && !this.isClosed; line++) {
      const row = table.firstCell(line);
      const columns = table.firstCell(line + 1) - row;
      const start = afterByteOrderMark(bytes, table.start(row));
      const opener = bytes[start];
      if (opener === HASH) {
        if (inBody) break;
        if (readComment(sentence, start, table.end(row + columns - 1))) this.knowsDocument = true;
      } else if (opener <= SPACE && isBlank(bytes, start, table.end(row + columns - 1))) {
        if (inBody) break;
        if (sentence.line === line + 1) sentence.line++;
      } else if (opener === LESS && isMarkup(bytes, start, table.end(row + columns - 1))) {
        if (inBody) break;
        readMarkup(sentence, start, table.end(row + columns - 1));
      } else {
        const id =
          columns > layout.id
            ? numberIn(bytes, table.start(row + layout.id), table.end(row + layout.id))
            : NOT_A_NUMBER;
        if (id === sentence.length + 1 && columns === layout.columns) this.readWord(row, line + 1);
        else if (!inBody && this.isStray(row, columns, line + 1)) continue;
        else if (!this.readOtherLine(row, columns, line + 1)) break;
        else if (layout.isPartial) this.isClosed = closesSentence(bytes, start);
        inBody = true;
      }
    }
    this.line = line;
    sentence.endLine = line + 1;
    return inBody;
  }

  private readWord(row: number, line: number): void {
    const { sentence } = this;
    const { table, layout } = sentence;
    let head = numberIn(table.bytes, table.start(row + layout.head), table.end(row + layout.head));
    // FreeLing's treebank hangs a lone quotation mark from itself.
    if (head === sentence.length + 1 && PUNCTUATION.test(table.cellText(row + layout.form))) head = NONE;
    if (head === NOT_A_NUMBER) {
      this.checkUnattached(row, line);
      head = NONE;
    }
    if (table.start(row + layout.form) === table.end(row + layout.form)) this.fail({ code: "empty-form" }, line);
    this.addWord(row, head, line);
  }

  /** A head may be `_` in a partial parse and, as CoreNLP writes them, for punctuation marks. */
  private checkUnattached(row: number, line: number): void {
    const { table, layout } = this.sentence;
    const head = table.cellText(row + layout.head);
    const mayLackHead = layout.isPartial || PUNCTUATION.test(table.cellText(row + layout.form));
    if (head.trim() !== "_" || !mayLackHead) this.fail({ code: "bad-head", head }, line);
    this.isClosed = layout.isPartial && closesSentence(table.bytes, table.start(row));
  }

  /** Reports a line of text between sentences, such as a title. It is not counted as a sentence. */
  private isStray(row: number, columns: number, line: number): boolean {
    const { table } = this.sentence;
    if (columns > 1 && !isBlank(table.bytes, table.start(row + 1), table.end(row + columns - 1))) return false;
    if (this.lastStray !== line - 1) this.report({ code: "stray-line" }, line);
    this.lastStray = line;
    return true;
  }

  private addWord(row: number, head: Word, line: number): void {
    if (this.sentence.length === MAX_WORDS) {
      this.fail({ code: "too-many-words" }, line);
      return;
    }
    this.sentence.addWord(row, head);
    this.wordLines[this.sentence.length] = line;
  }

  /** Reads a range, an empty node or a faulty line. False if the line belongs to the next sentence. */
  private readOtherLine(row: number, columns: number, line: number): boolean {
    const { sentence } = this;
    const { table, layout } = sentence;
    const { bytes } = table;
    const cell = row + Math.min(layout.id, columns - 1);
    const start = afterByteOrderMark(bytes, table.start(cell));
    const end = table.end(cell);
    let mark = start;
    while (mark < end && bytes[mark] >= ZERO) mark++;
    const id = numberIn(bytes, start, end);
    const first = numberIn(bytes, start, mark);
    const second = numberIn(bytes, mark + 1, end);
    const isRange = bytes[mark] === 0x2d && first >= 0 && second >= 0;
    const isEmptyNode = bytes[mark] === 0x2e && first >= 0 && second > 0;
    const next = sentence.length + 1;

    if (next > 1 && (id === 1 || (isRange && first === 1))) {
      if (this.fault === null && lacksItsEnd(sentence)) this.fail({ code: "early-restart" }, line);
      return false;
    }
    const last = row + columns - 1;
    if (columns < layout.columns || !isBlank(bytes, table.end(row + layout.columns - 1), table.end(last))) {
      this.fail({ code: "column-count", found: columns, expected: layout.columns }, line);
      this.addWord(row, NONE, line);
    } else if (id === next) {
      this.readWord(row, line);
    } else if (isEmptyNode) {
      // Only enhanced arcs use it.
    } else if (!isRange) {
      this.fail({ code: "bad-id", id: table.cellText(cell), expected: next }, line);
      this.addWord(row, NONE, line);
    } else if (first !== next || second <= first || first <= sentence.claimed()) {
      this.fail({ code: "bad-range", id: table.cellText(cell), next }, line);
    } else {
      if (table.start(row + layout.form) === table.end(row + layout.form)) this.fail({ code: "empty-form" }, line);
      sentence.addToken(row, second);
    }
    return true;
  }

  /** A tagger's output has the columns of a parse, with nothing in them. */
  private checkParsed(): void {
    const { sentence } = this;
    const { length, layout } = sentence;
    for (let word = 1; word <= length; word++) if (sentence.head(word) !== NONE) return;
    if (length === 0 || layout.isPartial || (this.fault !== null && !sentence.lacks(1, layout.head))) return;
    const isUnlabelled = NO_LABEL.test(sentence.field(1, layout.deprel));
    if (length > 2 || isUnlabelled) this.fault = problemOf({ code: "unparsed" }, this.lineOf(1));
  }

  /** The rest of a sentence may say that what came before is only a claim, so half of one is never used. */
  private checkEnd(): void {
    const { sentence } = this;
    const isLast = this.line >= sentence.table.lines;
    if ((isLast || !endsAsItsText(sentence)) && lacksItsEnd(sentence))
      this.fail({ code: "cut-off" }, sentence.endLine - 1);
  }

  private checkTree(): void {
    const { sentence, visits } = this;
    const words = sentence.length;
    if (sentence.claimed() > words) {
      this.fail({ code: "unfinished-range", last: sentence.claimed(), words }, sentence.endLine - 1);
    }
    for (let word = 1; word <= words; word++) {
      const head = sentence.head(word);
      if (head > words) this.fail({ code: "head-out-of-range", head, words }, this.lineOf(word));
      visits[word] = NONE;
    }
    // Climbs from each word until it meets a word already visited: one visited on this same climb closes a cycle.
    for (let word = 1; word <= words && this.fault === null; word++) {
      let at = word;
      for (; at !== NONE && visits[at] === NONE; at = sentence.head(at)) visits[at] = word;
      if (at !== NONE && visits[at] === word)
        this.fail({ code: "cycle", word: at, isOwnHead: sentence.head(at) === at }, this.lineOf(at));
    }
  }

  /** Keeps a sentence's first fault, since the later ones often follow from it. */
  private fail(fault: Fault, line: number): void {
    this.fault ??= problemOf(fault, line);
  }
}
