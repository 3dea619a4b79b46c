// The two CSV files of `neo4j-admin database import`.

import { stringify } from "csv-stringify/sync";
import { type Graph, labelOf } from "../../graph/graph.js";
import { type Column, EDGE_COLUMNS, NODE_COLUMNS, type NodeFinder, nodeFinder } from "./flat.js";

/** The importer takes a row for one line unless it is told otherwise, so the items of a list have this between them. */
const BETWEEN = " | ";

/** A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
function row(cells: readonly unknown[]): string {
  const texts = cells.map((cell) =>
    String(cell ?? "")
      .replaceAll("\n", BETWEEN)
      .replace(/\p{Cc}/gu, " "),
  );
  return stringify([texts], { escape_formulas: true, quoted_match: /;/ });
}

const headerOf = (columns: readonly Column<never>[]): string[] =>
  columns.map(({ name, type }) => (type === "string" ? name : `${name}:${type}`));

const cellsOf = <Item>(columns: readonly Column<Item>[], item: Item, nodeOf: NodeFinder): unknown[] =>
  columns.map(({ of }) => of(item, nodeOf));

/** "não votar em" is NÃO_VOTAR_EM, and a claim that someone founded something is ATTRIBUTED_FUNDAR. */
const typeOf = (label: string): string =>
  label
    .toUpperCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("_") ?? "RELATED";

export function* neo4jNodes(graph: Graph): Generator<string> {
  const nodeOf = nodeFinder(graph);
  yield row(["id:ID", ":LABEL", ...headerOf(NODE_COLUMNS)]);
  for (const node of graph.nodes) {
    yield row([node.id, node.type[0].toUpperCase() + node.type.slice(1), ...cellsOf(NODE_COLUMNS, node, nodeOf)]);
  }
}

export function* neo4jRelationships(graph: Graph): Generator<string> {
  const nodeOf = nodeFinder(graph);
  yield row([":START_ID", ":END_ID", ":TYPE", ...headerOf(EDGE_COLUMNS)]);
  for (const edge of graph.edges) {
    yield row([edge.source, edge.target, typeOf(labelOf(edge)), ...cellsOf(EDGE_COLUMNS, edge, nodeOf)]);
  }
}
