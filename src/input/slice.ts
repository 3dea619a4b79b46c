import { secondHalves } from "./source-map.js";

/**
 * Makes a function that cuts `source` at positions, such as those of `doc_spans`. Positions count code points after any
 * byte order mark, so `source.slice`, which counts UTF-16 units, goes astray after the first emoji.
 */
export function slicer(source: string): (start: number, end: number) => string {
  const mark = source.startsWith("\ufeff") ? 1 : 0;
  /** The position after each character of two units. */
  const wide = secondHalves(source).map((offset, before) => offset - before - mark);
  const offsetOf = (position: number): number => {
    let low = 0;
    for (let high = wide.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (wide[middle] <= position) low = middle + 1;
      else high = middle;
    }
    return mark + position + low;
  };
  return (start, end) => source.slice(offsetOf(start), offsetOf(end));
}
