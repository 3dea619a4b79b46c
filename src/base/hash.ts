/** FNV-1a, 32 bits. It tells one gold set from another in a signature, and is no defence against forgery. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Eight hexadecimal digits for a gold set's content, whatever the order of its parts. */
export function fingerprint(parts: Iterable<string>): string {
  let total = 0;
  for (const part of parts) total = (total + hashOf(part)) >>> 0;
  return total.toString(16).padStart(8, "0");
}
