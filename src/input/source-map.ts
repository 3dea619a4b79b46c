import type { Range } from "../base/range.js";

/**
 * Where a document's text lies in its source: pairs of an offset in the text, in UTF-16 units, and the position in the
 * source that it has, in code points. From one pair to the next, both move on together.
 */
export type SourceMap = readonly number[];

/** The map of a text that is its source from `position` on. */
export function mapOfVerbatim(text: string, position: number): SourceMap {
  const map = [0, position];
  for (const { index } of text.matchAll(/[\udc00-\udfff]/g)) map.push(index + 1, position + index + 1 - map.length / 2);
  return map;
}

function positionAt(map: SourceMap, offset: number): number {
  let [low, high] = [0, map.length / 2];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (map[2 * middle] <= offset) low = middle;
    else high = middle;
  }
  return map[2 * low + 1] + offset - map[2 * low];
}

/** The position in the source of a range of the text. */
export const locate = (map: SourceMap, start: number, end: number): Range => ({
  start: positionAt(map, start),
  end: positionAt(map, end),
});
