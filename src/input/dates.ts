import { LANGUAGES, tokenRules } from "../language/token-rules.js";

/** A date in ISO 8601, or why what was written gives none. */
export type DateReading = { readonly date: string } | { readonly fault: string };

const MONTHS = LANGUAGES.flatMap((language) =>
  (tokenRules(language).months?.split(" ") ?? []).flatMap((names, index) =>
    names.split("/").map((name) => ({ name, month: index + 1 })),
  ),
);

const TIME =
  /(?:T|(?<!\d))\d{1,2}[:h]\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:Z|UTC|GMT)?(?:[+-]\d\d(?::?\d\d)?)?/i;
const WEEKDAY = /^[\p{L}.-]+,(?=.*\p{L})/u;
const UNREADABLE = { fault: "is not a date that can be read" };

function dateOf(year: number, month: number, day?: number): DateReading {
  const date = new Date(Date.UTC(year, month - 1, day ?? 1));
  if (year < 1000 || date.getUTCMonth() !== month - 1 || date.getUTCFullYear() !== year) {
    return { fault: "is not in the calendar" };
  }
  const padded = (number: number): string => `-${`${number}`.padStart(2, "0")}`;
  return { date: year + padded(month) + (day === undefined ? "" : padded(day)) };
}

/** "3 de maio de 2024", "May 3rd, 2024", "Fri, 03 May 2024", "maio de 2024". */
function withMonthName(text: string): DateReading {
  const words =
    text
      .normalize()
      .toLowerCase()
      .replace(WEEKDAY, "")
      .match(/\p{L}{3,}/gu) ?? [];
  const months = new Set(
    words.flatMap((word) => MONTHS.filter(({ name }) => name.startsWith(word)).map(({ month }) => month)),
  );
  const numbers = text.match(/\d+/g) ?? [];
  const year = numbers.find((number) => number.length === 4);
  const day = numbers.find((number) => number.length <= 2);
  if (months.size !== 1 || year === undefined || numbers.length !== (day ? 2 : 1)) return UNREADABLE;
  return dateOf(+year, [...months][0], day === undefined ? undefined : +day);
}

/** Reads the date of a document as people and programs write it. The time of day is left out. */
export function readDate(written: string): DateReading {
  if (written.length > 80) return UNREADABLE;
  const text = written.replace(TIME, "").trim().replace(/,$/, "");
  if (/^[12]\d{3}$/.test(text)) return { date: text };
  const iso =
    /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?$/.exec(text) ?? /^([12]\d{3})(\d\d)(\d\d)(?:T\d{4,6}Z?)?$/.exec(text);
  if (iso !== null) return dateOf(+iso[1], +iso[2], iso[3] === undefined ? undefined : +iso[3]);
  // Seconds or milliseconds since 1970.
  if (/^\d{9,10}(?:\d{3}|\.\d+)?$/.test(text)) {
    return { date: new Date(+text < 1e11 ? +text * 1000 : +text).toISOString().slice(0, 10) };
  }
  const numeric = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(text);
  if (numeric === null) return withMonthName(text);
  const [first, second, year] = [+numeric[1], +numeric[3], +numeric[4]];
  // Only those who put the day first write it with points.
  if (first > 12 || first === second || (numeric[2] === "." && second <= 12)) return dateOf(year, second, first);
  return second > 12 ? dateOf(year, first, second) : { fault: "may have the day or the month first" };
}

/** The notice for a date that gives none. */
export const describeDateFault = (written: string, fault: string): string =>
  `The date ${JSON.stringify(written.slice(0, 80))} ${fault}, so the document has no date. Write it as YYYY-MM-DD.`;
