import { clockTime, partOfDay } from "./clock.js";
import { type Cursor, isDash } from "./cursor.js";
import { calendarDate, dayNumber, dayThenMonth } from "./dates.js";
import type { Meaning, Point } from "./expression.js";
import { isCounted, seesPlural, year, yearOfEra } from "./numbers.js";
import { namedDay, namedUnit } from "./shifts.js";
import type { Token } from "./tokens.js";

// Dates and hours put together into points and ranges.

const SIMPLE = [namedUnit, namedDay, calendarDate];

/** "o fim do ano", "meados de 1990", "na noite de ontem", "late May". */
function portion(cursor: Cursor, depth = 2): Point | undefined {
  const isPortion = cursor.take("portion") !== undefined;
  if (!isPortion && cursor.take("dayPart") === undefined) return undefined;
  // "late May", "no início deste ano".
  const isJoined = cursor.vocabulary.monthFirst ? isPortion : cursor.sees("near") || cursor.sees("far");
  const linked = cursor.take("of") !== undefined;
  const hasArticle = cursor.take("article") !== undefined;
  const inner = cursor.first(SIMPLE) ?? (depth > 0 ? cursor.read(() => portion(cursor, depth - 1)) : undefined);
  if (inner !== undefined) return linked || isJoined ? inner : undefined;
  const unit = isPortion && (linked || hasArticle) ? cursor.take("unit") : undefined;
  if ((unit !== "year" && unit !== "month" && unit !== "week" && unit !== "day") || cursor.sees("of")) return undefined;
  return { shift: { origin: "topic", unit, amount: 0, direction: 0, whole: true } };
}

const isDay = ({ day, weekday, shift }: Point): boolean =>
  day !== undefined || weekday !== undefined || shift?.unit === "day";

function date(cursor: Cursor): Point | undefined {
  const point = cursor.read(portion) ?? cursor.first(SIMPLE);
  if (point === undefined || !isDay(point)) return point;
  // "ontem, 5 de novembro", "mañana martes".
  const named =
    point.shift?.unit === "day"
      ? cursor.read(() => {
          cursor.skip(",");
          const again = calendarDate(cursor);
          return again && isDay(again) ? again : undefined;
        })
      : undefined;
  cursor.read(partOfDay);
  return named?.month === undefined ? point : named;
}

/** A date, an hour, or the two in either order. */
function dateAndClock(cursor: Cursor): Point | undefined {
  const clock = cursor.read(clockTime);
  if (clock !== undefined) {
    const day = cursor.read(() => {
      cursor.skip(",");
      if (!cursor.sees("near")) cursor.take("of") ?? cursor.take("in");
      cursor.take("article");
      const point = date(cursor);
      return point && isDay(point) ? point : undefined;
    });
    return { ...day, ...clock };
  }
  const point = date(cursor);
  if (point === undefined || !isDay(point)) return point;
  const hour = cursor.read(() => {
    cursor.skip(",");
    return cursor.take("at") ? clockTime(cursor) : undefined;
  });
  return { ...point, ...hour };
}

/** Moves past what joins two times, and tells whether they make a range. */
function connector(cursor: Cursor, opener: Token): boolean | undefined {
  const { senses, text } = cursor.peek();
  const dashed = isDash(cursor.peek()) || text === "/";
  if (!dashed && !senses.to && !senses.and) return undefined;
  cursor.at++;
  if (dashed) cursor.skip("-");
  else cursor.take("article");
  if (senses.and) return opener.senses.between !== undefined;
  return dashed || opener.senses.from !== undefined || cursor.vocabulary.monthFirst ? true : undefined;
}

/** The first of two times that lacks what the second has: "*12* a 16 de maio", "*264*–241 BC". */
function clippedStart(cursor: Cursor): Point | undefined {
  const isHour = cursor.sees("at", -1);
  if (cursor.peek().senses.unit === "day" || cursor.peek().senses.units === "day") cursor.at++;
  const { digits } = cursor.peek();
  const day = cursor.read(dayNumber);
  if (day === undefined && cursor.digits(1, 9999) === undefined) return undefined;
  let point: Point | undefined;
  cursor.foresees(() => {
    if (!isDash(cursor.peek()) && !cursor.sees("to") && !cursor.sees("and")) return;
    cursor.at += cursor.sees("article", 1) ? 2 : 1;
    const ofEra = cursor.read(yearOfEra);
    if (ofEra !== undefined && digits > 0) point = { year: ofEra <= 0 ? 1 - digits : digits };
    else if (day !== undefined && !isHour && cursor.read(dayThenMonth)) point = { day };
  });
  return point;
}

/** The second of two times that lacks what the first has: "1914–*18*", "May 12–*16*, 1940". */
function clippedEnd(cursor: Cursor, start: Point): Point | undefined {
  const { text, digits } = cursor.peek();
  if (start.day !== undefined && start.year === undefined && cursor.vocabulary.monthFirst && digits > start.day) {
    const day = dayNumber(cursor);
    if (day === undefined || isCounted(cursor) || seesPlural(cursor) || cursor.sees("month")) return undefined;
    return {
      day,
      month: start.month,
      ...cursor.read(() => {
        cursor.skip(",");
        const value = year(cursor);
        return value === undefined ? undefined : { year: value };
      }),
    };
  }
  if (start.year === undefined || start.month !== undefined || text.length !== 2 || !cursor.isGlued() || !(digits >= 0))
    return undefined;
  cursor.at++;
  const ahead = (digits - (start.year % 100) + 100) % 100;
  return ahead > 0 && (digits > start.year % 100 || ahead < 10) ? { year: start.year + ahead } : undefined;
}

/** Gives the first of two times the larger fields that only the second has: "entre abril e maio de 1990". */
function completed(first: Point, second: Point): Point {
  if (first.year !== undefined || first.shift !== undefined || first.side !== undefined) return first;
  if (first.month === undefined && first.day === undefined) return first;
  const month = first.month ?? second.month;
  const wraps = (month ?? 0) > (second.month ?? 12) ? 1 : 0;
  if (second.month === undefined) return first;
  const { shift, side } = second;
  return {
    ...first,
    month,
    ...(second.year === undefined ? !wraps && { shift, side } : { year: second.year - wraps }),
  };
}

/** "1939/1945", "2005/06". */
export function slashedYears(cursor: Cursor): Meaning | undefined {
  const match = /^((?:1\d|20)\d\d)\/(\d\d|\d{4})$/.exec(cursor.peek().text);
  if (match === null || cursor.sees("numbering", -1)) return undefined;
  cursor.at++;
  const first = Number(match[1]);
  const last = match[2].length === 4 ? Number(match[2]) : first + ((Number(match[2]) - (first % 100) + 100) % 100);
  return last > first && last - first < 20 ? { kind: "range", point: { year: first }, to: { year: last } } : undefined;
}

export function pointOrRange(cursor: Cursor): Meaning | undefined {
  const opener = cursor.peek(cursor.sees("article", -1) && !cursor.sees("from", -1) ? -2 : -1);
  const point = cursor.read(clippedStart) ?? dateAndClock(cursor);
  if (point === undefined) return undefined;
  const { at } = cursor;
  const isRange = connector(cursor, opener);
  const to = isRange === undefined ? undefined : (cursor.read(() => clippedEnd(cursor, point)) ?? dateAndClock(cursor));
  const isBackward = to?.year !== undefined && point.year !== undefined && to.year < point.year;
  const isAlike = (point.clock === undefined) === (to?.clock === undefined);
  if (to !== undefined && isRange && isAlike && !isBackward) return { kind: "range", point: completed(point, to), to };
  cursor.at = at;
  return { kind: "point", point: to === undefined ? point : completed(point, to) };
}
