import {
  addDays,
  addMonths,
  type CalendarDate,
  daysBetween,
  exists,
  moved,
  type Period,
  weekdayOf,
  wholeUnit,
} from "./calendar.js";
import type { Direction, Point, Shift } from "./expression.js";

/** Which of the dates that fit some words is meant. */
export interface Outlook {
  /** The date to count from. */
  readonly from: CalendarDate;
  /** Whether that is the date named before, in a story that moves on from it. */
  readonly narrated: boolean;
  /** The way that the verb or the preposition looks. It is asked only if it matters. */
  lean(): Direction;
}

/** A story that names an earlier month goes back at most this far; beyond that it has reached the next year. */
const FLASHBACK_MONTHS = 6;
/** A story that names a later month goes on at most this far; beyond that it has gone back to the year before. */
const LEAP_MONTHS = 8;
/** A day this near is meant whatever the tense, since the other reading lies almost a year away. */
const NEAR_DAYS = 45;

export function shifted(from: CalendarDate, { unit, amount, direction, whole }: Shift): Period | null {
  if (amount === null) return null;
  if (whole) return wholeUnit(from, unit, amount * direction);
  const date = moved(from, unit, amount * direction);
  return date === null ? null : [date];
}

/** The year of a month, or of a day of a month, that is written with none. */
function yearOf({ month = 1, months = 1, day, side }: Point, { from, narrated, lean }: Outlook): number {
  if (from.month === undefined) return from.year + (narrated ? 0 : (side?.direction ?? 0));
  const isWithin = from.month >= month && from.month < month + months;
  const ahead = isWithin ? 0 : month - from.month;
  const order = Math.sign(ahead || (day === undefined ? 0 : day - (from.day ?? day)));
  if (side !== undefined && side.direction !== 0)
    return from.year + (order === side.direction || (order === 0 && day !== undefined) ? 0 : side.direction);
  if (narrated) return from.year + (ahead < -FLASHBACK_MONTHS ? 1 : ahead > LEAP_MONTHS ? -1 : 0);
  if (ahead === 0) return from.year;
  const nearest = from.year + (ahead > 4 ? -1 : ahead < -7 ? 1 : 0);
  if (day !== undefined && Math.abs(daysBetween(from, { year: nearest, month, day })) <= NEAR_DAYS) return nearest;
  const direction = lean();
  if (direction === 0) return side === undefined ? nearest : from.year;
  return from.year + (order === direction ? 0 : direction);
}

function dateOfWeekday(weekday: number, { side }: Point, { from, narrated, lean }: Outlook): CalendarDate | null {
  if (from.day === undefined) return null;
  const ahead = (weekday - weekdayOf(from) + 7) % 7;
  if (ahead === 0) return addDays(from, 7 * (side?.direction ?? 0));
  const direction = side?.direction || (narrated ? 1 : lean()) || (ahead <= (side === undefined ? 1 : 4) ? 1 : -1);
  return addDays(from, direction > 0 ? ahead : ahead - 7);
}

/** "dia 12": in this month, the last or the next. */
function dateOfDay(day: number, { side, weekday }: Point, { from, narrated, lean }: Outlook): CalendarDate | null {
  if (from.month === undefined || (from.day === undefined && !narrated)) return null;
  const inMonth = (months: number): CalendarDate => ({ ...addMonths(from, months), day });
  if (weekday !== undefined) return [0, -1, 1].map(inMonth).find((date) => weekdayOf(date) === weekday) ?? null;
  const ahead = day - (from.day ?? day);
  if (ahead === 0 || narrated) return inMonth(ahead < -15 ? 1 : 0);
  const direction = side?.direction || lean() || (Math.abs(ahead) > 15 ? -Math.sign(ahead) : Math.sign(ahead));
  return inMonth(Math.sign(ahead) === direction ? 0 : direction);
}

/** The period of a point whose year is known. */
export function inYear({ month, day, months, years }: Point, year: number): Period | null {
  const date = { year, month, day };
  if (!exists(date)) return null;
  if (years !== undefined) return [date, { year: year + years - 1 }];
  return months === undefined ? [date] : [date, addMonths(date, months - 1)];
}

/** The period of a point that needs another date. */
export function placed(point: Point, outlook: Outlook): Period | null {
  const { shift, shortYear, month, day, weekday, season } = point;
  let date: CalendarDate | null = null;
  if (shift !== undefined) {
    const period = shifted(outlook.from, shift);
    if (period === null) return null;
    if (month !== undefined || season) return inYear(point, period[0].year);
    if (day === undefined && weekday === undefined) return period;
    date = day === undefined ? addDays(period[0], (weekday ?? 1) - 1) : { ...period[0], day };
  } else if (shortYear !== undefined) {
    // The latest such year that is not far ahead.
    const latest = outlook.from.year + (point.years === undefined ? 10 : 0);
    return inYear(point, latest - ((latest - shortYear) % 100));
  } else if (month !== undefined) {
    const year = yearOf(point, outlook);
    // "Friday, 13 October" may show that another year is meant.
    const fits = (year: number): boolean => weekday !== undefined && weekdayOf({ year, month, day }) === weekday;
    return inYear(point, [year, year - 1, year + 1].find(fits) ?? year);
  } else if (day !== undefined) date = dateOfDay(day, point, outlook);
  else if (weekday !== undefined) date = dateOfWeekday(weekday, point, outlook);
  return date !== null && exists(date) ? [date] : null;
}
