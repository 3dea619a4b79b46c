import type { Counts } from "../../base/counts.js";
import type { Remark } from "../../base/problem.js";
import type { LabelCensus } from "./scheme-finder.js";
import type { Dialect } from "./tree-reader.js";

/** A scheme that fits this share of a file is its scheme: any parser writes a few odd trees. */
const ENOUGH = 0.9;
const SHOWN_LABELS = 8;

const ranked = (counts: Counts): [string, number][] =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);

/** The layout and the scheme that a file was found to have. */
export function remarksOnScheme(census: LabelCensus, sentences: number, { layout }: Dialect): Remark[] {
  const remarks: Remark[] = [];
  const [best] = ranked(census.fits);
  if (best !== undefined) {
    const [title, fitting] = best;
    const share =
      fitting < ENOUGH * sentences ? ` for ${fitting} of ${sentences} sentences, and others for the rest` : "";
    remarks.push({ message: `Scheme: ${title}${share}. Layout: ${layout.title}.`, warning: false });
  }
  const unknown = ranked(census.unknown).map(([label, count]) => `${label} (${count})`);
  if (unknown.length > 0) {
    const labels = unknown.slice(0, SHOWN_LABELS).join(", ") + (unknown.length > SHOWN_LABELS ? " and more" : "");
    const message = `Unknown labels, whose words may be missing from the triples: ${labels}. A --scheme file can map them (see docs/formats.md).`;
    remarks.push({ message, warning: true });
  }
  return remarks;
}
