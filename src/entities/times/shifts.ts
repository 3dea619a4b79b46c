import { type Cursor, isCapitalised, isWord } from "./cursor.js";
import type { Length, Meaning, Point, Shift } from "./expression.js";
import { count } from "./numbers.js";

// Times that count from another date, and lengths of time.

type Side = NonNullable<Point["side"]>;

/** "*last* May", "*nesse* ano", "*no mesmo* dia". */
export function sideBefore(cursor: Cursor): Side | undefined {
  const near = cursor.take("near");
  if (near !== undefined) return { origin: "document", direction: cursor.take("near") ?? near };
  const far = cursor.take("far");
  return far === undefined ? undefined : { origin: "text", direction: cursor.take("far") ?? far };
}

/** "maio *passado*", "ano *seguinte*". */
export function sideAfter(cursor: Cursor): Side | undefined {
  return cursor.sees("follows") ? sideBefore(cursor) : undefined;
}

/** "last year", "nesse dia", "a semana que vem", "esta manhã". */
export function namedUnit(cursor: Cursor): Point | undefined {
  const hasArticle = cursor.sees("article", -1) || cursor.sees("in", -1);
  const before = cursor.read(sideBefore);
  if (before?.direction === 0 && cursor.take("dayPart") !== undefined)
    return { shift: { ...before, unit: "day", amount: 0 } };
  const unit = cursor.take("unit");
  const side = cursor.read(sideAfter) ?? before;
  if (unit === undefined || side === undefined || unit === "second" || unit === "minute" || unit === "hour")
    return undefined;
  // "o último dia do prazo", "este ano de 1990", "no próximo dia 5".
  if (side === before && cursor.peek().digits > 0 && unit === "day" && !cursor.vocabulary.monthFirst) return undefined;
  if (
    side === before &&
    cursor.sees("of") &&
    !cursor.sees("near") &&
    (cursor.sees("month", 1) || cursor.peek(1).digits > 999 || (side.direction < 0 && hasArticle))
  )
    return undefined;
  if (unit === "half" && cursor.vocabulary.monthFirst) return undefined;
  // "neste dia" is the day that the text is about, and "o último dia" is seldom yesterday.
  if (unit === "day" && side.origin === "document" && side.direction < 0) return undefined;
  const isTopic = side.origin === "document" && (unit === "day" || side.direction === 0);
  return {
    shift: {
      ...side,
      unit,
      amount: Math.abs(side.direction),
      whole: true,
      ...(isTopic && { origin: "topic", isPointed: unit !== "day" || side.direction === 0 }),
    },
  };
}

/** "ontem", "the day before". */
export function namedDay(cursor: Cursor): Point | undefined {
  const before = cursor.peek(-1);
  // "por la mañana" is no "mañana", and "Russia Today" is a name.
  if (
    cursor.sees("dayPart") &&
    (before.senses.article ||
      before.senses.at ||
      before.senses.every ||
      before.senses.number ||
      /^(?:[dn]|pol)a$/i.test(before.text))
  )
    return undefined;
  if (isCapitalised(cursor.peek()) && isWord(before) && cursor.peek().text !== cursor.peek().text.toUpperCase())
    return undefined;
  const near = cursor.take("nearDay");
  const days = near ?? cursor.take("nextDay");
  if (days === undefined) return undefined;
  const origin =
    near !== undefined
      ? "document"
      : cursor.sees("of") || (cursor.vocabulary.monthFirst && opensPhrase(cursor))
        ? "event"
        : "text";
  return { shift: { origin, unit: "day", amount: Math.abs(days), direction: Math.sign(days) } };
}

/** Whether the word after "before" or "after" may begin its complement. */
const opensPhrase = (cursor: Cursor): boolean => isWord(cursor.peek()) && !cursor.sees("in") && !cursor.sees("and");

interface Measured extends Length {
  /** Whether it is only a limit: "more than two years". */
  readonly bounded: boolean;
  /** Whether it is a unit with no number: "years later". */
  readonly bare: boolean;
  readonly side?: Side;
}

/** "cerca de dois anos e meio", "a few days". */
function length(cursor: Cursor): Measured | undefined {
  const bounded = cursor.take("bound") !== undefined;
  if (!cursor.sees("units", 1)) cursor.take("about");
  const some = cursor.take("some");
  let amount = some ? null : (cursor.read(count) ?? null);
  if (amount !== null && cursor.take("andHalf")) amount += 0.5;
  // "os dois *últimos* anos".
  const side = amount !== null && amount > 1 && cursor.sees("units", 1) ? cursor.read(sideBefore) : undefined;
  const hyphenated = amount !== null && cursor.skip("-");
  const unit =
    cursor.take("units") ?? (amount !== null && (amount < 2 || hyphenated) ? cursor.take("unit") : undefined);
  if (unit === undefined || unit === "weekend") return undefined;
  // "a second", "a quarter" and "three quarters" seldom tell a time.
  if (cursor.vocabulary.monthFirst && (unit === "half" || unit === "quarter" || (unit === "second" && amount === 1)))
    return undefined;
  if (amount !== null && cursor.take("andHalf")) amount += 0.5;
  return { unit, amount, bounded, bare: amount === null && !some, side };
}

/** The word after a length that makes it a distance. */
function distanceAfter(cursor: Cursor): Side | undefined {
  const { nearAfter, farAfter, fromEvent } = cursor.peek().senses;
  const direction = nearAfter ?? farAfter ?? fromEvent;
  if (direction === undefined) return undefined;
  cursor.at++;
  if (nearAfter !== undefined) return { origin: "document", direction };
  if (farAfter !== undefined && (fromEvent === undefined || !opensPhrase(cursor))) return { origin: "text", direction };
  cursor.at--;
  return { origin: "event", direction };
}

/** "há dois anos", "three days later", "durante três meses", "nos últimos anos". */
export function distanceOrDuration(cursor: Cursor): Meaning | undefined {
  const before = cursor.peek(-1).senses;
  const { nearBefore, farBefore, recent, lasting } = cursor.peek().senses;
  const leading = nearBefore ?? farBefore;
  if (leading !== undefined || recent || lasting) cursor.at++;
  if (lasting) cursor.take("article");
  const isInDigits = cursor.peek().digits > 0;
  const isRecent = recent ?? cursor.take("recent");
  let side = isRecent
    ? { origin: "document" as const, direction: -1 }
    : leading === undefined
      ? cursor.read(sideBefore)
      : undefined;
  const single = isRecent && !cursor.sees("of", 1) && !cursor.sees("number") ? cursor.take("unit") : undefined;
  const measured: Measured | undefined = single
    ? { unit: single, amount: 1, bounded: false, bare: false }
    : length(cursor);
  if (measured === undefined || cursor.sees("ageAfter")) return undefined;
  const { unit, amount, bounded, bare } = measured;
  const trailing = side === undefined ? cursor.read(distanceAfter) : undefined;
  const distance: Side | undefined =
    trailing ?? (leading === undefined ? undefined : { origin: nearBefore ? "document" : "text", direction: leading });
  if (distance !== undefined && !(bounded && trailing === undefined)) {
    const shift: Shift = {
      ...distance,
      unit,
      amount: bounded ? null : amount,
      mayLast: trailing === undefined && nearBefore === -1,
    };
    return { kind: "point", point: { shift } };
  }
  side ??= measured.side ?? cursor.read(sideAfter);
  if (side?.direction === 0 && !bare) side = undefined;
  if (bare && side === undefined && !lasting) return undefined;
  const isAge =
    unit === "year" &&
    !lasting &&
    leading === undefined &&
    side === undefined &&
    (before.ageBefore || (before.of && isInDigits));
  return isAge ? undefined : { kind: "duration", length: { unit, amount }, side };
}

/** "todos os dias", "every two years". */
export function frequency(cursor: Cursor): Meaning | undefined {
  if (cursor.take("frequency")) return { kind: "frequency" };
  const mayLast = cursor.sees("lasting");
  if (!cursor.take("every")) return undefined;
  if (!mayLast) cursor.read(count);
  const repeated = cursor.take("unit") ?? cursor.take("weekday") ?? (mayLast ? undefined : cursor.take("units"));
  return repeated === undefined ? undefined : { kind: "frequency" };
}
