import harem from "../../base/generated/harem.json" with { type: "json" };
import type { HaremLabel } from "./document.js";

/** The types of a category, each with its subtypes. */
export type Types = ReadonlyMap<string, readonly string[]>;

const OTHER = "OUTRO";

/** Second HAREM's categories. */
export const GRID: ReadonlyMap<string, Types> = new Map(
  Object.entries<Record<string, string[]>>(harem.grid).map(([category, named]) => {
    const types = new Map(Object.entries(named).map(([type, subtypes]) => [type, [...subtypes, OTHER]]));
    if (types.size > 0 && !types.has(OTHER)) types.set(OTHER, []);
    return [category, types];
  }),
);

/** A value outside the grid is ignored, with all below it. */
export function onGrid({ category, type = "", subtype = "" }: HaremLabel): HaremLabel | [] {
  const types = GRID.get(category);
  if (!types) return [];
  if (!types.has(type)) return { category };
  return types.get(type)?.includes(subtype) ? { category, type, subtype } : { category, type };
}
