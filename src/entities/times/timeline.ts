import type { Range } from "../../base/range.js";
import { Backdrop } from "./backdrop.js";
import { type CalendarDate, daysBetween, exists, type Period, writeDate, writeDuration } from "./calendar.js";
import type { Direction, Expression, Point } from "./expression.js";
import { findExpressions } from "./find.js";
import { inYear, placed } from "./place.js";

export type Tense = "past" | "present" | "future";

/** The tense of the verb that governs some words of the sentence, or null if that is not known. */
export type TenseOf = (words: Range) => Tense | null;

/** A time with its value. */
export interface Time extends Expression {
  /** In ISO 8601; null where the text does not fix it. */
  readonly value: string | null;
  /** Where it lies from the date that it counts from, if that is known. */
  readonly direction: Direction | null;
}

/** The tense of the time at hand. */
type Told = () => Tense | null;

/** Whether a time lies behind or ahead, by its preposition and its verb. */
function leanOf({ relation }: Expression, { month }: Point, told: Told): Direction {
  if (relation === "since") return -1;
  // "As eleições de novembro" may lie either way, whatever is said of them.
  if (relation === "of" && month !== undefined) return 0;
  const tense = told();
  const looksAhead = relation === "towards" || relation === "until";
  if (tense === "past") return looksAhead && (month !== undefined || relation === "towards") ? 0 : -1;
  return tense === "future" || looksAhead ? 1 : 0;
}

/** Gives values to the times of one document. It takes every sentence, in order. */
export class Timeline {
  private readonly backdrop: Backdrop;
  private readonly findsDirections: boolean;

  /** `date` is when the document was written, in ISO 8601. Without `findsDirections`, no tense is asked for a direction alone. */
  constructor(date: string | null, findsDirections = true) {
    this.findsDirections = findsDirections;
    this.backdrop = new Backdrop(date);
  }

  /** The times of the next sentence, in order. `tenseOf` is called only where a value depends on it. */
  read(text: string, language: string, tenseOf: TenseOf): Time[] {
    this.backdrop.nextSentence();
    return findExpressions(text, language).flatMap((expression) => {
      let tense: Tense | null | undefined;
      const told: Told = () => {
        if (tense === undefined) tense = tenseOf({ start: expression.core, end: expression.end });
        return tense;
      };
      return this.valued(expression, told) ?? [];
    });
  }

  private valued(expression: Expression, told: Told): Time | null {
    const { meaning, relation } = expression;
    if (meaning.kind === "frequency") return { ...expression, value: null, direction: null };
    if (meaning.kind === "duration")
      return { ...expression, value: writeDuration(meaning.length), direction: meaning.side?.direction ?? null };
    const { point } = meaning;
    const { shift } = point;
    if (point.doubtful && meaning.kind === "point" && !this.backdrop.isNear(point.year ?? 0)) return null;
    // "Vive em Faro há dois anos" tells how long, and not when.
    if (shift?.mayLast && relation === null && told() === "present")
      return this.valued({ ...expression, meaning: { kind: "duration", length: shift } }, told);

    const lean = (): Direction => leanOf(expression, point, told);
    let period = this.period(point, lean, told);
    if (period !== null && meaning.kind === "range") {
      const end = this.end(meaning.to, period[0], lean, told);
      period = end && daysBetween(period[0], end) >= 0 ? [period[0], end] : null;
    }
    this.backdrop.note(expression, point, period);
    const clocks = [point.clock, meaning.kind === "range" ? meaning.to.clock : undefined];
    const value = period?.map((date, index) => writeDate(date, clocks[index])).join("/") ?? null;
    return { ...expression, value, direction: this.directionOf(point, period, lean) };
  }

  private directionOf(
    { shift, side, weekday, day }: Point,
    period: Period | null,
    lean: () => Direction,
  ): Direction | null {
    const { today } = this.backdrop;
    if (shift !== undefined) return shift.direction;
    if (period !== null && today !== null) return Math.sign(daysBetween(today, period[0]));
    return side?.direction || (this.findsDirections && weekday !== undefined && day === undefined && lean()) || null;
  }

  private period(point: Point, lean: () => Direction, told: Told): Period | null {
    const { today } = this.backdrop;
    if (point.swappable) {
      const readings = [point, { ...point, month: point.day, day: point.month }];
      const fitting = readings.find(({ month, day }) => month === today?.month && day === today?.day);
      return fitting === undefined ? null : this.period({ ...fitting, swappable: false }, lean, told);
    }
    if (point.year !== undefined) return inYear(point, point.year);
    const origin = this.backdrop.originOf(point);
    const period = origin && placed(point, { ...origin, lean });
    if (origin === null || !period?.every(exists)) return null;
    // What has happened is not ahead, so the date that it was counted from is the wrong one.
    return origin.narrated && today !== null && daysBetween(today, period[0]) > 0 && told() === "past" ? null : period;
  }

  /** The end of a range, which is the first date after its start that fits. */
  private end(point: Point, start: CalendarDate, lean: () => Direction, told: Told): CalendarDate | null {
    if (point.year !== undefined || point.shift !== undefined) return this.period(point, lean, told)?.at(-1) ?? null;
    if ((point.month ?? point.day ?? point.weekday) === undefined) return point.clock === undefined ? null : start;
    const side = { origin: "text", direction: point.day === undefined && point.month === start.month ? 0 : 1 } as const;
    return placed({ ...point, side }, { from: start, narrated: true, lean })?.at(-1) ?? null;
  }
}
