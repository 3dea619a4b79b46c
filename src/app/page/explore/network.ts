import { Graph, layout } from "@dagrejs/dagre";
import type { GraphNode } from "../../../output/triples/rdf-nodes.js";
import type { TripleView } from "../view.js";
import { widthOf } from "./layout.js";

/** More could not be read. */
export const MAX_EDGES = 80;
const LONGEST_LABEL = 30;

export const NODE_HEIGHT = 28;

export interface Point {
  x: number;
  y: number;
}

/** The layout fills in the places of nodes and links. */
export interface Node extends Point {
  readonly path: string;
  readonly label: string;
  readonly width: number;
  readonly height: number;
  readonly triples: TripleView[];
}

/** Its own place is that of its label. */
export interface Link extends Point {
  readonly source: Node;
  readonly target: Node;
  /** Absent on the link from an argument to its core noun phrase. */
  readonly triple?: TripleView;
  readonly width: number;
  readonly points: Point[];
}

export interface Network {
  readonly nodes: readonly Node[];
  readonly links: readonly Link[];
  /** The width of each column of nodes or labels, by its middle. */
  readonly columns: ReadonlyMap<number, number>;
  readonly width: number;
  readonly height: number;
  /** How many different edges there are, drawn or not. */
  readonly edges: number;
}

export const shortened = (text: string): string =>
  [...text].length > LONGEST_LABEL ? `${[...text].slice(0, LONGEST_LABEL - 1).join("")}…` : text;

const isPronoun = ({ path }: GraphNode): boolean => path.startsWith("sentence/");

/** Each edge once, those whose ends take part in the most facts first. */
function ranked(triples: readonly TripleView[]): TripleView[] {
  const distinct = new Map<string, TripleView>();
  const degrees = new Map<string, number>();
  for (const triple of triples) {
    const { subject, predicate, object } = triple.edge;
    const key = [subject.path, predicate.path, object.path, triple.status].join(" ");
    if (distinct.has(key)) continue;
    distinct.set(key, triple);
    for (const end of [subject, object]) degrees.set(end.path, isPronoun(end) ? 1 : (degrees.get(end.path) ?? 0) + 1);
  }
  const weight = ({ edge }: TripleView): number =>
    (degrees.get(edge.subject.path) ?? 0) * (degrees.get(edge.object.path) ?? 0);
  return [...distinct.values()].sort((a, b) => weight(b) - weight(a));
}

/** What an edge is called. One that is not asserted says so, or the graph would state what the text does not. */
export const labelsOf = ({ edge, status }: TripleView): [string, string] => [
  shortened(edge.predicate.label),
  status === "asserted" ? "" : ` (${status})`,
];

/** Lays the facts out from left to right, as they read, with room for every label. */
export function networkOf(triples: readonly TripleView[]): Network {
  const all = ranked(triples);
  const drawn = all.slice(0, MAX_EDGES);
  const ends = new Set(drawn.flatMap(({ edge }) => [edge.subject.path, edge.object.path]));
  const frame = {
    rankdir: "LR" as const,
    nodesep: 14,
    edgesep: 8,
    ranksep: 72,
    marginx: 24,
    marginy: 24,
    width: 0,
    height: 0,
  };
  const graph = new Graph({ multigraph: true }).setGraph(frame);
  const nodes = new Map<string, Node>();
  const links: Link[] = [];

  function link(source: Node, target: Node, triple?: TripleView): void {
    const width = triple ? widthOf(labelsOf(triple).join(""), "edge") : 1;
    const link = { source, target, triple, points: [], x: 0, y: 0, width, height: 16, labelpos: "c" };
    graph.setEdge(source.path, target.path, link, String(links.push(link)));
  }

  function nodeFor({ path, label, core }: GraphNode, triple: TripleView): Node {
    const known = nodes.get(path);
    const width = widthOf(shortened(label), "node") + 22;
    const node = known ?? { path, label, width, height: NODE_HEIGHT, triples: [], x: 0, y: 0 };
    nodes.set(path, node);
    graph.setNode(path, node);
    if (!node.triples.includes(triple)) node.triples.push(triple);
    if (!known && core && ends.has(core.path)) link(node, nodeFor(core, triple));
    return node;
  }

  for (const triple of drawn) link(nodeFor(triple.edge.subject, triple), nodeFor(triple.edge.object, triple), triple);
  if (drawn.length > 0) layout(graph);
  const columns = new Map<number, number>();
  for (const { x, width } of [...nodes.values(), ...links]) columns.set(x, Math.max(width, columns.get(x) ?? 0));
  return { nodes: [...nodes.values()], links, columns, width: frame.width, height: frame.height, edges: all.length };
}
