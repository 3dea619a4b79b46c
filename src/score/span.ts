import type { TaggedSpan } from "../input/harem/bio.js";
import { addTo, type Counts, matches } from "./counts.js";

export const taggedKey = ({ start, end, label }: TaggedSpan): string => `${start}-${end}-${label}`;

export function addToClass(classes: Map<string, Counts>, name: string, counts: Counts): void {
  if (!classes.has(name)) classes.set(name, matches(0, 0, 0));
  addTo(classes.get(name) as Counts, counts);
}

/** CoNLL's measure for one sentence: a span is right if its ends and its label are. Also adds to `classes`, by label. */
export function spanCounts(
  gold: readonly TaggedSpan[],
  run: readonly TaggedSpan[],
  classes?: Map<string, Counts>,
): Counts {
  const unused = new Set(gold.map(taggedKey));
  let right = 0;
  for (const span of run) {
    const hit = Number(unused.delete(taggedKey(span)));
    right += hit;
    if (classes) addToClass(classes, span.label, matches(hit, 1, 0));
  }
  if (classes) for (const { label } of gold) addToClass(classes, label, matches(0, 0, 1));
  return matches(right, run.length, gold.length);
}
