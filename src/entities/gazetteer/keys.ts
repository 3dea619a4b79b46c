const MARKS_AND_SIGNS = /[^\p{L}\p{N}]/gu;

/** The letters and digits of a name, without case or accents, so that spelling and tokenising do not matter. */
export const fold = (text: string): string => text.normalize("NFD").replace(MARKS_AND_SIGNS, "").toLowerCase();

export const EMPTY_HASH = 0x811c9dc5;

/** FNV-1a. `hash(b, hash(a))` is `hash(a + b)`. Stored models depend on it. */
export function hash(text: string, seed: number = EMPTY_HASH): number {
  let value = seed;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >>> 0;
}

export const nameKey = (name: string): number => hash(fold(name));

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
