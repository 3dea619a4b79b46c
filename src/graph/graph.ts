import type { Status } from "../openie/triple/triple.js";

export const GRAPH_FORMAT = "tripla-graph";
export const GRAPH_VERSION = 1;

/** Whether a text starts as the JSON of a graph does. */
export const isStoredGraph = (start: string): boolean => /^\s*\{\s*"format"\s*:\s*"tripla-graph"/.test(start);

/**
 * The first four are things with a name. `unnamed` is a particular thing with none ("dois navios"), and `concept` a
 * kind, a substance or a quality. An `event` is the target of a verb that has only a subject.
 */
export const NODE_TYPES = ["person", "organisation", "place", "other", "concept", "unnamed", "time", "event"] as const;
export type NodeType = (typeof NODE_TYPES)[number];

export const hasName = ({ type }: { readonly type: NodeType }): boolean =>
  NODE_TYPES.indexOf(type) <= NODE_TYPES.indexOf("other");

export interface GraphNode {
  /** It follows from the content, so that it is the same in every graph that has this node. */
  id: string;
  /** Without article or title. */
  name: string;
  type: NodeType;
  aliases: string[];
  /** How many sentences give it an edge. */
  mentions: number;
}

/** A sentence that states an edge, with its position in the source. */
export interface Evidence {
  file: string;
  doc_id: string | null;
  start: number;
  end: number;
  sentence: string;
}

export interface EdgeTime {
  text: string;
  /** In ISO 8601; null where the text does not fix it. */
  value: string | null;
}

/** A further complement of an edge. Its role is a preposition, or words such as "filho de" for a name inside a node. */
export interface Qualifier<Node = string> {
  role: string;
  node: Node;
}

/** What one clause says. In a graph, `Node` is the id of a node. */
export interface GraphEdge<Node = string> {
  source: Node;
  target: Node;
  /** A lemma with its preposition. That of a negated edge holds the negation too: "não votar em". */
  relation: string;
  status: Status;
  negated: boolean;
  /** Who made the claim, if it is one and the text says who. */
  claimed_by: Node | null;
  time: EdgeTime | null;
  qualifiers: Qualifier<Node>[];
  /** That of its best evidence. */
  confidence: number;
  evidence: Evidence[];
}

export interface Graph {
  format: typeof GRAPH_FORMAT;
  version: typeof GRAPH_VERSION;
  nodes: GraphNode[];
  edges: GraphEdge[];
}

/** A node as one sentence has it. */
export interface FoundNode extends Omit<GraphNode, "mentions" | "aliases"> {
  readonly aliases: readonly string[];
  /** The name as that sentence writes it, if it has one. */
  readonly written?: string;
}

/** An edge that carries its nodes, as a document or a stored graph gives it. It is plain data, for threads to send. */
export type FoundEdge = GraphEdge<FoundNode>;

export const nodesOf = <Node>({ source, target, qualifiers, claimed_by }: GraphEdge<Node>): Node[] => [
  source,
  target,
  ...qualifiers.map(({ node }) => node),
  ...(claimed_by === null ? [] : [claimed_by]),
];

/** The same edge between other nodes. Its fields are in the order of the file. */
export const withNodes = <From, To>(edge: GraphEdge<From>, convert: (node: From) => To): GraphEdge<To> => ({
  source: convert(edge.source),
  target: convert(edge.target),
  relation: edge.relation,
  status: edge.status,
  negated: edge.negated,
  claimed_by: edge.claimed_by === null ? null : convert(edge.claimed_by),
  time: edge.time,
  qualifiers: edge.qualifiers.map(({ role, node }) => ({ role, node: convert(node) })),
  confidence: edge.confidence,
  evidence: edge.evidence,
});

/** The relation with any status that keeps it from being a fact, for formats in which a label may be all that is seen. */
export const labelOf = ({ relation, status }: GraphEdge<unknown>): string =>
  status === "asserted" ? relation : `[${status}] ${relation}`;

/** An order of texts that is the same on every machine. */
export const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
