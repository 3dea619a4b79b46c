import { type Cursor, isCapitalised, isDash, isListed, isWord } from "./cursor.js";
import type { Point } from "./expression.js";
import { isCounted, loneYear, ordinal, romanNumber, seesPlural, spelledNumber, year } from "./numbers.js";
import { namedUnit, sideAfter, sideBefore } from "./shifts.js";

// Dates by the names and numbers of the calendar.

/** "de 1990", ", 1990", "do ano passado": what places a month, a season or a quarter. */
function ofYear(cursor: Cursor): Point | undefined {
  const linked = cursor.take("of") !== undefined;
  if (linked) cursor.take("article");
  const paused = !linked && cursor.skip(",/");
  const named = paused ? undefined : cursor.read(namedUnit);
  if (named !== undefined) return named.shift?.unit === "year" ? named : undefined;
  if (cursor.peek().senses.unit === "year") cursor.at += cursor.sees("of", 1) ? 2 : 1;
  const value = cursor.read(year);
  if (value === undefined && linked && !cursor.vocabulary.monthFirst) {
    // "maio de 68", "setembro de 476".
    const short = cursor.digits(32, 999);
    if (short === undefined || isCounted(cursor) || seesPlural(cursor)) return undefined;
    return short < 100 ? { shortYear: short } : { year: short };
  }
  return value === undefined || (paused && seesPlural(cursor) && value % 50 === 0) ? undefined : { year: value };
}

/** Adds the year, or the word such as "passado", that may follow. */
function placed(cursor: Cursor, point: Point): Point {
  const within = cursor.read(ofYear);
  if (within !== undefined) return { ...point, ...within };
  const side = cursor.read(sideAfter);
  return side === undefined ? point : { ...point, side };
}

function monthName(cursor: Cursor): number | undefined {
  if (cursor.vocabulary.capitals && !isCapitalised(cursor.peek())) return undefined;
  const short = cursor.take("shortMonth");
  if (short === undefined) return cursor.take("month");
  if (cursor.peek(1).text !== "") cursor.skip(".");
  return short;
}

export function dayNumber(cursor: Cursor): number | undefined {
  const day = cursor.read(ordinal) ?? cursor.digits(1, 31);
  if (day !== undefined || cursor.vocabulary.monthFirst) return day;
  const spelled = spelledNumber(cursor);
  return spelled !== undefined && spelled >= 1 && spelled <= 31 ? spelled : undefined;
}

/** "3 de maio de 1990", "3rd March". */
export function dayThenMonth(cursor: Cursor): Point | undefined {
  const isSpelled = isWord(cursor.peek());
  const day = dayNumber(cursor);
  if (day === undefined) return undefined;
  const linked = cursor.take("of") !== undefined;
  if (!linked && (isSpelled || (cursor.skip("-/") && !cursor.sees("shortMonth")))) return undefined;
  const isShort = cursor.sees("shortMonth") && !cursor.vocabulary.capitals;
  const month = monthName(cursor);
  if (month === undefined) return undefined;
  if (cursor.isGlued() && cursor.peek(1).digits > 999) cursor.skip("-");
  const point = placed(cursor, { day, month });
  return isShort && point.year === undefined && cursor.peek().text !== "(" ? undefined : point;
}

/** "May 3, 1990". */
function monthThenDay(cursor: Cursor): Point | undefined {
  const month = cursor.vocabulary.monthFirst ? monthName(cursor) : undefined;
  if (month === undefined) return undefined;
  const hasArticle = cursor.take("article") !== undefined;
  if (isWord(cursor.peek())) return undefined;
  const day = hasArticle ? ordinal(cursor) : dayNumber(cursor);
  return day === undefined || isCounted(cursor) || cursor.sees("era") ? undefined : placed(cursor, { month, day });
}

/** Whether the word just read is part of a name: "Theresa May", "Julio Iglesias", "the Sunday Times". */
function isInName(cursor: Cursor, isAmbiguous: boolean): boolean {
  if (!isCapitalised(cursor.peek(-1))) return false;
  const before = cursor.peek(-2);
  const isPlain = !isListed(before);
  const nameFollows = isCapitalised(cursor.peek()) && !isListed(cursor.peek());
  if (!cursor.vocabulary.capitals) return isPlain ? isWord(before) || cursor.at === 1 || nameFollows : nameFollows;
  if (isAmbiguous) return isPlain && (nameFollows || isCapitalised(before) || !/^[,/–-]$/.test(before.text));
  return nameFollows && before.senses.article !== undefined;
}

/** "maio de 1990", "in May". */
function monthAlone(cursor: Cursor): Point | undefined {
  const { senses } = cursor.peek();
  const month = monthName(cursor);
  if (month === undefined) return undefined;
  const point = placed(cursor, { month });
  if (Object.keys(point).length > 1) return point;
  return senses.shortMonth || isInName(cursor, senses.ambiguous !== undefined) ? undefined : point;
}

/** "24/04/1990", "1990-04-24", "04/1990". */
function numericDate(cursor: Cursor): Point | undefined {
  const { text } = cursor.peek();
  const match = /^(\d\d?|\d{4})([./-])(\d\d?)(?:\2(\d\d?|\d{4}))?$|^(\d\d)\/((?:19|20)\d\d)$/.exec(text);
  if (match === null || cursor.sees("numbering", -1)) return undefined;
  const isDay =
    cursor.peek(-1).senses.unit === "day" ||
    (/^\d\d\//.test(text) && (cursor.sees("in", -1) || cursor.sees("until", -1)));
  cursor.at++;
  const [first, , second, third, lone, loneYear] = match.slice(1).map(Number);
  if (match[5] !== undefined) return lone >= 1 && lone <= 12 ? { month: lone, year: loneYear } : undefined;
  const last = match[4]?.length ?? 0;
  let point: Point;
  if (match[1].length === 4) point = last === 0 ? {} : { year: first, month: second, day: third };
  else {
    if (match[2] === "." ? last !== 4 : last === 1 || (last === 0 && (!isDay || cursor.sees("of")))) return undefined;
    const { monthFirst } = cursor.vocabulary;
    const swapped = second > 12 || (monthFirst && first <= 12);
    point = swapped ? { month: first, day: second } : { day: first, month: second };
    if (last > 0) point = last === 2 ? { ...point, shortYear: third } : { ...point, year: third };
    if (monthFirst && first <= 12 && second <= 12 && first !== second) point = { ...point, swappable: true };
  }
  const { month = 0, day = 0 } = point;
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? point : undefined;
}

const FULL_DATES = [numericDate, dayThenMonth, monthThenDay];

/** "dia 12", "dia 5 do mês passado", "on the 12th". */
function numberedDay(cursor: Cursor): Point | undefined {
  if (cursor.vocabulary.monthFirst) {
    if (!cursor.sees("article", -1) || !cursor.sees("in", -2) || isWord(cursor.peek())) return undefined;
    const day = ordinal(cursor);
    return day === undefined || isWord(cursor.peek()) || isDash(cursor.peek()) ? undefined : { day };
  }
  if (cursor.take("unit") !== "day") return undefined;
  const date = cursor.first(FULL_DATES);
  if (date !== undefined) return date;
  const day = isWord(cursor.peek()) ? undefined : dayNumber(cursor);
  if (day === undefined || isCounted(cursor) || seesPlural(cursor)) return undefined;
  const month = cursor.read(() => {
    const named =
      cursor.sees("of") && !cursor.sees("near") ? cursor.take("of") && namedUnit(cursor) : namedUnit(cursor);
    return named && named.shift?.unit === "month" ? named : undefined;
  });
  return { day, ...month };
}

/** "sexta-feira", "Friday, 13 October", "segunda-feira (3)", "Tuesday last week". */
function weekdayName(cursor: Cursor): Point | undefined {
  const isAmbiguous = cursor.sees("ambiguous");
  const isIntroduced = ["in", "near", "until", "since", "of", "towards"].some((list) => list in cursor.peek(-1).senses);
  const weekday = cursor.take("weekday");
  if (weekday === undefined) return undefined;
  const date = cursor.read(() => {
    if (!cursor.skip("(")) {
      const paused = cursor.skip(",");
      if (cursor.vocabulary.monthFirst) cursor.take("article");
      const full = cursor.first([...FULL_DATES, numberedDay]);
      const day = full || paused ? undefined : cursor.digits(1, 31);
      return full ?? (day === undefined || isWord(cursor.peek()) ? undefined : { day });
    }
    const inner = cursor.first([...FULL_DATES, numberedDay]) ?? { day: cursor.digits(1, 31) };
    return inner.day !== undefined && cursor.skip(")") ? inner : undefined;
  });
  if (date !== undefined) return { ...date, weekday };
  const week = cursor.read(() => {
    if (cursor.take("of")) cursor.take("article");
    const named = namedUnit(cursor);
    return named?.shift?.unit === "week" ? named : undefined;
  });
  if (week !== undefined) return { ...week, weekday };
  const side = cursor.read(sideAfter);
  if (side !== undefined) return { weekday, side };
  // "na segunda volta", "na quinta do avô".
  const goesOn = isWord(cursor.peek()) && !["in", "at", "and", "article"].some((list) => list in cursor.peek().senses);
  return isInName(cursor, false) || (isAmbiguous && (goesOn || !isIntroduced)) ? undefined : { weekday };
}

/** "anos 90", "década de 1930", "the 1990s". */
function decade(cursor: Cursor): Point | undefined {
  const named = cursor.take("decade") !== undefined;
  if (named && cursor.take("of")) cursor.take("article");

  const value = cursor.digits(10, 2090) ?? (named ? spelledNumber(cursor) : undefined);
  if (value === undefined || value % 10 !== 0 || (value > 90 && value < 1000)) return undefined;
  if (named ? isCounted(cursor) || seesPlural(cursor) : !cursor.isGlued() || !cursor.take("decadeEnding"))
    return undefined;
  if (value >= 1000) return { year: value, years: !named && value % 100 === 0 && value < 2000 ? 100 : 10 };
  // "in her 30s" is an age.
  return named || cursor.sees("article", -3) || cursor.sees("article", -4)
    ? { shortYear: value, years: 10 }
    : undefined;
}

/** "século XV", "the 3rd century BC". */
function century(cursor: Cursor): Point | undefined {
  let number = cursor.read(ordinal);
  if (number !== undefined) cursor.skip("-");
  if (cursor.take("unit") !== "century") return undefined;
  number ??= cursor.read(romanNumber) ?? cursor.digits(1, 22);
  if (number === undefined) return undefined;
  return { year: cursor.take("era") === -1 ? 1 - 100 * number : 100 * number - 99, years: 100 };
}

/** "o terceiro trimestre", "the first half of 1990". */
function partOfYear(cursor: Cursor): Point | undefined {
  const number = ordinal(cursor);
  cursor.skip("-");
  const unit = cursor.take("unit");
  const months = unit === "quarter" ? 3 : 6;
  if (number === undefined || (unit !== "quarter" && unit !== "half") || number * months > 12) return undefined;
  const within = cursor.read(ofYear);
  // "the first half" is more often that of a match.
  if (within === undefined && (cursor.sees("of") || (unit === "half" && cursor.vocabulary.monthFirst)))
    return undefined;
  return { month: (number - 1) * months + 1, months, ...within };
}

/** "verão de 2003", "Christmas 2007". Without a year these words are too often something else. */
function seasonOrHoliday(cursor: Cursor): Point | undefined {
  const { senses } = cursor.peek(-1);
  const holiday = cursor.take("holiday");
  if (holiday === undefined && !cursor.take("season")) return undefined;
  const isPhrase = cursor.peek(-1).end - cursor.peek(-1).start > cursor.peek(-1).text.length;
  const bare = holiday === undefined ? { season: true } : { month: Math.floor(holiday / 100), day: holiday % 100 };
  const point = placed(cursor, bare);
  if (point !== bare || senses.near !== undefined || senses.far !== undefined) return point;
  return (holiday === undefined ? senses.in || (senses.article && cursor.sees("in", -3)) : isPhrase) &&
    !cursor.sees("of")
    ? point
    : undefined;
}

/** "ano de 1500", "mês de maio". */
function afterUnit(cursor: Cursor): Point | undefined {
  const unit = cursor.take("unit");
  cursor.take("of");
  if (unit === "month") return monthAlone(cursor);
  if (unit !== "year") return undefined;
  const value = cursor.read(year) ?? cursor.digits(100, 999);
  return value === undefined || seesPlural(cursor) || isCounted(cursor) ? undefined : { year: value };
}

const DATES = [
  weekdayName,
  ...FULL_DATES,
  numberedDay,
  monthAlone,
  decade,
  century,
  partOfYear,
  seasonOrHoliday,
  afterUnit,
];

/** A date, with any word before it such as "last". */
export function calendarDate(cursor: Cursor): Point | undefined {
  const side = cursor.read(sideBefore);
  const point = cursor.first(DATES) ?? (side === undefined ? loneYear(cursor) : undefined);
  // In "said that Monday was", the word is a conjunction.
  if (side?.origin === "text" && side.direction === 0 && cursor.vocabulary.monthFirst) return undefined;
  // "o último domingo de outubro" is not last Sunday.
  if (point?.weekday !== undefined && point.day === undefined && cursor.sees("of") && cursor.sees("month", 1))
    return {};
  return point && side ? { ...point, side } : point;
}
