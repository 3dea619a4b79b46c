/** How much of an input's start tells a parse from text. */
export const SNIFF_BYTES = 4096;

const OWN_COMMENT = /^# ?(?:sent_id|text|global\.columns) ?=/m;
/** The line of a first word, in at least seven columns with one separator, and the line after it. */
const FIRST_WORD = /^1([\t ,;|])(?:[^\n]*?\1){5}[^\n]*(?:\n[^\n]*)?/gm;
/** Numbered lines of one word each, with too few columns for a parse. A numbered list of prose has spaces. */
const BARE_WORDS = /^\s*1\t[^ \n]+(?:\n2\t[^ \n]+\n|\s*$)/;
const HEAD = /^(?:\d+|_)$/;

function isWordLine(line: string, separator: string): boolean {
  const cells = line.trim().split(separator === " " ? / +/ : separator);
  const isProse = cells.some((cell) => cell.split(" ").length > 4);
  return cells.length >= 7 && !isProse && cells.slice(4, 7).some((cell) => HEAD.test(cell));
}

/** Whether a text is meant as a parse, even a broken one, which must get its errors and not be read as prose. */
export function looksParsed(text: string): boolean {
  const start = text.slice(0, SNIFF_BYTES).replace(/^\uFEFF/, "");
  if (OWN_COMMENT.test(start) || BARE_WORDS.test(start)) return true;
  for (const [lines, separator] of start.matchAll(FIRST_WORD)) {
    const [first, second = ""] = lines.split("\n");
    if (!isWordLine(first, separator)) continue;
    // Prose has spaces, commas and numbers too, so there the next word must follow, and some column must be empty.
    if (separator === "\t") return true;
    if (/^2\D/.test(second) && isWordLine(second, separator) && /[ ,;|]_|root|nsubj|det/i.test(lines)) return true;
  }
  return false;
}
