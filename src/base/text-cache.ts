/** A copy that shares no memory with `text`. A slice of a long string would keep all of that string alive. */
export const detached = (text: string): string => ` ${text}`.slice(1);

export interface CacheSize {
  /** The most that the cache may hold. */
  readonly bytes: number;
  /** The size of an entry without its strings. */
  readonly perEntry: number;
  /** How many strings as long as its key an entry holds. */
  readonly copies: number;
}

/** Remembers what `compute` gave for each text, and forgets all when it is full. `compute` is given a detached copy. */
export function cachedByText<Value>(compute: (text: string) => Value, size: CacheSize): (text: string) => Value {
  const known = new Map<string, Value>();
  let held = 0;
  return (text) => {
    const found = known.get(text);
    if (found !== undefined) return found;
    const bytes = size.perEntry + 2 * size.copies * text.length;
    if (bytes > size.bytes) return compute(text);
    if (held + bytes > size.bytes) {
      known.clear();
      held = 0;
    }
    const key = detached(text);
    const value = compute(key);
    known.set(key, value);
    held += bytes;
    return value;
  };
}
