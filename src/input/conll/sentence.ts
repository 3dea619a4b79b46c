import type { CellCache } from "../../base/cell-cache.js";
import type { Kind } from "../../base/kind.js";
import { Table } from "../../base/table.js";
import { ABSENT, type Layout, TEN_COLUMNS } from "./layout.js";
import { numberIn } from "./numbers.js";

/** A word is its ID, counted from 1. */
export type Word = Kind<"Word">;
export const NONE: Word = 0;

/** The longest sentences of the UD treebanks have a few hundred words. */
export const MAX_WORDS = 20_000;

/** A column with a place for each word, for `NONE` and for the word after the last. */
export const wordColumn = (): Int32Array => new Int32Array(MAX_WORDS + 2);

/** A stretch of the table's bytes, such as the value of a comment. Empty if the sentence has none. */
export interface Stretch {
  start: number;
  end: number;
}

const UNDERSCORE = 0x5f;

/** A tree and its text take about this many columns, which are cut from one buffer. */
const COLUMNS = 32;

/**
 * One sentence with its annotation as the file has it. The reader fills the same object again for each sentence, and
 * `copy` makes one that holds until its table is loaded again.
 */
export class Sentence {
  readonly table: Table;
  /** The most words that it can hold. */
  readonly capacity: number;
  layout: Layout = TEN_COLUMNS;
  /** How many words there are. Empty nodes are not words. */
  length = 0;
  /** Its number in its file, from 1. */
  number = 0;
  /** Its first line in the chunk, from 1, and the line after its last. */
  line = 0;
  endLine = 0;
  docId: string | null = null;
  /** Whether a `# newpar` or `# newdoc` comment stands above it. */
  opensParagraph = false;
  /** Where it starts in the raw text that it came from, in code points. */
  offset: number | null = null;
  /** Whether it has empty nodes, or the range lines of multiword tokens. */
  hasMultiwordTokens = false;
  /** The values of the `# sent_id` and `# text` comments. */
  readonly idComment: Stretch = { start: 0, end: 0 };
  readonly textComment: Stretch = { start: 0, end: 0 };

  private readonly rows: Int32Array;
  private readonly heads: Int32Array;
  private readonly tokenRows: Int32Array;
  private readonly tokenEnds: Int32Array;
  private buffer: ArrayBuffer | undefined;
  private columns = 0;
  private hasSplitTokens = false;
  private tokenRow = 0;
  private tokenEnd = 0;

  /** `words` is how many it will be given. It has room for the words of its contractions too. */
  constructor(table: Table = new Table(), words: number = MAX_WORDS) {
    this.table = table;
    this.capacity = Math.min(2 * words + 2, MAX_WORDS);
    this.rows = this.column();
    this.heads = this.column();
    this.tokenRows = this.column();
    this.tokenEnds = this.column();
  }

  /** As `wordColumn`, but no longer than this sentence needs. */
  column(): Int32Array {
    const length = this.capacity + 2;
    const place = this.columns++ % COLUMNS;
    if (place === 0) this.buffer = new ArrayBuffer(4 * length * COLUMNS);
    return new Int32Array(this.buffer as ArrayBuffer, 4 * length * place, length);
  }

  /** A copy of the sentence as it was read. */
  copy(): Sentence {
    const copy = new Sentence(this.table, this.length);
    copy.layout = this.layout;
    copy.length = this.length;
    copy.number = this.number;
    copy.line = this.line;
    copy.endLine = this.endLine;
    copy.docId = this.docId;
    copy.opensParagraph = this.opensParagraph;
    copy.offset = this.offset;
    copy.hasMultiwordTokens = this.hasMultiwordTokens;
    Object.assign(copy.idComment, this.idComment);
    Object.assign(copy.textComment, this.textComment);
    for (let word = 1; word <= this.length; word++) {
      copy.rows[word] = this.rows[word];
      copy.heads[word] = this.heads[word];
      copy.tokenRows[word] = this.tokenRows[word];
      copy.tokenEnds[word] = this.tokenEnds[word];
    }
    return copy;
  }

  /** The `sent_id`, or else the sentence's number. */
  id(): string {
    const { start, end } = this.idComment;
    return start < end ? this.table.text(start, end) : String(this.number);
  }

  /** A word's ID in the file. The words that `putPart` made of one token share it. */
  idOf(word: Word): number {
    if (!this.hasSplitTokens) return word;
    const { table } = this;
    const cell = this.cell(word, this.layout.id);
    return numberIn(table.bytes, table.start(cell), table.end(cell));
  }

  head(word: Word): Word {
    return this.heads[word];
  }

  /** The table's cell for one of a word's fields. `column` is taken from `layout`, and is not `ABSENT`. */
  cell(word: Word, column: number): number {
    return this.rows[word] + column;
  }

  /** Whether a field is absent or `_`. */
  lacks(word: Word, column: number): boolean {
    if (column === ABSENT) return true;
    const { table } = this;
    const start = table.start(this.rows[word] + column);
    return table.bytes[start] === UNDERSCORE && table.bytes[start + 1] <= 0x20;
  }

  /** A field as a string. This is the slow way: code that visits every word uses `lookUp`. */
  field(word: Word, column: number): string {
    return column === ABSENT ? "_" : this.table.cellText(this.cell(word, column)).trimEnd();
  }

  /** The first byte of a word's form. */
  initial(word: Word): number {
    return this.table.bytes[this.table.start(this.rows[word] + this.layout.form)];
  }

  /** The last byte of a word's form. */
  final(word: Word): number {
    return this.table.bytes[this.table.end(this.rows[word] + this.layout.form) - 1];
  }

  /** How many bytes a word's form has. */
  formSize(word: Word): number {
    const cell = this.rows[word] + this.layout.form;
    return this.table.end(cell) - this.table.start(cell);
  }

  lookUp(word: Word, column: number, cache: CellCache): number {
    return cache.get(this.table, this.rows[word] + column);
  }

  /** The last word of the written token that holds this word: `da` ends at `a`. */
  lastOfToken(word: Word): Word {
    return this.tokenEnds[word];
  }

  /** As `cell`, but for the written token: the range line, if the word is part of a multiword token. */
  tokenCell(word: Word, column: number): number {
    return this.tokenRows[word] + column;
  }

  clear(line: number): void {
    this.line = line;
    this.length = this.tokenEnd = 0;
    this.idComment.start = this.idComment.end = this.textComment.start = this.textComment.end = 0;
    this.hasMultiwordTokens = this.hasSplitTokens = this.opensParagraph = false;
    this.offset = null;
  }

  /** The last word that a multiword token has claimed so far. */
  claimed(): Word {
    return this.tokenEnd;
  }

  /** Opens a multiword token, which runs from the next word to `last`. `row` is the first cell of its line. */
  addToken(row: number, last: Word): void {
    this.tokenRow = row;
    this.tokenEnd = last;
    this.hasMultiwordTokens = true;
  }

  /** Puts at `word` the line `row`, as a part of the token that has the line `tokenRow` and runs to the word `last`. */
  putPart(word: Word, row: number, head: Word, tokenRow: number, last: Word): void {
    this.rows[word] = row;
    this.heads[word] = head;
    this.tokenRows[word] = tokenRow;
    this.tokenEnds[word] = last;
    this.length = Math.max(this.length, word);
    this.hasSplitTokens = true;
  }

  addWord(row: number, head: Word): void {
    const word = ++this.length;
    const inToken = word <= this.tokenEnd;
    this.rows[word] = row;
    this.heads[word] = head;
    this.tokenRows[word] = inToken ? this.tokenRow : row;
    this.tokenEnds[word] = inToken ? this.tokenEnd : word;
  }
}
