/** A stretch of a text, end exclusive. Whoever hands one out says which text, and in which units. */
export interface Range {
  readonly start: number;
  readonly end: number;
}
