import type { Counts } from "../../base/counts.js";
import type { Remark } from "../../base/problem.js";
import { FITS, UNKNOWN_LABEL } from "./scheme-finder.js";
import type { Dialect } from "./tree-reader.js";

/** A scheme that fits this share of a file is its scheme: any parser writes a few odd trees. */
const ENOUGH = 0.9;
const SHOWN_LABELS = 8;

/** The counts that have a prefix, without it, the greatest first. */
function ranked(counts: Counts, prefix: string): [string, number][] {
  return Object.entries(counts)
    .filter(([name, count]) => name.startsWith(prefix) && count > 0)
    .map(([name, count]): [string, number] => [name.slice(prefix.length), count])
    .sort((a, b) => b[1] - a[1]);
}

/** The layout and the scheme that a file was found to have, from the counts of `SchemeFinder`. */
export function remarksOnScheme(counts: Counts, { layout }: Dialect): Remark[] {
  const { sentences = 0 } = counts;
  const remarks: Remark[] = [];
  const [best] = ranked(counts, FITS);
  if (best !== undefined) {
    const [title, fitting] = best;
    const share =
      fitting < ENOUGH * sentences ? ` for ${fitting} of ${sentences} sentences, and others for the rest` : "";
    remarks.push({ message: `Scheme: ${title}${share}. Layout: ${layout.title}.`, warning: false });
  }
  const unknown = ranked(counts, UNKNOWN_LABEL).map(([label, count]) => `${JSON.stringify(label)} (${count})`);
  if (unknown.length > 0) {
    const labels = unknown.slice(0, SHOWN_LABELS).join(", ") + (unknown.length > SHOWN_LABELS ? " and more" : "");
    const message = `Unknown labels, whose words may be missing from the triples: ${labels}. A --scheme file can map them (see docs/formats.md).`;
    remarks.push({ message, warning: true });
  }
  return remarks;
}
