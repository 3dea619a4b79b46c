import { hashOf } from "../../base/hash.js";

const MARKS_AND_SIGNS = /[^\p{L}\p{N}]/gu;

/** The letters and digits of a name, without case or accents, so that spelling and tokenising do not matter. */
export const fold = (text: string): string => text.normalize("NFD").replace(MARKS_AND_SIGNS, "").toLowerCase();

export const nameKey = (name: string): number => hashOf(fold(name));

/** The position of `key` in a sorted array, or -1. */
export function search(keys: Uint32Array, key: number): number {
  let low = 0;
  let high = keys.length - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] === key) return middle;
    if (keys[middle] < key) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** A map as two arrays that need no parsing when loaded. */
export function sortedColumns(map: ReadonlyMap<number, number>): { keys: Uint32Array; values: Uint32Array } {
  const keys = Uint32Array.from(map.keys()).sort();
  return { keys, values: keys.map((key) => map.get(key) ?? 0) };
}
