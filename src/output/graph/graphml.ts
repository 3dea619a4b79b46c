import { escapeUTF8 } from "entities/escape";
import { type Graph, labelOf } from "../../graph/graph.js";
import { type Column, EDGE_COLUMNS, edgeId, NODE_COLUMNS, nodeFinder } from "./flat.js";

/** XML has no way to write these characters, so each becomes a space. */
const UNWRITABLE = /[^\P{Cc}\n]|\p{Cs}|[\uFFFE\uFFFF]/gu;

const escaped = (text: string): string => escapeUTF8(text.replace(UNWRITABLE, " "));

/** Gephi shows the attribute `label`, and knows it and `weight` by the ids of their keys. */
const NODES = [{ ...NODE_COLUMNS[0], name: "label" }, ...NODE_COLUMNS];
const EDGES: typeof EDGE_COLUMNS = [{ name: "label", type: "string", of: labelOf }, ...EDGE_COLUMNS];

const keyId = (owner: string, name: string): string => (owner === "edge" && name === "label" ? "edgelabel" : name);

const keysOf = (owner: string, columns: readonly Column<never>[]): string[] =>
  columns.map(
    ({ name, type }) => `<key id="${keyId(owner, name)}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`,
  );

export function* graphAsGraphml(graph: Graph): Generator<string> {
  const nodeOf = nodeFinder(graph);
  const dataOf = <Item>(owner: string, columns: readonly Column<Item>[], item: Item): string =>
    columns
      .map(({ name, of }) => [keyId(owner, name), String(of(item, nodeOf) ?? "")])
      .map(([key, value]) => (value === "" ? "" : `<data key="${key}">${escaped(value)}</data>`))
      .join("");
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  yield `<desc>${graph.format} ${graph.version}</desc>\n`;
  yield* keysOf("node", NODES);
  yield* keysOf("edge", EDGES);
  yield '<graph edgedefault="directed">\n';
  for (const node of graph.nodes) yield `<node id="${escaped(node.id)}">${dataOf("node", NODES, node)}</node>\n`;
  for (const edge of graph.edges) {
    const ends = `source="${escaped(edge.source)}" target="${escaped(edge.target)}"`;
    yield `<edge id="${edgeId(edge)}" ${ends}>${dataOf("edge", EDGES, edge)}</edge>\n`;
  }
  yield "</graph>\n</graphml>\n";
}
