import { CellCache } from "../../base/cell-cache.js";
import type { Output } from "../../base/output.js";
import { ABSENT } from "./layout.js";
import type { Sentence, Word } from "./sentence.js";

/** When words that could be written as one are: where writers usually do, wherever they can be, or never. */
export const Joining = { Usually: 0, Always: 1, Never: 2, Verbatim: 3 } as const;

/** Spells a sentence whose text is missing, or is not simply its tokens. */
export interface Spelling {
  /** Called once for such a sentence, before `writeToken` and `hasSpaceAfter`. */
  begin(): void;
  /** Writes the token that starts at `first`, and returns its last word. `Verbatim` asks for FORM as it is. */
  writeToken(out: Output, first: Word, joining: number): Word;
  /** Writes one word of a multiword token. */
  writeWord(out: Output, word: Word): void;
  hasSpaceAfter(word: Word): boolean;
}

const NO_SPACE_AFTER = /(?:^|\|)SpaceAfter=No\s*(?:\||$)/i;

const lacksSpace = new CellCache(10, (misc) => Number(NO_SPACE_AFTER.test(misc)));

/** What the file itself says: its tokens, and `SpaceAfter`. */
export class TokenSpelling implements Spelling {
  private readonly sentence: Sentence;

  constructor(sentence: Sentence) {
    this.sentence = sentence;
  }

  begin(): void {}

  writeToken(out: Output, first: Word): Word {
    this.writeCell(out, this.sentence.tokenCell(first, this.sentence.layout.form));
    return this.sentence.lastOfToken(first);
  }

  writeWord(out: Output, word: Word): void {
    this.writeCell(out, this.sentence.cell(word, this.sentence.layout.form));
  }

  hasSpaceAfter(word: Word): boolean {
    const { table, layout } = this.sentence;
    if (layout.misc === ABSENT) return true;
    const cell = this.sentence.tokenCell(word, layout.misc);
    return table.end(cell) - table.start(cell) < "SpaceAfter=No".length || lacksSpace.get(table, cell) === 0;
  }

  private writeCell(out: Output, cell: number): void {
    const { table } = this.sentence;
    out.copy(table.view, table.start(cell), table.end(cell));
  }
}
