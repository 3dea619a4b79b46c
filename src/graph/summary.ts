import { figure, plural } from "../base/wording.js";
import { compare, type Graph, hasName, labelOf } from "./graph.js";

const LISTED = 8;

function mostOf(counts: Iterable<readonly [string, number]>): string {
  const ranked = [...counts].sort(([a, first], [b, second]) => second - first || compare(a, b));
  return ranked
    .slice(0, LISTED)
    .map(([name, count]) => `${name} (${figure(count)})`)
    .join(", ");
}

/** A graph's size, its largest named nodes by their mentions, and its commonest relations. */
export function summaryOf({ nodes, edges }: Graph): string[] {
  const relations = new Map<string, number>();
  for (const label of edges.map(labelOf)) relations.set(label, (relations.get(label) ?? 0) + 1);
  const named = nodes.some(hasName) ? nodes.filter(hasName) : nodes;
  return [
    `${plural(nodes.length, "node")}, ${plural(edges.length, "edge")}.`,
    `Largest nodes: ${mostOf(named.map(({ name, mentions }) => [name, mentions]))}.`,
    `Commonest relations: ${mostOf(relations)}.`,
  ];
}
