import { clockTime, partOfDay } from "./clock.js";
import { Cursor, isCapitalised, isDash, isWord } from "./cursor.js";
import { calendarDate, dayNumber, dayThenMonth } from "./dates.js";
import type { Expression, Meaning, Point, Relation } from "./expression.js";
import { isCounted, seesPlural, year, yearOfEra } from "./numbers.js";
import { distanceOrDuration, frequency, namedDay, namedUnit } from "./shifts.js";
import { type List, type Token, tokenise, vocabularyOf } from "./tokens.js";

const SIMPLE = [namedUnit, namedDay, calendarDate];

/** "o fim do ano", "meados de 1990", "na noite de ontem", "late May". */
function portion(cursor: Cursor): Point | undefined {
  const isPortion = cursor.take("portion") !== undefined;
  if (!isPortion && cursor.take("dayPart") === undefined) return undefined;
  const linked = cursor.take("of") !== undefined;
  const hasArticle = cursor.take("article") !== undefined;
  const inner = cursor.first([...SIMPLE, portion]);
  if (inner !== undefined) return linked || isPortion || cursor.sees("near", -2) ? inner : undefined;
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
function slashedYears(cursor: Cursor): Meaning | undefined {
  const match = /^((?:1\d|20)\d\d)\/(\d\d|\d{4})$/.exec(cursor.peek().text);
  if (match === null || cursor.sees("numbering", -1)) return undefined;
  cursor.at++;
  const first = Number(match[1]);
  const last = match[2].length === 4 ? Number(match[2]) : first + ((Number(match[2]) - (first % 100) + 100) % 100);
  return last > first && last - first < 20 ? { kind: "range", point: { year: first }, to: { year: last } } : undefined;
}

function pointOrRange(cursor: Cursor): Meaning | undefined {
  const opener = cursor.peek(cursor.sees("article", -1) && !cursor.sees("from", -1) ? -2 : -1);
  const point = cursor.read(clippedStart) ?? dateAndClock(cursor);
  if (point === undefined) return undefined;
  const { at } = cursor;
  const isRange = connector(cursor, opener);
  const to = isRange === undefined ? undefined : (cursor.read(() => clippedEnd(cursor, point)) ?? dateAndClock(cursor));
  const isBackward = to?.year !== undefined && point.year !== undefined && to.year < point.year;
  if (to !== undefined && isRange && !isBackward) return { kind: "range", point: completed(point, to), to };
  cursor.at = at;
  return { kind: "point", point: to === undefined ? point : completed(point, to) };
}

const vague = (cursor: Cursor): Meaning | undefined =>
  cursor.take("vague") ? { kind: "point", point: {} } : undefined;

const MEANINGS = [frequency, slashedYears, pointOrRange, distanceOrDuration, vague];
const RELATIONS: readonly Relation[] = ["since", "until", "after", "before", "towards", "in", "of"];

/** A time has a digit or a word of one of these lists, at most `LEAD` tokens after its start. */
const ANCHORS: readonly List[] = [
  "month",
  "shortMonth",
  "weekday",
  "holiday",
  "season",
  "unit",
  "units",
  "decade",
  "nearDay",
  "nextDay",
  "dayPart",
  "noon",
  "hourMark",
  "meridiem",
  "frequency",
  "vague",
];
const LEAD = 7;

function isAnchor({ text, senses }: Token): boolean {
  const initial = text.charCodeAt(0);
  if (initial >= 0x30 && initial <= 0x39) return true;
  for (const list in senses) if (ANCHORS.includes(list as List)) return true;
  return false;
}

/** Whether no time can start here: inside a code such as "A380", or in the name of a street. */
function isBarred(cursor: Cursor): boolean {
  const before = cursor.peek(-1);
  if (cursor.isGlued() && isWord(before) && !before.senses.portion && !before.senses.in) return true;
  return before.senses.street !== undefined && isCapitalised(before);
}

/** Adds the preposition and article that stand before the token `first`, but not before the token `floor`. */
function introduced(tokens: readonly Token[], floor: number, first: number, end: number, meaning: Meaning): Expression {
  let start = first;
  const has = (list: List): boolean => start > floor && tokens[start - 1].senses[list] !== undefined;
  if (has("article") && !(has("in") && !RELATIONS.some((list) => tokens[start - 2]?.senses[list]))) start--;
  const relation = RELATIONS.find(has) ?? (has("at") ? "in" : null);
  if (relation !== null || has("between")) start--;
  const core = tokens[first].start;
  return {
    start: tokens[start].start,
    end: tokens[end - 1].end,
    core,
    relation: meaning.kind === "range" ? "in" : relation,
    meaning,
  };
}

/** The times of a sentence, in order. A language with no file in `patterns/times/` has none. */
export function findExpressions(text: string, language: string): Expression[] {
  const vocabulary = vocabularyOf(language);
  if (vocabulary === undefined) return [];
  const tokens = tokenise(text, vocabulary);
  const cursor = new Cursor(tokens, vocabulary);
  const found: Expression[] = [];
  let floor = 0;
  for (let anchor = 0; anchor < tokens.length; anchor++) {
    if (anchor < cursor.at || !isAnchor(tokens[anchor])) continue;
    cursor.at = Math.max(cursor.at, anchor - LEAD);
    while (cursor.at <= anchor) {
      const first = cursor.at;
      const barred = isBarred(cursor);
      const meaning = cursor.first(MEANINGS);
      if (meaning === undefined) cursor.at++;
      else if (!barred) {
        found.push(introduced(tokens, floor, first, cursor.at, meaning));
        floor = cursor.at;
      }
    }
  }
  return found;
}
