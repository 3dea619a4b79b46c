/**
 * Named totals, summed over chunks: `sentences`, `triples`, `structure.SVO`, `status.asserted`. The closing summary
 * shows those with no dot. A name that starts with `#` is for the task's own remarks and footer, and is never shown.
 */
export type Counts = Record<string, number>;

export function addCounts(total: Counts, more: Counts): void {
  for (const name in more) total[name] = (total[name] ?? 0) + more[name];
}
