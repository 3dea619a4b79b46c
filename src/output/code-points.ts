import type { Word } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";

/** How many of four bytes go on with a character that an earlier byte opened. */
const continuations = (bytes: number): number =>
  Math.imul(((bytes & ~(bytes << 1)) >>> 7) & 0x01010101, 0x01010101) >>> 24;

/** Where the words of one sentence lie in its text, in code points. Counting byte by byte took a tenth of the time of writing. */
export class CodePoints {
  private surface!: Surface;
  /** How many code points come before each group of four bytes. */
  private before = new Int32Array(256);

  count(surface: Surface): this {
    const { view, start, end } = surface;
    if (end - start >= 4 * this.before.length) this.before = new Int32Array(end - start);
    const { before } = this;
    this.surface = surface;
    for (let at = start, group = 1; at + 4 <= end; at += 4, group++) {
      before[group] = before[group - 1] + 4 - continuations(view.getInt32(at, true));
    }
    return this;
  }

  startOf(word: Word): number {
    return this.at(this.surface.startOf(word));
  }

  endOf(word: Word): number {
    return this.at(this.surface.endOf(word));
  }

  private at(byte: number): number {
    const { start, view } = this.surface;
    const rest = (byte - start) & 3;
    const bytes = view.getInt32(byte - rest, true) & ((1 << (rest << 3)) - 1);
    return this.before[(byte - start) >> 2] + rest - continuations(bytes);
  }
}
