// An edge as plain values, for the formats that have no lists of objects.

import { keyOf } from "../../graph/builder.js";
import type { Graph, GraphEdge, GraphNode } from "../../graph/graph.js";
import { digestOf } from "../../graph/identity.js";

export type NodeFinder = (id: string) => GraphNode;

export function nodeFinder({ nodes }: Graph): NodeFinder {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return (id) => byId.get(id) as GraphNode;
}

export const edgeId = (edge: GraphEdge): string => `edge/${digestOf(keyOf(edge))}`;

/** "em Évora", "com Rui Lopes". */
export const qualifiersOf = ({ qualifiers }: GraphEdge, nodeOf: NodeFinder): string[] =>
  qualifiers.map(({ role, node }) => `${role} ${nodeOf(node).name}`.trim());

/** Where each sentence is, as `news.jsonl#n1:0-45`. */
export const placesOf = ({ evidence }: GraphEdge): string[] =>
  evidence.map(({ file, doc_id, start, end }) => `${file}${doc_id === null ? "" : `#${doc_id}`}:${start}-${end}`);

type Value = string | number | boolean | null;

export interface Column<Item> {
  readonly name: string;
  readonly type: "string" | "int" | "double" | "boolean";
  readonly of: (item: Item, nodeOf: NodeFinder) => Value;
}

/** A list as one text. No separator is safe in a sentence, so each item has a line. */
const lines = (items: readonly string[]): string => items.map((item) => item.replace(/[\r\n]+/g, " ")).join("\n");

export const NODE_COLUMNS: readonly Column<GraphNode>[] = [
  { name: "name", type: "string", of: ({ name }) => name },
  { name: "type", type: "string", of: ({ type }) => type },
  { name: "aliases", type: "string", of: ({ aliases }) => lines(aliases) },
  { name: "mentions", type: "int", of: ({ mentions }) => mentions },
];

export const EDGE_COLUMNS: readonly Column<GraphEdge>[] = [
  { name: "relation", type: "string", of: ({ relation }) => relation },
  { name: "status", type: "string", of: ({ status }) => status },
  { name: "negated", type: "boolean", of: ({ negated }) => negated },
  { name: "claimed_by", type: "string", of: ({ claimed_by: id }, nodeOf) => (id === null ? null : nodeOf(id).name) },
  { name: "time", type: "string", of: ({ time }) => time?.value ?? null },
  { name: "time_text", type: "string", of: ({ time }) => time?.text ?? null },
  { name: "qualifiers", type: "string", of: (edge, nodeOf) => lines(qualifiersOf(edge, nodeOf)) },
  { name: "qualifier_ids", type: "string", of: ({ qualifiers }) => lines(qualifiers.map(({ node }) => node)) },
  { name: "confidence", type: "double", of: ({ confidence }) => confidence },
  { name: "weight", type: "double", of: ({ evidence }) => evidence.length },
  { name: "sentences", type: "string", of: ({ evidence }) => lines(evidence.map(({ sentence }) => sentence)) },
  { name: "sources", type: "string", of: (edge) => lines(placesOf(edge)) },
];
