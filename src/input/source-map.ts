import type { Range } from "../base/range.js";

/**
 * Where a document's text lies in its source, as anchors of three numbers: an offset in the text, in UTF-16 units; the
 * position at which the text before it ends; and that at which the text after it starts. Positions count code points.
 * From one anchor to the next, text and source move on together.
 */
export type SourceMap = readonly number[];

const SECOND_HALF = /(?<=[\ud800-\udbff])[\udc00-\udfff]/g;
const ANY_HALF = /[\udc00-\udfff]/;

/** The offsets of the UTF-16 units that are the second half of a character. */
export const secondHalves = (text: string): number[] =>
  ANY_HALF.test(text) ? Array.from(text.matchAll(SECOND_HALF), ({ index }) => index) : [];

/** Where in the map the last anchor at or before `offset` is. */
function anchorOf(map: SourceMap, offset: number): number {
  let low = 0;
  for (let high = map.length / 3; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (map[3 * middle] <= offset) low = middle;
    else high = middle;
  }
  return 3 * low;
}

function startOf(map: SourceMap, offset: number): number {
  const at = anchorOf(map, offset);
  return map[at + 2] + offset - map[at];
}

function endOf(map: SourceMap, offset: number): number {
  const at = anchorOf(map, offset);
  return map[at] === offset ? map[at + 1] : map[at + 2] + offset - map[at];
}

/** The position in the source of a range of the text. Markup that lies just outside the range stays outside. */
export function locate(map: SourceMap, start: number, end: number): Range {
  const first = startOf(map, start);
  return { start: first, end: end > start ? endOf(map, end) : first };
}

/** A text that is put together from pieces of a source, with its map. */
export class MappedText {
  text = "";
  readonly map = [0, 0, 0];
  /** The position at which the text so far ends. */
  private end = 0;

  /** Adds text that stands in the source just so, from `position` on. */
  copy(text: string, position: number): void {
    this.moveTo(position);
    let halves = 0;
    for (const index of secondHalves(text)) {
      const after = position + index - halves++;
      this.map.push(this.text.length + index + 1, after, after);
    }
    this.text += text;
    this.end = position + text.length - halves;
  }

  /** Adds text that stands for a range of the source, as "é" does for `&eacute;`. Each of its units leads to all of it. */
  put(text: string, { start, end }: Range): void {
    for (let i = 0; i < text.length; i++) {
      this.moveTo(start);
      this.text += text[i];
      this.end = end;
      if (end !== start + 1) this.map.push(this.text.length, end, end);
    }
  }

  /** Adds a stretch of another text from the same source. */
  take({ text, map }: MappedText, from: number, to: number): void {
    if (from === to) return;
    this.moveTo(startOf(map, from));
    const shift = this.text.length - from;
    for (let at = anchorOf(map, from) + 3; at < map.length && map[at] <= to; at += 3) {
      this.map.push(map[at] + shift, map[at + 1], map[at + 2]);
    }
    this.text += text.slice(from, to);
    this.end = endOf(map, to);
  }

  slice(from: number, to = this.text.length): MappedText {
    const part = new MappedText();
    part.take(this, from, to);
    return part;
  }

  private moveTo(position: number): void {
    const { map, text } = this;
    if (map[map.length - 3] === text.length) map[map.length - 1] = position;
    else if (position !== this.end) map.push(text.length, this.end, position);
  }
}

/** The map of a text that is its source from `position` on. */
export function mapOfVerbatim(text: string, position: number): SourceMap {
  const mapped = new MappedText();
  mapped.copy(text, position);
  return mapped.map;
}
