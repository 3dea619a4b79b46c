import { type Cursor, isWord } from "./cursor.js";
import type { Point } from "./expression.js";
import { spelledNumber } from "./numbers.js";

/** "da tarde", "à noite", "in the morning": what it adds to an hour below 12. */
export function partOfDay(cursor: Cursor): number | undefined {
  if (cursor.take("of") ?? cursor.take("in") ?? cursor.take("at")) cursor.take("article");
  return cursor.take("dayPart");
}

/** "15h30", "3:30 p.m.", "às cinco da tarde", "noon". */
export function clockTime(cursor: Cursor): Point | undefined {
  const noon = cursor.take("noon");
  if (noon !== undefined) return { clock: 60 * noon + (cursor.take("andHalf") ? 30 : 0) };
  const isIntroduced = cursor.sees("at", -1);
  const face = /^(\d\d?)([:.])([0-5]\d)(?::[0-5]\d)?$/.exec(cursor.peek().text);
  if (face !== null) cursor.at++;
  const hours = face ? Number(face[1]) : (cursor.digits(0, 24) ?? (isIntroduced ? spelledNumber(cursor) : undefined));
  if (hours === undefined || hours > 24 || !Number.isInteger(hours)) return undefined;
  let minutes = face ? Number(face[3]) : 0;
  const isGlued = cursor.isGlued();
  const isMarked = cursor.take("hourMark") !== undefined;
  if (isMarked && isGlued && cursor.isGlued()) {
    minutes = cursor.digits(0, 59) ?? minutes;
    cursor.take("minuteMark");
  }
  if (isIntroduced && cursor.take("andHalf")) minutes = 30;
  const meridiem = cursor.take("meridiem");
  const half = meridiem ?? (isIntroduced || isMarked || face ? cursor.read(partOfDay) : undefined);
  const hasZone = cursor.take("zone") !== undefined;
  // "3:16" may be a verse or a score, and "cinco horas" a length.
  const isFace =
    face?.[2] === ":" && (isIntroduced || (face[1].length === 2 && !isWord(cursor.peek(-2))) || cursor.sees("in", -2));
  if (half === undefined && !isFace && !(face && (hasZone || isMarked)) && !(isMarked && (isGlued || isIntroduced)))
    return undefined;
  const hour =
    half === undefined || hours > 12 || (hours === 12 && meridiem === undefined) ? hours : (hours % 12) + half;
  return { clock: 60 * (hour % 24) + minutes };
}
