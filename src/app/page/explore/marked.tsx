import type { VNode } from "preact";
import type { Range } from "../../../base/range.js";
import type { Search } from "./search.js";

export interface Mark extends Range {
  readonly class: string;
}

interface Props {
  readonly text: string;
  readonly search: Search;
  /** Where two overlap, as two slots may on a contraction, the first one shows. */
  readonly marks?: readonly Mark[];
}

/** A text with its marks, and with the words that the search found. */
export function Marked({ text, search, marks = [] }: Props): VNode {
  const hits = search.hits(text);
  const edges = [...marks, ...hits].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, i) => {
    const covers = (range: Range): boolean => range.start < end && end <= range.end;
    const classes = [marks.find(covers)?.class, hits.some(covers) && "hit"].filter(Boolean).join(" ");
    const piece = text.slice(cuts[i], end);
    return classes ? <mark class={classes}>{piece}</mark> : piece;
  });
  return <>{pieces}</>;
}
