import type { Range } from "../../base/range.js";

export type Unit =
  | "second"
  | "minute"
  | "hour"
  | "day"
  | "week"
  | "weekend"
  | "month"
  | "quarter"
  | "half"
  | "year"
  | "decade"
  | "century";

/** Back in time, neither way, or ahead: -1, 0 or 1. */
export type Direction = number;

/**
 * What a relative time counts from: the date of the document, the date named before, whichever of the two the text is
 * about ("the end of the year"), or an event whose date is not known.
 */
export type Origin = "document" | "text" | "topic" | "event";

export interface Length {
  readonly unit: Unit;
  /** Null in "some years". */
  readonly amount: number | null;
}

/** A distance from another date: "two years ago", "the next day". */
export interface Shift extends Length {
  readonly origin: Origin;
  readonly direction: Direction;
  /** Whether it names a whole unit of the calendar, as "last week" does and "a week ago" does not. */
  readonly whole?: boolean;
  /** Whether its words may also tell how long something has lasted, as "há dois anos" may. */
  readonly mayLast?: boolean;
  /** Whether it has a word such as "this", which points at the time of writing in all but a sure story. */
  readonly isPointed?: boolean;
}

/** A time as it is written, with only the fields that its words give. */
export interface Point {
  /** As in ISO 8601, where 0 is 1 BC. */
  readonly year?: number;
  /** A year of two digits. */
  readonly shortYear?: number;
  readonly month?: number;
  readonly day?: number;
  /** Monday is 1. */
  readonly weekday?: number;
  /** Minutes since midnight. */
  readonly clock?: number;
  /** How many years it spans from `year`, or how many months from `month`: a decade, a quarter. */
  readonly years?: number;
  readonly months?: number;
  /** Whether it is a part of its year that has no place in the calendar: "summer". */
  readonly season?: boolean;
  /** Whether its day and month might be the other way round. */
  readonly swappable?: boolean;
  /** Whether its year may as well be a plain number: "in 476". */
  readonly doubtful?: boolean;
  /** With other fields, it gives those that they lack: "May *of last year*". */
  readonly shift?: Shift;
  /** Which of the dates that fit is meant: "*last* May", "*the following* Monday". */
  readonly side?: Pick<Shift, "origin" | "direction">;
}

/** What the preposition says of a time. */
export type Relation = "in" | "since" | "after" | "before" | "until" | "towards" | "of";

export type Meaning =
  | { readonly kind: "point"; readonly point: Point }
  | { readonly kind: "range"; readonly point: Point; readonly to: Point }
  /** "The last three years" has a direction. */
  | { readonly kind: "duration"; readonly length: Length; readonly side?: Point["side"] }
  | { readonly kind: "frequency" };

/** The words of a time. Its range, in UTF-16 units of the sentence, takes in its preposition and article. */
export interface Expression extends Range {
  /** Where it starts without them. */
  readonly core: number;
  readonly relation: Relation | null;
  /** Whether it opens its sentence, stands in brackets, or neither. */
  readonly place: "opening" | "brackets" | "inside";
  readonly meaning: Meaning;
}
