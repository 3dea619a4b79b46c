const SPACE = 0x20;
const ZERO = 0x30;

export const NOT_A_NUMBER = -1;

/** The number that the bytes spell, ignoring white space after it. */
export function numberIn(bytes: Uint8Array, start: number, end: number): number {
  let value = 0;
  let at = start;
  for (; at < end && value < 1e8; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9) break;
    value = value * 10 + digit;
  }
  return at > start && isBlank(bytes, at, end) ? value : NOT_A_NUMBER;
}

export function isBlank(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (bytes[at] > SPACE) return false;
  return true;
}
