import type { Range } from "../base/range.js";

/** Tag 0 is "outside". Each category then has four: begin, inside, end, single. */
export const OUTSIDE = 0;
const [BEGIN, INSIDE, END, SINGLE] = [0, 1, 2, 3];

export const tagCount = (categories: number): number => 1 + 4 * categories;
const placeOf = (tag: number): number => (tag - 1) & 3;
export const categoryOfTag = (tag: number): number => (tag - 1) >> 2;
export const opens = (tag: number): boolean => tag === OUTSIDE || placeOf(tag) === BEGIN || placeOf(tag) === SINGLE;
export const closes = (tag: number): boolean => tag === OUTSIDE || placeOf(tag) === END || placeOf(tag) === SINGLE;

/** The tag of token `at` in a span, whose end is exclusive. */
export function tagIn({ start, end }: Range, at: number, category: number): number {
  const place = end - start === 1 ? SINGLE : at === start ? BEGIN : at === end - 1 ? END : INSIDE;
  return 1 + 4 * category + place;
}
