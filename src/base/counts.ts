/**
 * Named totals, summed over chunks: `sentences`, `triples`, `structure.SVO`, `status.asserted`. The closing summary
 * shows those with no dot.
 */
export type Counts = Record<string, number>;

export function addCounts(total: Counts, more: Counts): void {
  for (const name in more) total[name] = (total[name] ?? 0) + more[name];
}
