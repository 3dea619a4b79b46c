import type { Length, Unit } from "./expression.js";

/** A year, a month of a year, or a day. */
export interface CalendarDate {
  readonly year: number;
  readonly month?: number;
  readonly day?: number;
}

/** A date, or the first and last of several. */
export type Period = readonly [CalendarDate] | readonly [CalendarDate, CalendarDate];

const DAY = 86_400_000;

/** `Date.UTC` would take the year 79 for 1979. */
function utc({ year, month = 1, day = 1 }: CalendarDate): Date {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date;
}

export const daysBetween = (from: CalendarDate, to: CalendarDate): number => (+utc(to) - +utc(from)) / DAY;

/** Monday is 1. */
export const weekdayOf = (date: CalendarDate): number => utc(date).getUTCDay() || 7;

export const exists = (date: CalendarDate): boolean =>
  Math.abs(date.year) <= 9999 && utc(date).getUTCDate() === (date.day ?? 1);

export function addDays(from: CalendarDate, days: number): CalendarDate {
  const date = new Date(+utc(from) + days * DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function addMonths({ year, month = 1 }: CalendarDate, months: number): CalendarDate {
  const date = utc({ year, month: month + months });
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1 };
}

/** The date with which an ISO 8601 text starts. */
export function fromIso(iso: string): CalendarDate | null {
  const match = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?/.exec(iso);
  if (match === null) return null;
  const [year, month, day] = match.slice(1).map((part) => (part === undefined ? undefined : Number(part)));
  return { year: year ?? 0, month, day };
}

export const padded = (value: number, width = 2): string => String(value).padStart(width, "0");

export function writeDate({ year, month, day }: CalendarDate, clock?: number): string {
  let iso = `${year < 0 ? "-" : ""}${padded(Math.abs(year), 4)}`;
  if (month !== undefined) iso += `-${padded(month)}`;
  if (day !== undefined) iso += `-${padded(day)}`;
  return day === undefined || clock === undefined
    ? iso
    : `${iso}T${padded(Math.floor(clock / 60))}:${padded(clock % 60)}`;
}

/** The units of an ISO 8601 duration. */
export type PlainUnit = "year" | "month" | "week" | "day" | "hour" | "minute" | "second";

const MULTIPLES: Readonly<Partial<Record<Unit, readonly [PlainUnit, number]>>> = {
  weekend: ["day", 2],
  quarter: ["month", 3],
  half: ["month", 6],
  decade: ["year", 10],
  century: ["year", 100],
};
const FRACTIONS: Readonly<Partial<Record<Unit, readonly [PlainUnit, number]>>> = {
  year: ["month", 12],
  day: ["hour", 24],
  hour: ["minute", 60],
  minute: ["second", 60],
};

/** A length in a unit of ISO 8601, and in a whole number of it where it can be: a year and a half is 18 months. */
export function plainLength(unit: Unit, amount: number): readonly [PlainUnit, number] {
  const [plain, times] = MULTIPLES[unit] ?? [unit as PlainUnit, 1];
  const total = amount * times;
  const [smaller, parts] = FRACTIONS[plain] ?? [plain, 1];
  return !Number.isInteger(total) && Number.isInteger(total * parts) ? [smaller, total * parts] : [plain, total];
}

export function writeDuration({ unit, amount }: Length): string | null {
  if (amount === null) return null;
  const [plain, total] = plainLength(unit, amount);
  const ofClock = plain === "hour" || plain === "minute" || plain === "second";
  return `P${ofClock ? "T" : ""}${total}${plain[0].toUpperCase()}`;
}

/** The date so many units away, as exact as the unit. Null if `from` is less exact than that. */
export function moved(from: CalendarDate, unit: Unit, amount: number): CalendarDate | null {
  const [plain, total] = plainLength(unit, amount);
  if (!Number.isInteger(total)) return null;
  if (plain === "year") return { year: from.year + total };
  if (plain === "month") return from.month === undefined ? null : addMonths(from, total);
  if (from.day === undefined || (plain !== "day" && plain !== "week")) return null;
  return addDays(from, plain === "week" ? 7 * total : total);
}

/** The week, quarter or other unit of the calendar that lies so many units from the one that holds a date. */
export function wholeUnit(from: CalendarDate, unit: Unit, amount: number): Period | null {
  const date = moved(from, unit === "weekend" ? "week" : unit, amount);
  if (date === null) return null;
  if (unit === "week" || unit === "weekend") {
    const sunday = addDays(date, 7 - weekdayOf(date));
    return [addDays(sunday, unit === "week" ? -6 : -1), sunday];
  }
  const [plain, size] = plainLength(unit, 1);
  if (size === 1) return [date];
  if (plain === "month") {
    const first = addMonths(date, -(((date.month ?? 1) - 1) % size));
    return [first, addMonths(first, size - 1)];
  }
  // A century starts with its year 1.
  const year = date.year - ((date.year - (unit === "century" ? 1 : 0)) % size);
  return [{ year }, { year: year + size - 1 }];
}
