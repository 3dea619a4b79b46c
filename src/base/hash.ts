export const EMPTY_HASH = 0x811c9dc5;

/**
 * FNV-1a, 32 bits, which is no defence against forgery. `hashOf(b, hashOf(a))` is `hashOf(a + b)`. Stored models
 * depend on it.
 */
export function hashOf(text: string, seed: number = EMPTY_HASH, start = 0, end: number = text.length): number {
  let hash = seed;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Eight hexadecimal digits for a gold set's content, whatever the order of its parts. */
export function fingerprint(parts: Iterable<string>): string {
  let total = 0;
  for (const part of parts) total = (total + hashOf(part)) >>> 0;
  return total.toString(16).padStart(8, "0");
}
