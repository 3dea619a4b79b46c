import { type CalendarDate, fromIso, type Period } from "./calendar.js";
import type { Expression, Point } from "./expression.js";
import type { Outlook } from "./place.js";

/** For how many sentences "two years later" may count from a date, in news and in a story, and "in May" in a story. */
const REACH = { newsShift: 3, storyShift: 12, story: 60 };

/** The limits of `Backdrop.story`, the weight from which a text is taken for a story, and that from which it surely is one. */
const STORY = { least: -6, likely: 2, sure: 8, most: 14 };

/** News compares with "the year before", and often names no year that it is before. */
const isComparison = ({ shift }: Point): boolean =>
  shift?.origin === "text" && shift.unit === "year" && shift.direction < 0 && shift.amount === 1;
const isBareWeekday = ({ weekday, day }: Point): boolean => weekday !== undefined && day === undefined;

/**
 * The dates that the times of a document count from. News counts from the day on which it was written. A story, such as
 * a life or a war, counts from the last date that it named.
 */
export class Backdrop {
  readonly today: CalendarDate | null;
  private last: CalendarDate | null = null;
  /** How many sentences ago the last date was named. */
  private age = 0;
  /** Dates of past years raise this weight, and words such as "yesterday" lower it. */
  private story = 0;

  constructor(date: string | null) {
    this.today = date === null ? null : fromIso(date);
  }

  nextSentence(): void {
    this.age++;
  }

  /** Whether a number could be a year of the time that the text tells of. */
  isNear(year: number): boolean {
    return this.last !== null && Math.abs(this.last.year - year) < 100;
  }

  /** What a point with no year counts from. Null if that is not known. */
  originOf(point: Point): Omit<Outlook, "lean"> | null {
    const { today, last, age, story } = this;
    const { shift, side, month, shortYear } = point;
    const written = today && { from: today, narrated: false };
    const named = (reach: number): Omit<Outlook, "lean"> | null =>
      last && age <= reach ? { from: last, narrated: true } : null;
    const isStory = story >= STORY.likely;
    switch (shift?.origin ?? side?.origin ?? "topic") {
      case "event":
        return null;
      case "document":
        // In a history, "today" means nowadays.
        return story >= STORY.sure && shift?.unit === "day" ? null : written;
      case "text":
        return (
          named(isStory ? REACH.storyShift : REACH.newsShift) ?? (!isStory && isComparison(point) ? written : null)
        );
      case "topic":
        if (shortYear !== undefined) return written ?? named(REACH.story);
        if (isBareWeekday(point)) return story >= STORY.sure ? null : written;
        if (shift?.isPointed && story < STORY.sure && month === undefined) return written;
        if (!isStory) return written;
        // A story's "fourth quarter" is more often that of a match. A bare year fades sooner than a full date.
        return point.months === undefined ? named(last?.month === undefined ? REACH.storyShift : REACH.story) : null;
    }
  }

  /** Keeps what a time shows of the kind of text, and its date if later ones may count from it. */
  note({ relation, meaning, place }: Expression, point: Point, period: Period | null): void {
    const { today, last } = this;
    const date = period?.at(-1);
    let weight = point.shift?.origin === "document" || isBareWeekday(point) ? -3 : 0;
    if (date !== undefined && point.year !== undefined) {
      const isPast = today === null || date.year < today.year - (date.month === undefined ? 1 : 0);
      if (isPast) weight = date.month !== undefined || place === "opening" ? 2 : 1;
      else if (date.year === today.year) weight = -1;
    }
    this.story = Math.min(Math.max(this.story + weight, STORY.least), STORY.most);
    if (date === undefined || point.years !== undefined || isComparison(point)) return;

    // An earlier year beside a noun does not move the story: "the 1928 treaty".
    const isLoneYear = date.month === undefined && point.shift === undefined && place !== "opening";
    const isOfNoun = isLoneYear && (relation === null || relation === "of" || meaning.kind === "range");
    const isAside =
      place === "brackets" || relation === "since" || (isOfNoun && last !== null && date.year <= last.year);
    if (isAside && last !== null && this.age <= REACH.storyShift) return;
    this.last = date;
    this.age = 0;
  }
}
