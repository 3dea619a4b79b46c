import type { Label } from "./mention.js";

/** Between the parts of a long document, each list keeps this many of its latest entries. */
export const REMEMBERED_NAMES = 20_000;

/** Sets an entry, and makes it the latest. */
export function renew<Key, Value>(entries: Map<Key, Value>, key: Key, value: Value): void {
  entries.delete(key);
  entries.set(key, value);
}

export function forgetOldest(entries: Map<unknown, unknown> | Set<unknown>): void {
  for (const key of entries.keys()) {
    if (entries.size <= REMEMBERED_NAMES) return;
    entries.delete(key);
  }
}

/** What a document has shown of its names so far. A long one is read in parts, and this goes from each to the next. */
export class NameMemory {
  /** Words, in lower case, that it writes with a capital where nothing forces one. */
  readonly capitalised = new Set<string>();
  /** The class that the rules found in a clear context, under each form that the name may take. */
  readonly classes = new Map<string, Label>();
  /** By a name's key, the tagger's probabilities of each label, summed over its mentions. */
  readonly shares = new Map<number, Float32Array>();

  endPart(): void {
    for (const entries of [this.capitalised, this.classes, this.shares]) forgetOldest(entries);
  }
}
