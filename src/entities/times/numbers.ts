import { type Cursor, isCapitalised, isListed, isWord } from "./cursor.js";
import type { Point } from "./expression.js";

const ROMAN = /^(X{0,2})(IX|IV|V?I{0,3})$/;
const ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/** "vinte e quatro", "two hundred". */
export function spelledNumber(cursor: Cursor): number | undefined {
  let total = cursor.take("number");
  if (total === undefined) return undefined;
  for (;;) {
    const linked = cursor.sees("and") || cursor.peek().text === "-" ? 1 : 0;
    const next = cursor.peek(linked).senses.number;
    if (next === undefined || next < 1) return total;
    if (!linked && next >= 100 && total < next) total *= next;
    else if (total >= 20 && total % (next < 10 ? 10 : 100) === 0 && next < total) total += next;
    else return total;
    cursor.at += linked + 1;
  }
}

/** "3", "1.500", "2,5", "três". */
export function count(cursor: Cursor): number | undefined {
  const { text } = cursor.peek();
  const grouped = /^\d{1,3}(?:[.,]\d{3})+$/.test(text);
  if (!grouped && !/^\d{1,9}(?:[.,]\d\d?)?$/.test(text)) return spelledNumber(cursor);
  cursor.at++;
  return Number(grouped ? text.replace(/[.,]/g, "") : text.replace(",", "."));
}

/** "third", "3rd", "3.º". */
export function ordinal(cursor: Cursor): number | undefined {
  const value = cursor.digits(1, 31);
  if (value === undefined) return cursor.take("ordinal");
  return cursor.isGlued() && cursor.take("ordinalEnding") ? value : undefined;
}

export function romanNumber(cursor: Cursor): number | undefined {
  const match = ROMAN.exec(cursor.peek().text.toUpperCase());
  if (match === null || match[0] === "") return undefined;
  cursor.at++;
  return 10 * match[1].length + ROMAN_UNITS.indexOf(match[2]);
}

/** Whether what comes next shows that the number before it counts something. */
export function isCounted(cursor: Cursor): boolean {
  const next = cursor.peek();
  if (cursor.isGlued() && isWord(next)) return true;
  return cursor.sees("measure") || cursor.sees("units") || /^[%€$£°]/.test(next.text);
}

/** Whether the next word looks like a plural noun. */
export function seesPlural(cursor: Cursor): boolean {
  const next = cursor.peek();
  return !isCapitalised(next) && /^\p{L}{3,}s$/u.test(next.text) && !isListed(next);
}

/** "44 a.C.", "AD 79". */
export function yearOfEra(cursor: Cursor): number | undefined {
  const before = cursor.peek().senses.era === 1 && isCapitalised(cursor.peek()) ? cursor.take("era") : undefined;
  const year = cursor.digits(1, 9999);
  const era =
    before ?? (/^[a-z]+$/.test(cursor.peek().text) && cursor.vocabulary.capitals ? undefined : cursor.take("era"));
  if (year === undefined || era === undefined) return undefined;
  return era < 0 ? 1 - year : year;
}

/** A year where one is expected, as after a month. */
export function year(cursor: Cursor): number | undefined {
  const ofEra = cursor.read(yearOfEra);
  if (ofEra !== undefined) return ofEra;
  // Spanish news agencies write "1.999".
  const { text } = cursor.peek();
  if (!/^(?:1\d|2[01]|1\.[89]|2\.0)\d\d$/.test(text) || (text.length > 4 && cursor.vocabulary.monthFirst))
    return undefined;
  cursor.at++;
  return isCounted(cursor) ? undefined : Number(text.replace(".", ""));
}

/** A year with no month, which must be told from other numbers. */
export function loneYear(cursor: Cursor): Point | undefined {
  const ofEra = cursor.read(yearOfEra);
  if (ofEra !== undefined) return { year: ofEra };
  const { senses, text } = cursor.peek(-1);
  const placing = cursor.sees("article", -1) ? { ...cursor.peek(-2).senses, ...senses } : senses;
  const isPlaced = [placing.in, placing.since, placing.until, placing.after, placing.before, placing.portion].some(
    Boolean,
  );
  if (/^[$€£#§+]$/.test(text) || senses.numbering || ((senses.about || senses.bound) && !isPlaced)) return undefined;
  if (text === "-" && cursor.isGlued() && cursor.isGlued(-1) && isCapitalised(cursor.peek(-2))) return undefined;
  const dotted = cursor.peek().text.includes(".");
  const value = cursor.read(year);
  if (value === undefined) {
    const early = isPlaced ? cursor.digits(100, 999) : undefined;
    return early === undefined || isCounted(cursor) || seesPlural(cursor) ? undefined : { year: early, doubtful: true };
  }
  const isLikely = value >= 1700 && value <= 2040 && value % 100 !== 0 && !dotted;
  if (isLikely) return { year: value };
  if (seesPlural(cursor)) return undefined;
  const isJoined = [senses.of, senses.between, senses.and, senses.to, senses.towards, senses.article].some(Boolean);
  if (isPlaced || (!dotted && (isJoined || /^[(–-]$/.test(text) || /^[)–-]$/.test(cursor.peek().text))))
    return { year: value };
  return dotted ? undefined : { year: value, doubtful: true };
}
