// Chooses the part of a graph that is drawn.

import {
  type Graph,
  type GraphEdge,
  type GraphNode,
  hasName,
  labelOf,
  nodesOf,
  type Qualifier,
} from "../../../../graph/graph.js";
import type { NodeFinder } from "../../../../output/graph/flat.js";

/** One arrow, which stands for all the edges that lead from one node to another. */
export interface Link {
  readonly source: string;
  readonly target: string;
  readonly label: string;
  /** `aside` if it only leads to a further name in a fact, such as its place, or from who claims it. */
  readonly kind: "plain" | "negated" | "claim" | "aside";
  readonly edges: readonly GraphEdge[];
}

export interface Network {
  readonly nodes: readonly GraphNode[];
  readonly links: readonly Link[];
}

const kindOf = ({ negated, status }: GraphEdge): Link["kind"] =>
  negated ? "negated" : status === "asserted" ? "plain" : "claim";

function linksOfEdge(edge: GraphEdge, nodeOf: NodeFinder): Link[] {
  const { source, target, qualifiers, claimed_by } = edge;
  const aside = { kind: "aside", edges: [edge] } as const;
  const toName = ({ role, node }: Qualifier): Link => {
    // "a fábrica de Beja" leads to Beja.
    const holder = [source, target].find((end) => nodeOf(end).name.includes(nodeOf(node).name));
    return { ...aside, source: holder ?? source, target: node, label: holder ? "" : `${labelOf(edge)} … ${role}` };
  };
  return [
    { source, target, label: labelOf(edge), kind: kindOf(edge), edges: [edge] },
    ...qualifiers.filter(({ node }) => hasName(nodeOf(node))).map(toName),
    ...(claimed_by === null ? [] : [{ ...aside, source: claimed_by, target: source, label: "says of" }]),
  ];
}

/** The links between one pair of nodes, under the label of the best attested. */
function merged(links: readonly Link[]): Link {
  const weight = ({ kind, edges }: Link): number => (kind === "aside" ? 0 : edges[0].evidence.length);
  const [best] = links.toSorted((a, b) => weight(b) - weight(a));
  const edges = [...new Set(links.flatMap((link) => link.edges))];
  return { ...best, edges, label: edges.length > 1 && best.label ? `${best.label} +${edges.length - 1}` : best.label };
}

/** Names first, and then the most mentioned. */
const byWeight = (a: GraphNode, b: GraphNode): number =>
  Number(hasName(b)) - Number(hasName(a)) || b.mentions - a.mentions;

export function networkOf(graph: Graph, nodeOf: NodeFinder): Network {
  const links = graph.edges
    .flatMap((edge) => linksOfEdge(edge, nodeOf))
    .filter(({ source, target }) => source !== target);
  const pairs = new Map<string, Link[]>();
  for (const link of links) {
    const key = `${link.source} ${link.target}`;
    const pair = pairs.get(key) ?? [];
    pair.push(link);
    pairs.set(key, pair);
  }
  return { nodes: graph.nodes.toSorted(byWeight), links: Array.from(pairs.values(), merged) };
}

/** At most `size` nodes: those of `centres` and their neighbours or, with no centres, the ends of the weightiest links. */
export function partOf({ nodes, links }: Network, centres: readonly GraphNode[] | undefined, size: number): Network {
  const ranks = new Map(nodes.map(({ id }, rank) => [id, rank]));
  const rankOf = ({ source, target, kind }: Link): number =>
    (ranks.get(source) ?? 0) + (ranks.get(target) ?? 0) + (kind === "aside" ? nodes.length / 2 : 0);
  const around = new Set(centres?.slice(0, Math.ceil(size / 2)).map(({ id }) => id));
  const near = centres ? links.filter(({ source, target }) => around.has(source) || around.has(target)) : links;
  const ids = new Set(around);
  for (const { source, target } of near.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (ids.size + Number(!ids.has(source)) + Number(!ids.has(target)) <= size) ids.add(source).add(target);
  }
  return {
    nodes: nodes.filter(({ id }) => ids.has(id)),
    links: links.filter(({ source, target }) => ids.has(source) && ids.has(target)),
  };
}

export const edgesAt = ({ edges }: Graph, { id }: GraphNode): GraphEdge[] =>
  edges.filter((edge) => nodesOf(edge).includes(id));

/** What the reader has opened. */
export type Choice = GraphNode | Link;

export const isLink = (choice: Choice): choice is Link => "edges" in choice;
