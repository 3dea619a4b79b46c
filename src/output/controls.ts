import type { Output } from "../base/output.js";

// A control character in the input must not drive the terminal, or break a row. JSON escapes it, and rows get a space.

/** As `JSON.stringify`, which leaves the controls from U+0080 on as they are. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(/[\x80-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);

const EACH_BYTE = 0x01010101;
const SPACE = 0x20;

/** Whether any of four bytes is a control other than a tab or a line feed, or may open one of the upper controls. */
function isSuspect(bytes: number): boolean {
  const low = bytes & (0x7f * EACH_BYTE);
  const isLayout = (low + 0x77 * EACH_BYTE) & ~(low + 0x75 * EACH_BYTE);
  const isControl = (~(low + 0x60 * EACH_BYTE) | (low + EACH_BYTE)) & ~bytes & ~isLayout;
  const isC2 = ~((low ^ (0x42 * EACH_BYTE)) + 0x7f * EACH_BYTE) & bytes;
  return ((isControl | isC2) & 0x80808080) !== 0;
}

/** As `withoutControls`, for all that a writer of rows has written, but for its tabs and line feeds. */
export function blankControls({ bytes, view, length }: Output): void {
  for (let group = 0; group < length; group += 4) {
    if (!isSuspect(view.getInt32(group, true))) continue;
    for (let at = group; at < Math.min(group + 4, length); at++) {
      const byte = bytes[at];
      if (byte === 0xc2 && bytes[at + 1] < 0xa0) bytes[at] = bytes[at + 1] = SPACE;
      else if (byte === 0x7f || (byte < SPACE && byte !== 0x09 && byte !== 0x0a)) bytes[at] = SPACE;
    }
  }
}
