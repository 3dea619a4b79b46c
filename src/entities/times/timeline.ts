import type { Range } from "../../base/range.js";
import { type CalendarDate, daysBetween, exists, type Period, readDate, writeDate, writeDuration } from "./calendar.js";
import type { Direction, Expression, Point } from "./expression.js";
import { findExpressions } from "./find.js";
import { inYear, type Outlook, placed } from "./place.js";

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

/** How many sentences after a date "two years later" may count from it, and how many after it "in May" may. */
const SHIFT_REACH = 12;
const STORY_REACH = 60;

/** Dates of the past raise the weight of the story, and words such as "yesterday" lower it. */
const STORY_WEIGHT = { least: -2, enough: 2, most: 6 };

/** Gives values to the times of one document. It takes every sentence, in order, and keeps only the last date named. */
export class Timeline {
  private readonly today: CalendarDate | null;
  private last: CalendarDate | null = null;
  /** How many sentences ago the last date was named. */
  private age = 0;
  /** How far the text has shown itself to tell of a past time, as a history does, and not of its own days, as news does. */
  private story = 0;

  /** `date` is when the document was written, in ISO 8601. */
  constructor(date: string | null) {
    this.today = date === null ? null : readDate(date);
  }

  /** The times of the next sentence, in order. `tenseOf` is called only where a value depends on it. */
  read(text: string, language: string, tenseOf: TenseOf): Time[] {
    this.age++;
    const times: Time[] = [];
    for (const expression of findExpressions(text, language)) {
      let tense: Tense | null | undefined;
      const time = this.valued(expression, text, () => {
        if (tense === undefined) tense = tenseOf({ start: expression.core, end: expression.end });
        return tense;
      });
      if (time !== null) times.push(time);
    }
    return times;
  }

  private valued(expression: Expression, text: string, tense: () => Tense | null): Time | null {
    const { meaning, relation } = expression;
    if (meaning.kind === "frequency") return { ...expression, value: null, direction: null };
    if (meaning.kind === "duration")
      return { ...expression, value: writeDuration(meaning.length), direction: meaning.side?.direction ?? null };
    const { point } = meaning;
    if (point.doubtful && meaning.kind === "point" && !this.isNearLast(point)) return null;
    const { shift } = point;
    // "Vive em Faro há dois anos" tells how long, and not when.
    if (
      shift?.origin === "document" &&
      shift.direction < 0 &&
      shift.mayLast &&
      relation === null &&
      tense() === "present"
    )
      return this.valued({ ...expression, meaning: { kind: "duration", length: shift } }, text, tense);

    const lean = (): Direction => {
      if (relation === "since") return -1;
      const told = tense();
      if (told === "future" || (relation === "towards" && told !== "past")) return 1;
      return told === "past" ? -1 : relation === "until" && told === "present" ? 1 : 0;
    };
    const first = this.period(point, lean);
    let period = first;
    if (meaning.kind === "range") {
      const end = first && this.end(meaning.to, first[0], lean);
      period = first && end && daysBetween(first[0], end) >= 0 ? [first[0], end] : null;
    }
    this.note(expression, point, period, text);
    const clocks = [point.clock, meaning.kind === "range" ? meaning.to.clock : undefined];
    return {
      ...expression,
      value: period?.map((date, index) => writeDate(date, clocks[index])).join("/") ?? null,
      direction:
        shift?.direction ??
        (point.side?.direction || (period && this.today && Math.sign(daysBetween(this.today, period[0])))) ??
        null,
    };
  }

  private isNearLast({ year = 0 }: Point): boolean {
    return this.last !== null && Math.abs(this.last.year - year) < 100;
  }

  private get isStory(): boolean {
    return this.story >= STORY_WEIGHT.enough && this.age <= STORY_REACH;
  }

  private period(point: Point, lean: () => Direction): Period | null {
    if (point.swappable) {
      const readings = [point, { ...point, month: point.day, day: point.month }];
      const fitting = readings.find(({ month, day }) => month === this.today?.month && day === this.today?.day);
      return fitting === undefined ? null : this.period({ ...fitting, swappable: false }, lean);
    }
    if (point.year !== undefined) return inYear(point, point.year);
    const outlook = this.outlook(point, lean);
    const period = outlook && placed(point, outlook);
    return period?.every(exists) ? period : null;
  }

  /** The end of a range, which is the first date after its start that fits. */
  private end(point: Point, start: CalendarDate, lean: () => Direction): CalendarDate | null {
    const standsAlone = point.year !== undefined || point.shift !== undefined;
    if (!standsAlone && (point.month ?? point.day ?? point.weekday) === undefined)
      return point.clock === undefined ? null : start;
    const side = { origin: "text", direction: point.day === undefined && point.month === start.month ? 0 : 1 } as const;
    const period = standsAlone
      ? this.period(point, lean)
      : placed({ ...point, side }, { from: start, narrated: true, lean });
    return period?.at(-1) ?? null;
  }

  private outlook(point: Point, lean: () => Direction): Outlook | null {
    const { today, last, isStory } = this;
    let origin = point.shift?.origin ?? point.side?.origin ?? "topic";
    if (origin === "event") return null;
    if (origin === "topic") {
      const isOfNews = point.weekday !== undefined && point.day === undefined;
      origin = isStory && !isOfNews ? "text" : "document";
    } else if (origin === "text" && (last === null || this.age > SHIFT_REACH)) {
      // News compares with "the year before" and names no year.
      if (isStory || point.shift?.unit !== "year" || point.shift.direction >= 0) return null;
      origin = "document";
    }
    const from = origin === "text" ? last : today;
    return from && { from, narrated: origin === "text", lean };
  }

  /** Keeps what a time shows of the kind of text, and its date if later ones may count from it. */
  private note({ start, relation, meaning }: Expression, point: Point, period: Period | null, text: string): void {
    const { today, last } = this;
    const isOfNews = point.shift?.origin === "document" || (point.weekday !== undefined && point.day === undefined);
    const date = period?.at(-1);
    const opens = !/[\p{L}\d]/u.test(text.slice(0, start));
    let weight = isOfNews ? -2 : 0;
    if (date !== undefined && point.year !== undefined) {
      const isPast = today === null || date.year < today.year - (date.month === undefined ? 1 : 0);
      weight = isPast ? (date.month !== undefined || opens ? 2 : 1) : date.year === today.year ? -1 : 0;
    }
    this.story = Math.min(Math.max(this.story + weight, STORY_WEIGHT.least), STORY_WEIGHT.most);
    if (date === undefined || point.years !== undefined) return;

    // A year in brackets or beside a noun is an aside: "the 1928 treaty".
    const isAside =
      text.lastIndexOf("(", start) > text.lastIndexOf(")", start) ||
      relation === "since" ||
      (date.month === undefined &&
        point.shift === undefined &&
        (relation === null || relation === "of" || meaning.kind === "range"));
    if (isAside && last !== null && this.age <= SHIFT_REACH) return;
    this.last = date;
    this.age = 0;
  }
}
